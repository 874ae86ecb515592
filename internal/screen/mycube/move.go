package mycube

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const reasonID widget.ID = "guide.reason"

// The move is shown large, to be read with a cube in the hands.
const (
	moveShare      = 0.32 // of the height left for the instruction
	tallestMove    = 90
	movePatch      = 52 // the side of the patch in the colour of the face to turn
	sentenceEms    = 21 // the length of a line of the sentence, in sizes of its type
	largestWording = 27
	// briefMoveHeight is that of the move beside its words, and not above them.
	briefMoveHeight = 76
)

// count says how far the guide has got. Like the menu of methods, it leaves out turns of the whole cube.
func (g *guide) count() string {
	line := g.line()
	total := panel.Length(line.Moves)
	number := min(line.Number(g.done()), total)
	switch {
	case g.leadsTo != nil:
		return text.Say("THE WAY BACK: MOVE %d OF %d", number, total)
	case algebra.IsRotation(line.Moves[g.done()]):
		return text.Say("BEFORE MOVE %d OF %d", number, total)
	}
	return text.Say("MOVE %d OF %d", number, total)
}

// drawMove shows the move to make, and why.
func (g *guide) drawMove(r scene.Rect) {
	k, u := g.kit, g.kit.UI
	line, done := g.line(), g.done()
	top := r.CutTop(min(moveShare*r.H, tallestMove), widget.Tight)
	g.drawLetter(&top)
	large := scene.Font{Size: min(r.W/sentenceEms, largestWording), Weight: scene.Medium}
	u.TextTop(&r, g.moveWords(), scene.Left, large, u.Theme.Text)
	u.TextTop(&r, g.travelWords(), scene.Left, widget.Lead, u.Theme.Soft)
	if g.needsGrip() {
		u.TextTop(&r, g.gripWords(), scene.Left, widget.LeadStrong, u.Theme.Accent)
	} else if step := line.StepAt(done); step != nil {
		u.ScrollingText(r, &g.scroll, reasonID, k.Scheme.StepWords(line, step), widget.Body)
	}
}

// needsGrip reports whether the user has yet to be told how to hold the cube.
func (g *guide) needsGrip() bool { return g.done() == 0 && !algebra.IsRotation(g.line().Moves[0]) }

// letterWidth is that of the widest move, with its patch.
func (g *guide) letterWidth() float64 {
	patch, font := g.letterSizes()
	return patch + widget.Pad + font.Width("U2'") + widget.Tight
}

func (g *guide) letterSizes() (patch float64, font scene.Font) {
	if g.kit.UI.Compact {
		return widget.ButtonRow, widget.Display
	}
	return movePatch, widget.Huge
}

// briefHeight returns the height of the words that drawBriefMove puts beside the letter, in a row of some width.
func (g *guide) briefHeight(width float64) float64 {
	width -= g.letterWidth()
	return widget.LeadStrong.Height(g.moveWords(), width) + widget.Body.Height(g.travelWords(), width)
}

// drawBriefMove is drawMove with no reason, in one row.
func (g *guide) drawBriefMove(r scene.Rect) {
	u := g.kit.UI
	r = scene.Around(r.Centre(), r.W, g.briefHeight(r.W))
	letter := r.CutLeft(g.letterWidth(), 0)
	g.drawLetter(&letter)
	words, travel := g.moveWords(), g.travelWords()
	r.CutTop(u.Paragraph(words, r, scene.Left, widget.LeadStrong, u.Theme.Text), 0)
	u.Paragraph(travel, r, scene.Left, widget.Body, u.Theme.Soft)
}

// drawLetter draws the move in notation, beside the colour of the face to look at.
func (g *guide) drawLetter(row *scene.Rect) {
	u := g.kit.UI
	move := g.line().Moves[g.done()]
	side, font := g.letterSizes()
	patch := scene.Around(row.CutLeft(side, widget.Pad).Centre(), side, side)
	panel.Patch(u, patch, u.Theme.Stickers[g.line().ColourAt(g.done(), move.Face())])
	u.LabelLeft(row, move.String(), font, u.Theme.Accent)
}

func (g *guide) gripWords() string {
	held := g.line().ColoursAt(g.done())
	names := g.kit.Scheme.Names
	return text.Say("First hold your cube with %v on top and %v facing you.", names[held[cube.U]], names[held[cube.F]])
}

// moveWords tells a turn of the whole cube by where it ends, which is easier to follow than its way round.
func (g *guide) moveWords() string {
	line, done := g.line(), g.done()
	if !algebra.IsRotation(line.Moves[done]) {
		return text.Sentence(g.kit.Scheme.TimelineWords(line, done))
	}
	after := line.ColoursAt(done + 1)
	names := g.kit.Scheme.Names
	return text.Say("Turn the whole cube, to have %v on top and %v facing you.", names[after[cube.U]],
		names[after[cube.F]])
}

// travelWords says which way the stickers in sight go, for those who cannot
// tell clockwise on a face that they cannot see.
func (g *guide) travelWords() string {
	m := g.line().Moves[g.done()]
	ways := [3]struct{ back, on text.Phrase }{
		cube.X: {"Its front stickers go down.", "Its front stickers go up."},
		cube.Y: {"Its front stickers go to the right.", "Its front stickers go to the left."},
		cube.Z: {"Its top stickers go to the left.", "Its top stickers go to the right."},
	}[algebra.AxisOf(m)]
	switch {
	case algebra.IsRotation(m):
		return text.Say("Go by the centres. No layer turns.")
	case m.Turns()%2 == 0:
		return text.Say("Two quarter turns, either way.")
	case m.Quarters() < 0:
		return text.Say(ways.back)
	}
	return text.Say(ways.on)
}
