package graph

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	homeID  widget.ID = "home"
	edgeID  widget.ID = "edge"
	edgesID widget.ID = "edges"
)

// drawEdgeButtons shows the ways out of the current node.
func (s *graphScreen) drawEdgeButtons(r scene.Rect) {
	u, w := s.env.UI, s.walk
	r = u.Panel(r, text.Say("FOLLOW AN EDGE"))
	home := widget.Labelled(homeID, "Go home", "Back to the solved cube (Home)").As(widget.Bare)
	if u.Button(scene.Rect{X: r.Right() - 66, Y: r.Y - 26, W: 72, H: 24}, home) {
		w.goHome()
	}
	r.CutTop(4, 0)
	u.Scroller(r, &s.scroll, edgesID, func(r scene.Rect) float64 {
		at := scene.Pt(r.X, r.Y)
		for i, step := range w.Steps[:min(len(w.Steps), mostSteps)] {
			button := widget.Control{ID: edgeID, Index: i, Label: w.stepName(step)}
			width := max(button.Width()-8, 50)
			if at.X+width > r.Right() {
				at = scene.Pt(r.X, at.Y+37)
			}
			if u.Button(scene.Rect{X: at.X, Y: at.Y, W: width, H: 32}, button) {
				w.follow(step)
			}
			stripe := scene.Rect{X: at.X + 8, Y: at.Y + 29, W: width - 16, H: 3}
			u.Box(stripe, 1.5, generatorColour(u.Theme, step.Generator))
			at.X += width + 5
		}
		return at.Y + 32 - r.Y
	})
}

// drawNode shows the current node as a cube.
func (s *graphScreen) drawNode(r scene.Rect) {
	u, frame := s.env.UI, s.walk.player.Frame()
	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = true
	net := u.Panel(r.CutTop(0.5*r.H, widget.Gap), text.Say("THIS NODE"))
	u.Caption(s.walk.whereabouts(net.W), net.CutTop(22, 6), scene.Left, widget.Body, u.Theme.Text)
	view.NewNet(net).Draw(&u.Scene, frame, &look)
	u.Panel(r, text.Say("RINGS"))
	view.NewRings(r.Inset(10, 14)).Draw(&u.Scene, frame, &look)
}

// whereabouts says how far the current node is from solved, with its name if that fits the width.
func (w *walk) whereabouts(width float64) string {
	switch node := w.Find(w.here()); {
	case w.player.Moving():
		return text.Say("On the way")
	case node == 0:
		return text.Say("Solved")
	case node > 0:
		named := text.Say("%[2]s: %[1]d steps from solved", w.Tree.Depth[node], w.nodeName(w.at))
		if widget.Body.Width(named) < width {
			return named
		}
		return text.Say("%d steps from solved", w.Tree.Depth[node])
	case len(w.Nodes) <= len(w.Steps): // not even the first layer is whole
		return text.Say("Not solved")
	}
	return text.Say("More than %d steps from solved", w.Tree.Depth[len(w.Nodes)-1])
}

// drawGroup gives the order, and a bar for each depth.
func (s *graphScreen) drawGroup(r scene.Rect) {
	u, w := s.env.UI, s.walk
	r = u.Panel(r, text.Say("ORDER OF THE GROUP"))
	font := scene.Font{Size: 30, Weight: scene.Bold}
	for font.Size > 10 && font.Width(w.order) > r.W {
		font.Size--
	}
	u.Caption(w.order, r.CutTop(40, 12), scene.Left, font, u.Theme.Accent)
	u.Caption(text.Say("POSITIONS BY DEPTH, %v", w.metric), r.CutTop(18, 6), scene.Left, widget.Heading, u.Theme.Soft)

	depths := s.census.Depths
	height := min((r.H-44)/float64(len(depths)), 30)
	most := float64(slices.Max(depths))
	every := 1 + int(14/height) // crowded rows cannot all have figures
	for depth, count := range depths {
		row := r.CutTop(height, 0)
		label := row.CutLeft(32, 8)
		figure := row.CutRight(62, 4)
		if depth%every == 0 {
			u.Caption(text.Say("%d", depth), label, scene.Right, widget.Small, u.Theme.Soft)
			u.Caption(text.Say("%d", count), figure, scene.Right, widget.Small, u.Theme.Text)
		}
		row.W = max(row.W*float64(count)/most, 2)
		u.Box(row.Inset(0, 0.18*height), 1, u.Theme.Accent)
	}
	r.CutTop(8, 0)
	u.Paragraph(s.censusNote(), r, scene.Left, widget.Small, u.Theme.Soft)
}

func (s *graphScreen) censusNote() string {
	deepest := len(s.census.Depths) - 1
	switch {
	case s.census.Complete:
		return text.Say("All counted. The farthest is %d steps from solved.", deepest)
	case s.census.Full:
		return text.Say("Counted to depth %d. The next does not fit in the memory limit of %d MB.",
			deepest, censusMemory)
	case s.counting.Active():
		return text.Say("Counting depth %d, in at most %d MB. Esc stops.", deepest+1, censusMemory)
	}
	return text.Say("Stopped after depth %d.", deepest)
}
