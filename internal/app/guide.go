package app

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/solver"
)

// A guide walks the user through a solution on their real cube, a move at a time.
type guide struct {
	player *player.Player
	strip  strip
}

func newGuide(line *player.Timeline) *guide {
	g := &guide{player: player.New(line), strip: strip{ahead: true}}
	g.player.Pace = 0.8
	return g
}

// done returns how many moves the user has made.
func (g *guide) done() int { return int(math.Floor(g.player.Cursor())) }

// step returns the step of a human method that the next move is part of, or nil.
func (g *guide) step() *solver.Step {
	plan, _ := planAt(g.player)
	return plan.step(g.done())
}

func (a *App) guideScreen(page scene.Rect) {
	u, g := &a.ui, a.my.guide
	line, frame := g.player.Timeline(), g.player.Frame()
	look := view.NewLook(u.Theme, a.palette(line.Colours))
	look.Trails = true
	if step := g.step(); step != nil { // no dimming: the picture is for comparing with the real cube
		for _, home := range step.Placing {
			look.Marks[home] = view.Mate
		}
	}
	if len(line.Moves) > 0 {
		a.drawStrip(u.Panel(page.CutBottom(92, widget.Gap), ""), &g.strip, g.player)
	}
	side := page.CutRight(0.45*page.W, widget.Gap)
	lower := side.CutBottom(0.36*side.H, widget.Gap)
	view.NewNet(u.Panel(lower.Cell(0, 2, 0, 1, widget.Gap), "NET")).Draw(&u.Scene, frame, &look)
	rings := lower.Cell(1, 2, 0, 1, widget.Gap)
	u.Panel(rings, "RINGS")
	view.NewRings(rings.Inset(8, 8)).Draw(&u.Scene, frame, &look)

	inside := u.Panel(page, "YOUR CUBE SHOULD LOOK LIKE THIS")
	a.gripReminder(inside.CutBottom(30, 0), line, g.done())
	if g.done() < len(line.Moves) && !g.player.Moving() && frame.Move == (cube.Move{}) {
		look.Arrow = line.Moves[g.done()]
	}
	view.NewSolid(inside, view.Camera{Yaw: 0.5, Pitch: 0.48}).Draw(&u.Scene, frame, &look)
	a.instruction(u.Panel(side, "").Inset(8, 6))
}

func (a *App) gripReminder(r scene.Rect, line *player.Timeline, done int) {
	u, state, font := &a.ui, line.At(done), scene.Font{Size: 17, Weight: scene.Medium}
	for i, grip := range [2]struct {
		face  cube.Face
		words string
		align scene.Align
	}{{cube.U, " centre on top", scene.Right}, {cube.F, " centre facing you", scene.Left}} {
		colour := line.Colours[state.At(grip.face.Sticker(5)).Face()]
		text, cell := a.names[colour]+grip.words, r.Cell(i, 2, 0, 1, 30)
		cell.X += (cell.W - 26 - font.Width(text)) * float64(grip.align)
		u.Box(cell.CutLeft(18, 8).Inset(0, 6), 4, a.ui.Theme.Stickers[colour])
		u.Caption(text, cell, scene.Left, font, u.Theme.Text)
	}
}

// travelWords says which way the stickers in sight go, for those who cannot
// tell clockwise on a face that they cannot see.
func travelWords(m cube.Move) string {
	if m.Turns()%2 == 0 {
		return "Two quarter turns, either way."
	}
	axis, _, _ := m.Layers()
	ways := [3][2]string{
		cube.X: {"Its front stickers go down.", "Its front stickers go up."},
		cube.Y: {"Its front stickers go to the right.", "Its front stickers go to the left."},
		cube.Z: {"Its top stickers go to the left.", "Its top stickers go to the right."},
	}
	return ways[axis][(m.Quarters()+1)/2]
}

func (a *App) instruction(r scene.Rect) {
	u, g := &a.ui, a.my.guide
	line, done := g.player.Timeline(), g.done()
	finished := done == len(line.Moves)
	buttons, links := r.CutBottom(46, 8), r.CutTop(28, 6)
	if u.Button(links.CutRight(108, 0), widget.Control{Label: "Open in Play", Style: widget.Bare, Tip: "Watch this solution on the rings"}) {
		a.show(playTab)
		a.load(line)
		a.player.Seek(float64(done))
	}
	lost := widget.Control{Label: "I got lost", Tip: "Paint only what differs from this picture, and get a new solution"}
	if u.Button(buttons.CutRight(112, 18), lost) {
		a.gotLost()
	}
	if u.Button(buttons.CutLeft(90, 8), widget.Control{Label: "Back", Disabled: g.player.Cursor() == 0, Tip: "←"}) {
		g.player.Step(-1)
	}
	large := scene.Font{Size: min(r.W/21, 27), Weight: scene.Medium}
	if finished {
		u.Caption("Solved", r.CutTop(80, 0), scene.Left, scene.Font{Size: 56, Weight: scene.Bold}, u.Theme.Good)
		u.Paragraph("Each face of your cube should now be one colour. If not, press “I got lost”.", r, scene.Left, scene.Font{Size: 17}, u.Theme.Text)
		if u.Button(buttons, widget.Control{Label: "Another cube", Style: widget.Primary}) {
			a.my.startOver()
		}
		return
	}
	if u.Button(buttons, widget.Control{Label: "Done, next move", Style: widget.Primary, Tip: "Space or →"}) {
		g.player.Step(1)
	}
	m := line.Moves[done]
	u.Caption(english.Sprintf("MOVE %d OF %d", done+1, len(line.Moves)), links, scene.Left, widget.Heading, u.Theme.Soft)
	top := r.CutTop(min(0.32*r.H, 90), 4)
	u.Box(scene.Around(top.CutLeft(52, 16).Centre(), 52, 52), 10, a.ui.Theme.Stickers[line.Colours[line.At(done).At(m.Face().Sticker(5)).Face()]])
	u.Caption(m.String(), top, scene.Left, scene.Font{Size: 60, Weight: scene.Bold}, u.Theme.Accent)
	r.CutTop(u.Paragraph(sentence(a.moveWords(m, line.At(done), line.Colours)), r, scene.Left, large, u.Theme.Text), 2)
	r.CutTop(u.Paragraph(travelWords(m), r, scene.Left, scene.Font{Size: 17}, u.Theme.Soft), 6)
	if step := g.step(); step != nil && done > 0 {
		u.Scroller(r, &a.my.scroll, "step", func(r scene.Rect) float64 {
			return u.Paragraph(a.stepWords(step, line.Colours), r, scene.Left, widget.Body, u.Theme.Text)
		})
	}
	if done == 0 {
		name := func(f cube.Face) string { return a.names[line.Colours[f]] }
		u.Paragraph("First hold your cube with "+name(cube.U)+" on top and "+name(cube.F)+" facing you.", r, scene.Left, scene.Font{Size: 17, Weight: scene.Medium}, u.Theme.Accent)
	}
}

// gotLost goes back to painting, from where the cube ought to be.
func (a *App) gotLost() {
	p := a.my.guide.player
	a.openPainting(paintingOf(p.Position(), p.Timeline().Colours))
	a.my.lost = a.my.sheet
}

func guideControls(a *App) []chapter {
	p := a.my.guide.player
	return []chapter{
		{"FOLLOW ALONG", []binding{
			{keys("Space", "→", "Enter"), "I have made the move: show the next", func(*App, int) { p.Step(1) }},
			{keys("←", "Backspace"), "One move back", func(*App, int) { p.Step(-1) }},
			{keys("Home"), "Back to the first move", func(*App, int) { p.Seek(0) }},
		}},
		commonControls(),
	}
}

func (a *App) guidePlayer() *player.Player {
	if a.my.guide == nil {
		return nil
	}
	return a.my.guide.player
}
