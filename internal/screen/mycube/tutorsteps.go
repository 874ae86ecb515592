package mycube

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const sevenStepID widget.ID = "tutor.step"

const stepsHeight = widget.LargeButton + widget.Tight

// drawSteps draws the seven goals in a row. A click on one opens its rules.
func (t *tutor) drawSteps(r scene.Rect) {
	u, book := t.guide.kit.UI, t.primer()
	for i, step := range rules.Steps {
		cell := r.Cell(i, len(rules.Steps), 0, 1, widget.Hair)
		button := widget.Control{ID: sevenStepID, Index: i, Style: widget.Bare, Tip: text.Say("The rules of this step")}
		if u.Button(cell, button.Styled(widget.Chosen, i == t.step())) {
			book.Open(t.guide.kit, i)
		}
		cell = cell.Inset(widget.Tight, widget.Tight)
		book.DrawGoal(&u.Scene, cell.CutLeft(cell.H, widget.Tight), i)
		state := text.Say("Step %d", i+1)
		ink := u.Theme.Soft
		if i < t.step() {
			state, ink = text.Say("Done"), u.Theme.Good
		}
		u.Caption(state, cell.CutTop(cell.H/2, 0), scene.Left, widget.Small, ink)
		name := text.Say(step.Name)
		u.Caption(name, cell, scene.Left, widget.Shrunken(widget.Strong, name, cell.W-1), u.Theme.Text)
	}
}

// drawGoal opens a step with a picture of what it is to reach.
func (t *tutor) drawGoal(r scene.Rect) {
	const tallestGoal = 340
	u := t.guide.kit.UI
	t.drawGoalWords(&r, widget.Display, widget.Lead)
	remark, ink := t.goalRemark()
	u.TextBottom(&r, remark, scene.Left, widget.LeadStrong, ink)
	u.TextBottom(&r, text.Say(goalCaption), scene.Centre, widget.Body, u.Theme.Soft)
	side := min(r.H-widget.Gap, tallestGoal)
	t.primer().DrawGoal(&u.Scene, scene.Around(r.Centre(), side, side), t.step())
}

const goalCaption text.Phrase = "The goal of this step. What is grey does not matter yet."

func (t *tutor) drawGoalWords(r *scene.Rect, title, body scene.Font) {
	u, step := t.guide.kit.UI, rules.Steps[t.step()]
	u.TextTop(r, text.Say(step.Name), scene.Left, title, u.Theme.Text)
	u.TextTop(r, t.primer().Colours.Say(step.Goal).String(), scene.Left, body, u.Theme.Text)
}

// goalRemark says how to hold the cube, or that a step has been skipped. It may have nothing to say.
func (t *tutor) goalRemark() (string, scene.Colour) {
	g, theme := t.guide, t.guide.kit.UI.Theme
	switch {
	case g.done() == 0:
		return g.gripWords(), theme.Accent
	case g.line().Sections[t.step()-1].First == g.done():
		return text.Say("Step %d needed no moves: your cube had its goal already.", t.step()), theme.Good
	}
	return "", theme.Text
}
