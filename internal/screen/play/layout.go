package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The screen's own controls.
const (
	SolveID    widget.ID = "solve"
	StopID     widget.ID = "solve.stop"
	ResetID    widget.ID = "reset"
	ScrambleID widget.ID = "scramble"
	LibraryID  widget.ID = "library"
	UndoID     widget.ID = "undo"
	RedoID     widget.ID = "redo"
	leaveID    widget.ID = "classroom.leave"
	stepTextID widget.ID = "step.text"
)

func (s *playScreen) Bar(r scene.Rect) {
	u := s.env.UI
	s.followPreferences()
	s.solveButton(&r)
	s.methods.DrawButton(&r)
	if u.ButtonRight(&r, widget.Labelled(ResetID, "Reset", "Back to a solved cube (Ctrl+0)")) {
		s.reset()
	}
	scramble := widget.Labelled(ScrambleID, "Scramble", "A uniformly random position (Ctrl+R)")
	if u.ButtonRight(&r, scramble) {
		s.scramble()
	}
	library := widget.Labelled(LibraryID, "Library", "Algorithms and patterns (Ctrl+K)")
	if u.ButtonRight(&r, library.Styled(widget.Chosen, s.library.open)) {
		s.library.toggle()
	}
	s.entry.Draw(r)
}

func (s *playScreen) solveButton(bar *scene.Rect) {
	u := s.env.UI
	solve := widget.Labelled(SolveID, "Solve", "Find a solution and play it (Enter)").As(widget.Primary)
	r := bar.CutRight(max(solve.WidthAt(bar.H), widget.StopWidth()), widget.Tight)
	if s.solver.Running() {
		if u.StopButton(r, StopID) {
			s.solver.Stop()
		}
		return
	}
	if u.Button(r, solve) {
		s.solve()
	}
}

func (s *playScreen) Draw(page scene.Rect) {
	s.begun = true
	const sideShare, narrowestSide, widestSide = 0.213, 268, 320
	bottom := page.CutBottom(widget.PanelHeight(panel.StripHeight+2*widget.ButtonRow+widget.Tight), widget.Gap)
	side := page.CutRight(min(max(page.W*sideShare, narrowestSide), widestSide), widget.Gap)
	s.views.Draw(page)
	s.drawSide(side)
	s.drawTimeline(bottom)
}

func (s *playScreen) drawSide(r scene.Rect) {
	third := r.Cell(0, 1, 0, 3, widget.Gap).H
	switch {
	case s.library.open:
		s.library.draw(r)
	case s.position.explained:
		s.pad.Draw(r.CutBottom(third, widget.Gap), s.views)
		s.position.drawExplanation(r)
	default:
		s.drawStepOrTurn(r.CutTop(third, widget.Gap))
		s.position.drawFacts(r.CutTop(third, widget.Gap))
		s.pad.Draw(r, s.views)
	}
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

// drawTimeline draws the moves and the controls that play them.
func (s *playScreen) drawTimeline(r scene.Rect) {
	u, p := s.env.UI, s.player
	r = u.Panel(r, "")
	controls := r.CutBottom(widget.ButtonRow, widget.Tight)
	track := r.CutBottom(widget.ButtonRow, 0)
	s.strip.Draw(s.env.Kit, r, p)
	panel.Scrubber(u, track, p)
	const paceShare = 0.185
	panel.PaceSlider(u, controls.CutRight(paceShare*controls.W, widget.Pad), p)
	if u.ButtonRight(&controls, widget.Labelled(RedoID, "Redo", "Ctrl+Shift+Z or Ctrl+Y").If(p.CanRedo())) {
		p.Redo()
	}
	undo := widget.Labelled(UndoID, "Undo", "Take back a turn, a scramble, anything (Ctrl+Z)")
	if u.ButtonRight(&controls, undo.If(p.CanUndo())) {
		p.Undo()
	}
	// The transport is in the middle of the page, if there is room.
	controls.W = min(controls.W-widget.Gap, u.Bounds.W/2+panel.TransportWidth()/2-controls.X)
	panel.Transport(u, controls.CutRight(panel.TransportWidth(), widget.Gap), p)

	words := s.narrator.Words(s.env.Kit, p)
	font := widget.Body
	if font.Width(words) > controls.W {
		font = widget.Small
	}
	controls.Y += (controls.H - font.Height(words, controls.W)) / 2
	u.Paragraph(words, controls, scene.Left, font, u.Theme.Text)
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
