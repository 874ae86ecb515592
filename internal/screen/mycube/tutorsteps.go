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
	g := t.guide
	u := t.guide.kit.UI
	book := t.primer()
	number := t.step()
	step := rules.Steps[number]
	u.TextTop(&r, text.Say(step.Name), scene.Left, widget.Display, u.Theme.Text)
	u.TextTop(&r, book.Colours.Say(step.Goal).String(), scene.Left, widget.Lead, u.Theme.Text)
	switch line := g.line(); {
	case g.done() == 0:
		u.TextBottom(&r, g.gripWords(), scene.Left, widget.LeadStrong, u.Theme.Accent)
	case line.Sections[number-1].First == g.done():
		skipped := text.Say("Step %d needed no moves: your cube had its goal already.", number)
		u.TextBottom(&r, skipped, scene.Left, widget.Lead, u.Theme.Good)
	}
	u.TextBottom(&r, text.Say("The goal of this step. What is grey does not matter yet."), scene.Centre, widget.Body,
		u.Theme.Soft)
	side := min(r.H-widget.Gap, tallestGoal)
	book.DrawGoal(&u.Scene, scene.Around(r.Centre(), side, side), number)
}
