package graph

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the search.
const (
	runID    widget.ID = "search.run"
	stepID   widget.ID = "search.step"
	finishID widget.ID = "search.finish"
	clearID  widget.ID = "search.clear"
)

func (s *graphScreen) drawSearch(r scene.Rect) {
	u, w := s.env.UI, s.walk
	r = u.Panel(r, "")
	top := r.CutTop(30, 8)
	wipe := widget.Labelled(clearID, "Clear", "").As(widget.Bare)
	if u.Button(top.CutRight(62, 6), wipe.If(w.search != nil || w.goal != nil)) {
		w.clearSearch()
	}
	if u.Button(top.CutRight(66, 6), widget.Labelled(finishID, "Finish", "Find the path and play it (End)")) {
		w.finishSearch()
	}
	if u.Button(top.CutRight(58, 6), widget.Labelled(stepID, "Step", "Take one node off the queue (→)")) {
		w.stepSearch()
	}
	run := widget.Labelled(runID, "Run", "Search by itself (Space)").As(widget.Primary)
	if w.search != nil && w.search.running {
		run.Label = text.Say("Pause")
	}
	if u.Button(top.CutRight(66, 6), run) {
		w.toggleSearch()
	}
	u.Caption(text.Say("BREADTH-FIRST SEARCH"), top, scene.Left, widget.Heading, u.Theme.Soft)
	if w.search == nil {
		about := text.Say("Search outwards from the current node, a layer at a time, for a shortest path to " +
			"the goal in the green ring. Right-click any node to make it the goal.")
		u.Paragraph(about, r, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	w.drawSearchRows(u, r)
}

func (w *walk) drawSearchRows(u *widget.UI, r scene.Rect) {
	s := w.search
	row := func(label text.Phrase, ink scene.Colour) scene.Rect {
		line := r.CutTop(24, 2)
		u.Caption(text.Say(label), line.CutLeft(62, 0), scene.Left, widget.Body, ink)
		return line
	}
	queue := s.Queue()
	drawChips(u, row("Queue", u.Theme.Accent), len(queue), func(i int) chip {
		return chip{w.nodeName(queue[i]), u.Theme.Accent}
	})
	visited := text.Say("%d of %d nodes, %d still in the queue", len(s.Visited), len(w.Nodes), len(queue))
	u.Caption(visited, row("Visited", u.Theme.Soft), scene.Left, widget.Body, u.Theme.Text)

	layers := make([]int, s.Depth[s.Visited[len(s.Visited)-1]]+1)
	for _, node := range s.Visited {
		layers[s.Depth[node]]++
	}
	drawChips(u, row("Layers", u.Theme.Soft), len(layers), func(depth int) chip {
		return chip{text.Say("%d", layers[depth]), layerColour(depth)}
	})

	line := row("Path", u.Theme.Soft)
	if !s.found() {
		u.Caption(text.Say("Each arrow points to the node's parent."), line, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	path := s.Path(s.goal)
	length := text.Say("%d steps in %v", len(path), w.metric)
	line.CutLeft(u.Caption(length, line, scene.Left, widget.Strong, u.Theme.Good), 10)
	drawChips(u, line, len(path), func(i int) chip {
		if i < len(path)-s.traced {
			return chip{"?", u.Theme.Faint}
		}
		return chip{w.stepName(path[i]), generatorColour(u.Theme, path[i].Generator)}
	})
}

// A chip is a short label on a tint of its colour.
type chip struct {
	label  string
	colour scene.Colour
}

// drawChips draws as many of n chips as fit in a row, and says how many more there are.
func drawChips(u *widget.UI, r scene.Rect, n int, chipAt func(int) chip) {
	const roomForCount = 48
	for i := range n {
		c := chipAt(i)
		width := widget.Small.Width(c.label) + 12
		if width > r.W || i < n-1 && width+roomForCount > r.W {
			u.Caption(text.Say("+%d", n-i), r, scene.Left, widget.Small, u.Theme.Soft)
			return
		}
		box := r.CutLeft(width, 3).Inset(0, 1)
		u.Box(box, 5, u.Theme.Panel.Mix(c.colour, 0.2))
		u.Caption(c.label, box, scene.Centre, widget.Small, c.colour.Mix(u.Theme.Text, 0.6))
	}
}
