package app

import (
	"context"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// graphNodePanels shows the current node as a cube, and the ways out of it.
func (a *App) graphNodePanels(r scene.Rect) {
	u, g := &a.ui, &a.graph
	edges := u.Panel(r.CutBottom(164, widget.Gap), "FOLLOW AN EDGE")
	if u.Button(scene.Rect{X: edges.Right() - 66, Y: edges.Y - 26, W: 72, H: 24}, widget.Control{Target: widget.Named("Solved"), Label: "Go home", Style: widget.Bare, Tip: "Back to the solved cube (Home)"}) {
		g.goHome()
	}
	edges.CutTop(4, 0)
	u.Scroller(edges, &g.scroll, "edges", a.graphStepButtons)

	look := view.NewLook(u.Theme, a.palette(a.homeColours()))
	look.Trails = true
	net := u.Panel(r.CutTop(0.5*r.H, widget.Gap), "THIS NODE")
	where := "More than " + graphStepCount(g.Tree.Depth[len(g.Nodes)-1]) + " from solved"
	if g.player.Moving() {
		where = "On the way"
	} else if node := g.Find(g.here()); node == 0 {
		where = "Solved"
	} else if node > 0 {
		where = graphStepCount(g.Tree.Depth[node]) + " from solved"
		if named := g.nodeName(g.at) + ": " + where; widget.Body.Width(named) < net.W {
			where = named
		}
	} else if len(g.Nodes) <= len(g.Steps) { // not even the first layer is whole
		where = "Not solved"
	}
	u.Caption(where, net.CutTop(22, 6), scene.Left, widget.Body, u.Theme.Text)
	view.NewNet(net).Draw(&u.Scene, g.player.Frame(), &look)
	u.Panel(r, "RINGS")
	view.NewRings(r.Inset(10, 14)).Draw(&u.Scene, g.player.Frame(), &look)
}

func (a *App) graphStepButtons(r scene.Rect) float64 {
	u, g := &a.ui, &a.graph
	at := scene.Pt(r.X, r.Y)
	for i, step := range g.Steps[:min(len(g.Steps), graphMostSteps)] {
		button := widget.Control{Target: scene.Target{Name: "edge", Index: i}, Label: g.stepName(step)}
		width := max(button.Width()-8, 50)
		if at.X+width > r.Right() {
			at = scene.Pt(r.X, at.Y+37)
		}
		if u.Button(scene.Rect{X: at.X, Y: at.Y, W: width, H: 32}, button) {
			g.follow(step)
		}
		u.Box(scene.Rect{X: at.X + 8, Y: at.Y + 29, W: width - 16, H: 3}, 1.5, a.graphColour(step.Generator))
		at.X += width + 5
	}
	return at.Y + 32 - r.Y
}

// graphGroupPanel gives the order, and a bar for each depth.
func (a *App) graphGroupPanel(r scene.Rect) {
	u, g := &a.ui, &a.graph
	r = u.Panel(r, "ORDER OF THE GROUP")
	font := scene.Font{Size: 30, Weight: scene.Bold}
	for font.Size > 10 && font.Width(g.orderText) > r.W {
		font.Size--
	}
	u.Caption(g.orderText, r.CutTop(40, 12), scene.Left, font, u.Theme.Accent)
	u.Caption("POSITIONS BY DEPTH, "+g.measure.String(), r.CutTop(18, 6), scene.Left, widget.Heading, u.Theme.Soft)

	depths := g.census.Depths
	deepest := len(depths) - 1
	note := english.Sprintf("Stopped after depth %d.", deepest)
	switch {
	case g.census.Complete:
		note = "All counted. The farthest is " + graphStepCount(deepest) + " from solved."
	case g.census.Full:
		note = english.Sprintf("Counted to depth %d. The next does not fit in the memory limit of %d MB.", deepest, graphMemory)
	case a.jobs.active(g.counting):
		note = english.Sprintf("Counting depth %d, in at most %d MB. Esc stops.", deepest+1, graphMemory)
	}
	height, most := min((r.H-44)/float64(len(depths)), 30), float64(slices.Max(depths))
	every := 1 + int(14/height) // crowded rows cannot all have figures
	for depth, count := range depths {
		row := r.CutTop(height, 0)
		label, figure := row.CutLeft(32, 8), row.CutRight(62, 4)
		if depth%every == 0 {
			u.Caption(english.Sprint(depth), label, scene.Right, widget.Small, u.Theme.Soft)
			u.Caption(english.Sprint(count), figure, scene.Right, widget.Small, u.Theme.Text)
		}
		row.W = max(row.W*float64(count)/most, 2)
		u.Box(row.Inset(0, 0.18*height), 1, u.Theme.Accent)
	}
	r.CutTop(8, 0)
	u.Paragraph(note, r, scene.Left, widget.Small, u.Theme.Soft)
}

// A graphQuestion is a position that may or may not lie within reach of the generators.
type graphQuestion struct {
	widget.Field
	read  string
	job   *job
	state cube.State
	err   error
}

func (a *App) graphQuestionPanel(r scene.Rect) {
	u, q := &a.ui, &a.graph.question
	r = u.Panel(r, "SOLVABLE WITH ONLY THESE MOVES?")
	if u.Field(r.CutBottom(34, 6), &q.Field, a.copyText) {
		u.Focus = scene.Target{}
	}
	if text := q.Text; text != q.read {
		q.read = text
		a.jobs.cancel(q.job)
		q.job = a.start(func(context.Context) func() {
			reading, err := cube.Read(text)
			state := reading.State()
			return func() {
				q.state, q.err = state, err
				markFault(&q.Field, err)
			}
		})
	}
	state, subject := q.state, "The position typed"
	switch {
	case strings.TrimSpace(q.Text) == "":
		state, subject = a.playPlayer().Position(), "The cube on the Play screen"
	case q.err != nil:
		outer := u.Clip(r)
		u.Paragraph(sentence(q.err.Error()), r, scene.Left, widget.Small, u.Theme.Bad)
		u.Unclip(outer)
		return
	}
	answer, colour, reason := "No", u.Theme.Bad, " is outside this group."
	if a.graph.group.Solves(state) {
		answer, colour, reason = "Yes", u.Theme.Good, " can be solved with them."
	}
	if state.Solved() {
		reason = " is solved already."
	}
	u.Caption(answer, r.CutTop(30, 0), scene.Left, widget.Title, colour)
	u.Paragraph(subject+reason, r, scene.Left, widget.Body, u.Theme.Text)
}
