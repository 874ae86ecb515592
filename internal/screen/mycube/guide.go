package mycube

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the guide.
const (
	nextMoveID    widget.ID = "guide.next"
	backID        widget.ID = "guide.back"
	lostID        widget.ID = "guide.lost"
	anotherCubeID widget.ID = "guide.another"
	reasonID      widget.ID = "guide.reason"
)

const guidePace = 0.8 // seconds a move

// A guide walks the user through a solution on their real cube, a move at a time.
type guide struct {
	player *player.Player
	strip  panel.Strip
	scroll widget.Scroller
}

func newGuide(line *player.Timeline) *guide {
	g := &guide{player: player.New(line), strip: panel.Strip{ID: panel.ChipID, Ahead: true}}
	g.player.Pace = guidePace
	return g
}

// done returns how many moves the user has made.
func (g *guide) done() int { return int(g.player.Cursor()) }

func (g *guide) keys() widget.Chapter {
	return widget.Chapter{Title: "FOLLOW ALONG", Bindings: []widget.Binding{
		widget.Bind("I have made the move: show the next", func() { g.player.Step(1) }, "Space", "→", "Enter"),
		widget.Bind("One move back", func() { g.player.Step(-1) }, "←", "Backspace"),
		widget.Bind("Back to the first move", func() { g.player.Seek(0) }, "Home"),
	}}
}

func (s *myCubeScreen) drawGuide(page scene.Rect) {
	u, g := s.env.UI, s.guide
	line := g.player.Timeline()
	frame := g.player.Frame()
	look := s.env.Look(line.Colours)
	look.Trails = true
	if step := line.StepAt(g.done()); step != nil { // no dimming: the picture is for comparing with the real cube
		for _, home := range step.Placing.List() {
			look.Marks[home] = view.Mate
		}
	}
	if len(line.Moves) > 0 {
		g.strip.Draw(s.env.Kit, u.Panel(page.CutBottom(92, widget.Gap), ""), g.player)
	}
	side := page.CutRight(0.45*page.W, widget.Gap)
	lower := side.CutBottom(0.36*side.H, widget.Gap)
	view.NewNet(u.Panel(lower.Cell(0, 2, 0, 1, widget.Gap), text.Say("NET"))).Draw(&u.Scene, frame, &look)
	rings := lower.Cell(1, 2, 0, 1, widget.Gap)
	u.Panel(rings, text.Say("RINGS"))
	view.NewRings(rings.Inset(8, 8)).Draw(&u.Scene, frame, &look)

	inside := u.Panel(page, text.Say("YOUR CUBE SHOULD LOOK LIKE THIS"))
	grip := inside.CutBottom(30, 0)
	s.drawCentre(grip.Cell(0, 2, 0, 1, 30), scene.Right, cube.U, "%v centre on top")
	s.drawCentre(grip.Cell(1, 2, 0, 1, 30), scene.Left, cube.F, "%v centre facing you")
	if g.done() < len(line.Moves) && !g.player.Moving() && frame.Move == (cube.Move{}) {
		look.Arrow = line.Moves[g.done()]
	}
	view.NewSolid(inside, view.Camera{Yaw: 0.5, Pitch: 0.48}).Draw(&u.Scene, frame, &look)
	s.drawInstruction(u.Panel(side, "").Inset(8, 6))
}

// drawCentre reminds the user which centre is on a face.
func (s *myCubeScreen) drawCentre(r scene.Rect, align scene.Align, f cube.Face, where text.Phrase) {
	u := s.env.UI
	font := scene.Font{Size: 17, Weight: scene.Medium}
	colour := s.guide.player.Timeline().ColourAt(s.guide.done(), f)
	words := text.Say(where, s.env.Scheme.Names[colour])
	r.X += (r.W - 26 - font.Width(words)) * float64(align)
	u.Box(r.CutLeft(18, 8).Inset(0, 6), 4, u.Theme.Stickers[colour])
	u.Caption(words, r, scene.Left, font, u.Theme.Text)
}

// travelWords says which way the stickers in sight go, for those who cannot
// tell clockwise on a face that they cannot see.
func travelWords(m cube.Move) text.Phrase {
	if m.Turns()%2 == 0 {
		return "Two quarter turns, either way."
	}
	ways := [3]struct{ back, on text.Phrase }{
		cube.X: {"Its front stickers go down.", "Its front stickers go up."},
		cube.Y: {"Its front stickers go to the right.", "Its front stickers go to the left."},
		cube.Z: {"Its top stickers go to the left.", "Its top stickers go to the right."},
	}[algebra.AxisOf(m)]
	if m.Quarters() < 0 {
		return ways.back
	}
	return ways.on
}

func (s *myCubeScreen) drawInstruction(r scene.Rect) {
	u, g := s.env.UI, s.guide
	line, done := g.player.Timeline(), g.done()
	buttons := r.CutBottom(46, 8)
	top := r.CutTop(28, 6)
	open := widget.Labelled(openInPlayID, "Open in Play", "Watch this solution on the rings").As(widget.Bare)
	if u.Button(top.CutRight(108, 0), open) {
		s.openInPlay(line, done)
	}
	lost := widget.Labelled(lostID, "I got lost", "Paint only what differs from this picture, and get a new solution")
	if u.Button(buttons.CutRight(112, 18), lost) {
		// Back to painting, from where the cube ought to be.
		s.repaint(sheetOf(g.player.Position(), line.Colours))
		s.draft.expected = s.draft.sheet
	}
	if u.Button(buttons.CutLeft(90, 8), widget.Labelled(backID, "Back", "←").If(g.player.Cursor() > 0)) {
		g.player.Step(-1)
	}
	if done == len(line.Moves) {
		s.drawSolved(r, buttons)
		return
	}
	if u.Button(buttons, widget.Labelled(nextMoveID, "Done, next move", "Space or →").As(widget.Primary)) {
		g.player.Step(1)
	}
	u.Caption(text.Say("MOVE %d OF %d", done+1, len(line.Moves)), top, scene.Left, widget.Heading, u.Theme.Soft)
	g.drawMove(s.env.Kit, r, done)
}

func (s *myCubeScreen) drawSolved(r, button scene.Rect) {
	u := s.env.UI
	u.Caption(text.Say("Solved"), r.CutTop(80, 0), scene.Left, scene.Font{Size: 56, Weight: scene.Bold}, u.Theme.Good)
	check := text.Say("Each face of your cube should now be one colour. If not, press “I got lost”.")
	u.Paragraph(check, r, scene.Left, scene.Font{Size: 17}, u.Theme.Text)
	if u.Button(button, widget.Labelled(anotherCubeID, "Another cube", "").As(widget.Primary)) {
		s.repaint(paint.Sheet{})
	}
}

// drawMove shows the move to make, and why.
func (g *guide) drawMove(k *panel.Kit, r scene.Rect, move int) {
	u, line := k.UI, g.player.Timeline()
	m := line.Moves[move]
	large := scene.Font{Size: min(r.W/21, 27), Weight: scene.Medium}
	top := r.CutTop(min(0.32*r.H, 90), 4)
	u.Box(scene.Around(top.CutLeft(52, 16).Centre(), 52, 52), 10, u.Theme.Stickers[line.ColourAt(move, m.Face())])
	u.Caption(m.String(), top, scene.Left, scene.Font{Size: 60, Weight: scene.Bold}, u.Theme.Accent)
	r.CutTop(u.Paragraph(text.Sentence(k.Scheme.TimelineWords(line, move)), r, scene.Left, large, u.Theme.Text), 2)
	r.CutTop(u.Paragraph(text.Say(travelWords(m)), r, scene.Left, scene.Font{Size: 17}, u.Theme.Soft), 6)
	if move == 0 {
		names := &k.Scheme.Names
		grip := text.Say("First hold your cube with %v on top and %v facing you.",
			names[line.Colours[cube.U]], names[line.Colours[cube.F]])
		u.Paragraph(grip, r, scene.Left, scene.Font{Size: 17, Weight: scene.Medium}, u.Theme.Accent)
	} else if step := line.StepAt(move); step != nil {
		u.ScrollingText(r, &g.scroll, reasonID, k.Scheme.StepWords(step, line.Colours), widget.Body)
	}
}
