package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

// The controls of the tutor.
const (
	tryID   widget.ID = "tutor.try"
	rulesID widget.ID = "tutor.rules"
	cardID  widget.ID = "tutor.card"
)

// A tutor teaches the rules that a guide's moves follow. Each step opens with its goal, and then each
// case shows its rule, unless the user is trying to find that alone.
type tutor struct {
	guide  *guide
	opened int // the step whose goal was last seen, from 1
	trying bool

	hints  hint // given so far
	hinted int  // for the case that starts at this move
}

// tutorFor returns nil unless all of a guide's moves, but for an opening rotation, are those of rules.
func tutorFor(g *guide) *tutor {
	line := g.line()
	if len(line.Sections) != len(rules.Steps) || len(line.Plan.Steps) == 0 || len(line.Moves) == 0 {
		return nil
	}
	for i := range line.Plan.Steps {
		step := &line.Plan.Steps[i]
		isOpening := i == 0 && step.Rule == "" && line.StepEnd(step) == 1
		if _, ok := caseOf(line, step); !ok && !isOpening {
			return nil
		}
	}
	return &tutor{guide: g}
}

func caseOf(line *player.Timeline, step *player.Step) (rules.Case, bool) {
	c, ok := rules.CaseOf(step.Rule, line.Moves[min(step.First, line.StepEnd(step)):line.StepEnd(step)])
	c.Placing, c.Matter = step.Placing, step.Matter
	return c, ok
}

// step returns the one of the seven that the guide is in, or seven at its end.
func (t *tutor) step() int {
	if t.guide.finished() {
		return len(rules.Steps)
	}
	return t.guide.line().SectionOf(t.guide.done())
}

// primer returns the rules in the colours that the cube has once it has been turned over.
func (t *tutor) primer() primer.Primer {
	line := t.guide.line()
	return primer.Of(t.guide.kit, line.ColoursAt(max(t.guide.done(), 1)))
}

// atGoal reports whether a step opens at a move, and its goal has yet to be seen.
func (t *tutor) atGoal(move int) bool {
	line := t.guide.line()
	step := line.SectionOf(move)
	return move < len(line.Moves) && line.Sections[step].First == move && t.opened != step+1
}

func (t *tutor) goOn() {
	p := t.guide.player
	switch stop := p.Stop(); {
	case t.atGoal(stop):
		t.opened = t.guide.line().SectionOf(stop) + 1
	case t.hidesMoves() && len(t.choices()) > 1:
		t.guide.kit.Notices.Tell(text.Say("The rules left you a choice. Click the one that you made, " +
			"or ask for a hint."))
	case t.hidesMoves():
		t.finishCase()
	default:
		p.Step(1)
	}
}

// finishCase goes to the end of the case in sight, which lags behind the keys.
func (t *tutor) finishCase() {
	line, done := t.guide.line(), t.guide.done()
	if step := line.StepAt(done); step != nil && !t.atGoal(done) {
		t.guide.player.Seek(float64(line.StepEnd(step)))
	}
}

func (t *tutor) backACase() {
	step := t.guide.line().StepAt(max(t.guide.done()-1, 0))
	t.guide.player.Seek(float64(step.First))
}

func (t *tutor) openRules() { t.primer().Open(t.guide.kit, min(t.step(), len(rules.Steps)-1)) }

func (t *tutor) toggleTrying() {
	t.trying = !t.trying
	t.hints = noHint
	if t.trying && !t.hidesMoves() && !t.atGoal(t.guide.done()) {
		t.guide.kit.Notices.Tell(text.Say("Finish these moves first. The next will be hidden."))
	}
}

func (t *tutor) keys() []widget.Binding {
	return []widget.Binding{
		widget.Bind("I have made all the moves of this case", t.finishCase, "↓"),
		widget.Bind("Let me try: hide the moves", t.toggleTrying, "t"),
		widget.Bind("A hint", t.hint, "h"),
		widget.Bind("The rules of this step", t.openRules, "r"),
	}
}

// draw draws the card, and returns the button to go below it in place of the usual one.
// GoOnFrom is called if the user has made a choice that leaves the guide's moves.
func (t *tutor) draw(r scene.Rect, onward widget.Control, goOnFrom func(cube.State)) widget.Control {
	g, u := t.guide, t.guide.kit.UI
	t.drawHeading(r.CutTop(widget.SmallButton, widget.Gap))
	c, isCase := caseOf(g.line(), g.line().StepAt(g.done()))
	switch {
	case t.atGoal(g.done()):
		t.drawGoal(r)
		onward.Label = text.Say("Begin step %d", t.step()+1)
	case !isCase:
		g.drawMove(r)
	case t.hidesMoves():
		t.drawChoices(&r, goOnFrom)
		u.Scroller(r, &g.scroll, cardID, func(r scene.Rect) float64 { return t.drawHints(r, c) })
		return widget.Labelled(hintID, hintLabels[t.given()], "H")
	default:
		g.drawBriefMove(r.CutBottom(briefMoveHeight, widget.Gap))
		t.drawCase(r, c)
	}
	return onward
}

func (t *tutor) drawHeading(row scene.Rect) {
	widget.ActRight(t.guide.kit.UI, &row, t.actions()...)
	t.drawCounts(row)
}

func (t *tutor) actions() []widget.Action {
	try := widget.Labelled(tryID, "Let me try", "Hide the moves, and give hints when I ask (T)")
	return []widget.Action{
		{Control: widget.Labelled(rulesID, "The rules", "All the rules, to read or to print (R)"), Do: t.openRules},
		{Control: try.Styled(widget.Chosen, t.trying), Do: t.toggleTrying},
	}
}

func (t *tutor) drawCounts(row scene.Rect) {
	u := t.guide.kit.UI
	heading := text.Say("method::STEP %d OF %d", t.step()+1, len(rules.Steps))
	u.LabelLeft(&row, heading, widget.Heading, u.Theme.Accent)
	u.LabelLeft(&row, t.guide.count(), widget.Heading, u.Theme.Soft)
}
