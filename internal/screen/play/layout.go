package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

func (s *playScreen) Draw(page scene.Rect) {
	s.begun = true
	const sideShare, narrowestSide, widestSide = 0.213, 268, 320
	bottom := page.CutBottom(widget.PanelHeight(timelineHeight), widget.Gap)
	side := page.CutRight(min(max(page.W*sideShare, narrowestSide), widestSide), widget.Gap)
	s.views.Draw(page)
	if s.drawer != nil {
		s.drawDrawer(side)
	} else {
		s.drawStepOrTurn(side.CutTop(side.H/2, widget.Gap))
		s.pad.Draw(side, s.views)
	}
	s.drawTimeline(bottom)
}

// recolourKeys explain the colours of the stage that ends at each level.
var recolourKeys = [...]text.Phrase{
	1: "An edge is bad (magenta) if taking it home needs an odd number of quarter turns of the two faces " +
		"about to be locked, and good (cyan) if not. Each such turn changes four. The stage ends when all are good.",
	2: "One colour is the two opposite faces that will stay free; the other marks the four edges of the slice " +
		"between them. The stage ends when the first fills those faces and the second lies in that slice.",
	3: "Opposite faces share a colour, since half turns never mix them with others. " +
		"The stage ends with each face one colour and, unseen, the corners in an order that half turns can solve.",
	4: "Only half turns are left, and every sticker matters.",
}

// drawStepOrTurn shows the turn's cycles, unless there is more to say about the stage.
func (s *playScreen) drawStepOrTurn(r scene.Rect) {
	u := s.env.UI
	say := func(heading text.Phrase, words string) {
		u.ScrollingText(u.Panel(r, text.Say(heading)), &s.stepScroll, stepTextID, words, widget.Body)
	}
	step := s.player.CurrentStep()
	descent, descending := s.player.CurrentDescent()
	switch {
	case step != nil:
		say("THIS STEP", s.env.Scheme.StepWords(step, s.player.Timeline().Colours))
	case descending && s.views.Emphasis.Recolour:
		say("THESE COLOURS", text.Say(recolourKeys[descent.To]))
	default:
		s.views.DrawTurn(r)
	}
}

var (
	classroomMove  = scene.Font{Size: 38, Weight: scene.Bold}
	classroomWords = scene.Font{Size: 24, Weight: scene.Medium}
)

// Present draws the views, and the move in words that the back row can read.
func (s *playScreen) Present(page scene.Rect) {
	u, p := s.env.UI, s.player
	s.followPreferences()
	r := u.Panel(page.CutBottom(widget.PanelHeight(widget.LargeButton), widget.Gap), "")
	s.views.Draw(page)
	leave := widget.Control{
		ID: leaveID, Icon: widget.Shrink, Style: widget.Bare, Tip: text.Say("Leave the classroom (Esc)"),
	}
	if u.ButtonRight(&r, leave) {
		s.env.Classroom = false
	}
	words := text.Say("Ctrl+R scrambles, Enter solves, Space pauses")
	if moves := p.Timeline().Moves; len(moves) > 0 {
		words = s.narrator.Words(s.env.Kit, p)
		if move := p.Current(); move >= 0 {
			at := r.CutLeft(classroomMove.Width("Mw2"), 0) // not prose: as wide as any move
			u.Caption(moves[move].String(), at, scene.Left, classroomMove, u.Theme.Accent)
		}
	}
	u.Caption(words, r, scene.Left, widget.Shrunken(classroomWords, words, r.W), u.Theme.Text)
}
