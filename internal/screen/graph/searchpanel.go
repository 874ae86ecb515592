package graph

import (
	"ringcube/internal/algebra/subgroup"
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

// searchHeight is that of the buttons and the rows below them.
const searchHeight = widget.ButtonRow + widget.Tight + 4*(widget.TextRow+widget.Tight) - widget.Tight

const aimID widget.ID = "search.aim"

func (s *graphScreen) drawSearch(r scene.Rect) {
	u, w := s.env.UI, s.walk
	defer u.MarkFigure(u.MarkFigure(w.search != nil))
	r = u.Panel(r, "")
	top := r.CutTop(widget.ButtonRow, widget.Tight)
	w.drawSearchButtons(u, &top)
	aim := widget.Labelled(aimID, "Goal", "Then click the node that is to be the goal; or right-click it")
	u.Toggle(top.CutRight(aim.WidthAt(top.H), widget.Tight), aim, &s.aiming)
	u.LabelLeft(&top, text.Say("BREADTH-FIRST SEARCH"), widget.Heading, u.Theme.Soft)
	if w.search == nil {
		about := text.Say("Search outwards from the current node, a level at a time, for a shortest path to " +
			"the goal in the green ring. To move the goal, press Goal and then a node.")
		u.Paragraph(about, r, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	s.drawSearchState(r)
}

func (s *graphScreen) drawSearchState(r scene.Rect) {
	rows := r
	s.env.Part("queue", rows.CutTop(widget.TextRow, widget.TextRow+2*widget.Tight))
	s.env.Part("layers", rows.CutTop(widget.TextRow, 0))
	s.walk.drawSearchRows(s.env.UI, r)
}

func (w *walk) drawSearchButtons(u *widget.UI, row *scene.Rect) {
	wipe := widget.Labelled(clearID, "Clear", "").As(widget.Bare)
	if u.ButtonRight(row, wipe.If(w.search != nil || w.goal != nil)) {
		w.clearSearch()
	}
	if u.ButtonRight(row, widget.Labelled(finishID, "Finish", "Find the path and play it (End)")) {
		w.finishSearch()
	}
	if u.ButtonRight(row, widget.Labelled(stepID, "search::Step", "Take one node off the queue (→)")) {
		w.stepSearch()
	}
	run := widget.Labelled(runID, "Run", "Search by itself (Space)").As(widget.Primary)
	run.Alternatives = []text.Phrase{"Run", "Pause"}
	if w.search != nil && w.search.running {
		run.Label = text.Say("Pause")
	}
	if u.ButtonRight(row, run) {
		w.toggleSearch()
	}
}

func (w *walk) drawSearchRows(u *widget.UI, r scene.Rect) {
	s := w.search
	labelWidth := widget.Widest(widget.Body, "Queue", "Visited", "Levels", "Path") + widget.Pad
	row := func(label text.Phrase, ink scene.Colour) scene.Rect {
		line := r.CutTop(widget.TextRow, widget.Tight)
		u.Caption(text.Say(label), line.CutLeft(labelWidth, 0), scene.Left, widget.Body, ink)
		return line
	}
	queue := s.Queue()
	drawChips(u, row("Queue", u.Theme.Accent), len(queue), func(i int) chip {
		return chip{w.nodeName(queue[i]), u.Theme.Accent}
	})
	visited := text.Say("%d of %d nodes, %d still in the queue", len(s.Visited), len(w.Nodes), len(queue))
	u.Caption(visited, row("Visited", u.Theme.Soft), scene.Left, widget.Body, u.Theme.Text)
	layers := s.layers()
	drawChips(u, row("Levels", u.Theme.Soft), len(layers), func(depth int) chip {
		return chip{text.Say("%d", layers[depth]), layerColour(depth)}
	})
	w.drawPath(u, row("Path", u.Theme.Soft))
}

// drawPath shows the steps that have been traced back from the goal.
func (w *walk) drawPath(u *widget.UI, line scene.Rect) {
	s := w.search
	if !s.found() {
		u.Caption(text.Say("Each arrow points to the node's parent."), line, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	path := s.Path(s.goal)
	length := text.Say("%d steps", len(path))
	if subgroup.IsUsual(w.generators, w.metric) {
		length = text.Say("%d steps in %v", len(path), w.metric)
	}
	u.LabelLeft(&line, length, widget.Strong, u.Theme.Good)
	drawChips(u, line, len(path), func(i int) chip {
		if i < len(path)-s.traced {
			return chip{"?", u.Theme.Faint}
		}
		return chip{w.stepName(path[i]), u.Theme.Cycle(path[i].Generator)}
	})
}
