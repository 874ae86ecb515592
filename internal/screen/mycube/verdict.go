package mycube

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the verdict.
const (
	confirmID     widget.ID = "confirm"
	solveID       widget.ID = "solve"
	teachID       widget.ID = "teach"
	checkID       widget.ID = "check"
	stopID        widget.ID = "solve.stop"
	openInPlayID  widget.ID = "open-in-play"
	mendedID      widget.ID = "mended"
	repairID      widget.ID = "repair"
	otherRepairID widget.ID = "repair.other"
	verdictID     widget.ID = "verdict"
)

var verdictFont = scene.Font{Size: 18, Weight: scene.Bold}

// fewCauses is the most that are listed when a repair removes them all: one slip has many symptoms.
const fewCauses = 2

// A verdict is how the cube stands.
type verdict struct {
	title string
	ink   scene.Colour
	lines []string
	// offer, unless nil, draws the next thing to do, taking its room from the bottom of r.
	offer func(r *scene.Rect)
}

// tell returns a verdict that offers nothing.
func tell(title string, ink scene.Colour, lines ...string) verdict {
	return verdict{title: title, ink: ink, lines: lines}
}

func (v verdict) offering(offer func(r *scene.Rect)) verdict {
	v.offer = offer
	return v
}

func (s *myCubeScreen) verdict() verdict {
	d := &s.draft
	theme := s.env.UI.Theme
	blanks := d.study.Sheet.Count(paint.Blank)
	_, unchecked := d.uncheckedStep()
	lost := d.expected != paint.Sheet{}
	switch {
	case lost && d.expected == d.sheet:
		how := text.Say(
			"This is how your cube should look. Go through the six faces and paint only the stickers that differ.")
		return tell(text.Say("Paint what differs"), theme.Text, how).offering(s.offerToSolve)
	case d.reading != nil && unchecked:
		why := text.Say("The rest has been filled in from what you painted, so one slip could have misled it. " +
			"Compare the stickers with a dot, and paint over any that differ.")
		return tell(text.Say("Does your cube match?"), theme.Text, why).offering(s.offerToConfirm)
	case d.reading != nil:
		why := text.Say("Do you want it solved in few moves, or to learn the seven steps that solve any cube?")
		return tell(text.Say("This is a real cube"), theme.Good, why).offering(s.offerToSolve)
	case d.revising:
		how := text.Say("Paint the other stickers that differ, on all six faces. " +
			"Nothing is marked until you are through.")
		return tell(text.Say("Keep going"), theme.Text, how).offering(s.offerToCheck)
	case d.impossible != nil:
		causes := causeLines(d.impossible)
		return tell(text.Say("No turns can solve this cube"), theme.Bad, causes...).offering(s.offerToMend)
	case len(d.study.Faults) > 0:
		return tell(text.Say("Check the marked stickers"), theme.Bad, s.faultLines()...)
	}
	return tell(text.Say("%d to go", blanks), theme.Text,
		text.Say("Turn only the whole cube while you copy it, never a layer."),
		text.Say("A sticker that the others already decide is filled in for you, with a dot."),
		text.Say("Or press Scan the cube, to use six photographs instead."))
}

func causeLines(impossible *cube.ImpossibleError) []string {
	if len(impossible.Repairs) > 0 && impossible.Mended == nil && len(impossible.Causes) > fewCauses {
		return []string{text.Say("A slip in copying it would explain that. " +
			"The disc on each marked sticker shows the colour that it would then have.")}
	}
	return slices.Concat(impossible.Causes, impossible.Advice)
}

func (s *myCubeScreen) faultLines() (lines []string) {
	var names [6]string
	for i, name := range s.env.Scheme.Names {
		names[i] = text.Say(name)
	}
	for _, fault := range s.draft.study.Faults {
		lines = append(lines, fault.Words(s.draft.study.Sheet, names))
	}
	return append(lines, text.Say(
		"Is the cube held as shown, and do its six centres match the net? If not, paint the centres."))
}

// drawVerdict says how the cube stands, and offers the next thing to do.
func (s *myCubeScreen) drawVerdict(r scene.Rect, v verdict) {
	u := s.env.UI
	r = u.Panel(r, "").Inset(0, widget.Tight)
	u.TextTop(&r, v.title, scene.Left, verdictFont, v.ink)
	if v.offer != nil {
		v.offer(&r)
	}
	u.Scroller(r, &s.scroll, verdictID, func(r scene.Rect) float64 {
		top := r.Y
		for _, line := range v.lines {
			u.TextTop(&r, text.Sentence(line), scene.Left, widget.Body, u.Theme.Text)
		}
		return r.Y - top - widget.Tight
	})
}

func (s *myCubeScreen) offerToConfirm(r *scene.Rect) {
	button := widget.Labelled(confirmID, "Yes, this face matches", "Enter").As(widget.Primary)
	if step, _ := s.draft.uncheckedStep(); step != s.draft.step() {
		button.Label = text.Say("Show me the %v face", text.Sides[faceOrder[step]])
	}
	if s.env.UI.Button(r.CutBottom(widget.LargeButton, widget.Gap), button) {
		s.draft.confirm()
	}
}

func (s *myCubeScreen) offerToCheck(r *scene.Rect) {
	button := widget.Labelled(checkID, "I am through: check it", "")
	if s.env.UI.Button(r.CutBottom(widget.LargeButton, widget.Gap), button) {
		s.draft.revising = false
		s.draft.expected = paint.Sheet{}
		s.draft.goToRepair()
	}
}

func (s *myCubeScreen) offerToSolve(r *scene.Rect) {
	u, reading := s.env.UI, s.draft.reading
	open := widget.Labelled(openInPlayID, "Open in Play", "Turn this cube on the screen").As(widget.Bare)
	if u.Button(r.CutBottom(u.ButtonRow, widget.Tight), open.If(reading != nil)) {
		s.openInPlay(player.NewTimeline(player.ByHand, reading.Start, reading.Colours), 0)
	}
	row := r.CutBottom(widget.LargeButton, widget.Gap)
	if s.solver.Running() {
		if u.StopButton(row, stopID) {
			s.solver.Stop()
		}
		return
	}
	quick := widget.Labelled(solveID, "Just solve it", "").As(widget.Primary)
	quick.Tip = text.Say("One move at a time, by the method %v", s.quickMethod().Title)
	if u.Button(row.Cell(0, 2, 0, 1, widget.Gap), quick) {
		s.solveBy(s.quickMethod())
	}
	teach := widget.Labelled(teachID, "Teach me", "Seven steps, with rules that you can learn").As(widget.Primary)
	if u.Button(row.Cell(1, 2, 0, 1, widget.Gap), teach) {
		s.teach()
	}
}

func (s *myCubeScreen) offerToMend(r *scene.Rect) {
	d := &s.draft
	if mended := d.impossible.Mended; mended != nil {
		button := widget.Labelled(mendedID, "I have mended the real cube",
			"As the advice says, at the outlined stickers")
		if s.env.UI.Button(r.CutBottom(s.env.UI.ButtonRow, widget.Tight), button) {
			s.mend(*mended)
		}
	}
	if len(d.repairs()) > 0 {
		s.offerRepair(r)
	}
}

// offerRepair offers one repair at a time. Pointing at its button previews it.
func (s *myCubeScreen) offerRepair(r *scene.Rect) {
	u, d := s.env.UI, &s.draft
	repairs := d.repairs()
	repair := repairs[d.repair]
	buttons := r.CutBottom(u.ButtonRow, widget.Tight)
	words := text.Say("On the screen, %s.", repair.Description)
	if len(repairs) > 1 {
		words = text.Say("If your cube agrees, %s.", repair.Description)
	}
	u.TextBottom(r, words, scene.Left, widget.Strong, u.Theme.Accent)
	other := widget.Control{ID: otherRepairID, Label: text.Say("Another way (%d of %d)", d.repair+1, len(repairs))}
	if len(repairs) > 1 && u.ButtonRight(&buttons, other) {
		d.repair = (d.repair + 1) % len(repairs)
		d.goToRepair()
	}
	accept := widget.Labelled(repairID, "Repair it", "Each marked sticker gets the colour of its disc")
	if u.Button(buttons, accept.Styled(widget.Primary, len(repairs) == 1)) {
		s.mend(repair.Painting)
	}
}

// mend takes the repaired colours, and clears the field if the faulty ones were entered there.
func (s *myCubeScreen) mend(painting cube.Painting) {
	s.draft.change(paint.SheetOf(painting))
	s.entry.PassOver(true)
}
