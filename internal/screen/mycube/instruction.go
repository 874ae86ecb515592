package mycube

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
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

// The move is shown large, to be read with a cube in the hands.
const (
	moveShare      = 0.32 // of the height left for the instruction
	tallestMove    = 90
	movePatch      = 52 // the side of the patch in the colour of the face to turn
	sentenceEms    = 21 // the length of a line of the sentence, in sizes of its type
	largestWording = 27
)

// drawInstruction says what to do now, above the buttons that go on and back.
func (s *myCubeScreen) drawInstruction(r scene.Rect) {
	u, g := s.env.UI, s.guide
	line := g.player.Timeline()
	r = u.Panel(r, "").Inset(widget.Gap, widget.Tight)
	buttons := r.CutBottom(widget.LargeButton, widget.Gap)
	heading := r.CutTop(widget.SmallButton, widget.Tight)
	open := widget.Labelled(openInPlayID, "Open in Play", "Watch this solution on the rings")
	if u.ButtonRight(&heading, open.As(widget.Bare)) {
		s.openInPlay(line, g.done())
	}
	if g.finished() {
		drawSolved(u, r)
	} else {
		u.LabelLeft(&heading, text.Say("MOVE %d OF %d", g.done()+1, len(line.Moves)), widget.Heading, u.Theme.Soft)
		g.drawMove(s.env.Kit, r)
	}
	s.drawGuideButtons(buttons)
}

func (s *myCubeScreen) drawGuideButtons(row scene.Rect) {
	u, g := s.env.UI, s.guide
	// These are pressed with a cube in the other hand, so they are wider than their words need.
	roomy := func(c widget.Control) float64 { return c.WidthAt(row.H) + widget.Wide }
	lost := widget.Labelled(lostID, "I got lost", "Paint only what differs from this picture, and get a new solution")
	if u.Button(row.CutRight(roomy(lost), widget.Pad), lost) {
		s.repaintFrom(sheetOf(g.player.Position(), g.player.Timeline().Colours))
	}
	back := widget.Labelled(backID, "Back", "←").If(g.player.Cursor() > 0)
	if u.Button(row.CutLeft(roomy(back), widget.Gap), back) {
		g.player.Step(-1)
	}
	if g.finished() {
		if u.Button(row, widget.Labelled(anotherCubeID, "Another cube", "").As(widget.Primary)) {
			s.repaint(paint.Sheet{})
		}
		return
	}
	if u.Button(row, widget.Labelled(nextMoveID, "Done, next move", "Space or →").As(widget.Primary)) {
		g.player.Step(1)
	}
}

func drawSolved(u *widget.UI, r scene.Rect) {
	u.TextTop(&r, text.Say("Solved"), scene.Left, widget.Huge, u.Theme.Good)
	check := text.Say("Each face of your cube should now be one colour. If not, press “I got lost”.")
	u.TextTop(&r, check, scene.Left, widget.Lead, u.Theme.Text)
}

// drawMove shows the move to make, and why.
func (g *guide) drawMove(k *panel.Kit, r scene.Rect) {
	u := k.UI
	line := g.player.Timeline()
	done := g.done()
	move := line.Moves[done]

	top := r.CutTop(min(moveShare*r.H, tallestMove), widget.Tight)
	patch := scene.Around(top.CutLeft(movePatch, widget.Pad).Centre(), movePatch, movePatch)
	u.Box(patch, widget.ControlRadius, u.Theme.Stickers[line.ColourAt(done, move.Face())])
	u.LabelLeft(&top, move.String(), widget.Huge, u.Theme.Accent)

	large := scene.Font{Size: min(r.W/sentenceEms, largestWording), Weight: scene.Medium}
	u.TextTop(&r, text.Sentence(k.Scheme.TimelineWords(line, done)), scene.Left, large, u.Theme.Text)
	u.TextTop(&r, text.Say(travelWords(move)), scene.Left, widget.Lead, u.Theme.Soft)
	if done == 0 {
		onTop := k.Scheme.Names[line.Colours[cube.U]]
		inFront := k.Scheme.Names[line.Colours[cube.F]]
		grip := text.Say("First hold your cube with %v on top and %v facing you.", onTop, inFront)
		u.TextTop(&r, grip, scene.Left, widget.LeadStrong, u.Theme.Accent)
	} else if step := line.StepAt(done); step != nil {
		u.ScrollingText(r, &g.scroll, reasonID, k.Scheme.StepWords(step, line.Colours), widget.Body)
	}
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
