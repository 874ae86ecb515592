package graph

import (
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

// drawEdgePanel shows the ways out of the current node.
func (s *graphScreen) drawEdgePanel(r scene.Rect) {
	u := s.env.UI
	inside := u.Panel(r, text.Say("FOLLOW AN EDGE"))
	heading := widget.HeadingRow(r)
	if u.ButtonRight(&heading, widget.Labelled(homeID, "Go home", "Back to the solved cube (Home)").As(widget.Bare)) {
		s.walk.goHome()
	}
	inside.CutTop(widget.Tight, 0)
	u.Scroller(inside, &s.scroll, edgesID, s.drawEdgeButtons)
}

// drawEdgeButtons draws a button for each step, in as many rows as they need, and returns their height.
func (s *graphScreen) drawEdgeButtons(r scene.Rect) float64 {
	const (
		narrowest    = 50 // so that the usual moves line up in columns
		stripeHeight = 3
	)
	u, w := s.env.UI, s.walk
	top := r.Y
	row := r.CutTop(widget.ButtonRow, widget.Tight)
	for i, step := range w.Steps[:min(len(w.Steps), mostSteps)] {
		button := widget.Control{ID: edgeID, Index: i, Label: w.stepName(step)}
		width := max(button.WidthAt(row.H), narrowest)
		if width > row.W {
			row = r.CutTop(widget.ButtonRow, widget.Tight)
		}
		box := row.CutLeft(width, widget.Tight)
		if u.Button(box, button) {
			w.follow(step)
		}
		straight := box.Inset(widget.ControlRadius, 0)
		u.Box(straight.CutBottom(stripeHeight, 0), stripeHeight/2.0, u.Theme.Cycle(step.Generator))
	}
	return row.Bottom() - top
}

// drawNode shows the current node as a cube.
func (s *graphScreen) drawNode(r scene.Rect) {
	u, frame := s.env.UI, s.walk.player.Frame()
	look := s.env.Look(s.env.Scheme.Home)
	look.Trails = true
	defer s.env.Part("node", r.Inset(widget.Tight, widget.Hair))
	net := u.Panel(r.CutTop(r.H/2, widget.Gap), text.Say("THIS NODE"))
	line := net.CutTop(widget.TextRow, widget.Tight)
	u.Caption(s.walk.whereabouts(line.W), line, scene.Left, widget.Body, u.Theme.Text)
	view.NewNet(net).Draw(&u.Scene, frame, &look)
	u.Panel(r, text.Say("RINGS"))
	view.NewRings(r.Inset(widget.Gap, widget.Pad)).Draw(&u.Scene, frame, &look)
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
