package mycube

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls for trying a case alone.
const (
	hintID   widget.ID = "tutor.hint"
	choiceID widget.ID = "tutor.choice"
)

// A hint is how much of a case has been told.
type hint int

const (
	noHint hint = iota
	whichPiece
	whichCase
	whichMoves
)

// hintLabels offer the next hint.
var hintLabels = [...]text.Phrase{"Hint: which piece?", "Hint: which case?", "Hint: which moves?"}

// given returns the hints that the user has had for the case in hand.
func (t *tutor) given() hint {
	if t.hinted != t.guide.done() {
		return noHint
	}
	return t.hints
}

// shows reports whether something is in sight. Once a case's moves have begun, all of it is.
func (t *tutor) shows(what hint) bool {
	g := t.guide
	step := g.line().StepAt(g.done())
	if t.atGoal(g.done()) {
		return false
	}
	return !t.trying || step == nil || step.Rule == "" || g.player.Cursor() > float64(step.First) || t.given() >= what
}

func (t *tutor) hidesMoves() bool { return !t.atGoal(t.guide.done()) && !t.shows(whichMoves) }

func (t *tutor) hint() {
	if t.hidesMoves() {
		t.hints, t.hinted = t.given()+1, t.guide.done()
	}
}

// drawHints draws as much of a case as has been asked for, and returns its height.
func (t *tutor) drawHints(r scene.Rect, c rules.Case) float64 {
	u, book := t.guide.kit.UI, t.primer()
	top := r.Y
	if t.shows(whichCase) {
		t.drawRule(&r, c, 0)
		return r.Y - top
	}
	step := rules.Steps[c.Step]
	u.TextTop(&r, text.Say("Your turn"), scene.Left, widget.Title, u.Theme.Text)
	task := text.Say("Find one of these cases on your cube, and follow its rule. Click a picture to read the rules.")
	u.TextTop(&r, task, scene.Left, widget.Lead, u.Theme.Text)
	const mostRules, tallestPicture = 4, 130
	side := min(r.W/mostRules-widget.Wide, tallestPicture)
	row := r.CutTop(side+3*widget.TextRow, widget.Gap)
	for i, rule := range step.Rules {
		cell := row.Cell(i, len(step.Rules), 0, 1, widget.Tight)
		if u.Button(cell, widget.Control{ID: rulesID, Index: i + 1, Style: widget.Bare, NoTab: true}) {
			t.openRules()
		}
		cell = cell.Inset(widget.Tight, widget.Gap)
		book.DrawRule(&u.Scene, scene.Around(cell.CutTop(side, widget.Tight).Centre(), side, side), rule)
		u.Paragraph(text.Say(rule.Name), cell, scene.Centre, widget.Small, u.Theme.Text)
	}
	if t.shows(whichPiece) {
		u.TextTop(&r, t.pieceWords(c), scene.Left, widget.LeadStrong, u.Theme.Accent)
	}
	return r.Y - top
}

// choices returns what the user may have done by the rules: only the guide's own case, once a hint has named its piece.
func (t *tutor) choices() []rules.Case {
	line, done := t.guide.line(), t.guide.done()
	planned, _ := caseOf(line, line.StepAt(done))
	choices := rules.Choices(line.At(done))
	if len(choices) == 0 || t.shows(whichPiece) && !rules.Steps[planned.Step].OnTop {
		return []rules.Case{planned}
	}
	return choices
}

// drawChoices asks what the user has done, at the bottom of r. The screen must know, to go on showing their cube.
func (t *tutor) drawChoices(r *scene.Rect, goOnFrom func(cube.State)) {
	g, u := t.guide, t.guide.kit.UI
	line, before := g.line(), g.line().At(g.done())
	choices := t.choices()
	onTop := rules.Steps[choices[0].Step].OnTop
	row := r.CutBottom(widget.LargeButton, widget.Tight)
	switch {
	case len(choices) == 1:
		u.TextBottom(r, text.Say("When you have done it, "+
			"check that your cube matches the next picture."), scene.Left, widget.Strong, u.Theme.Text)
	case onTop:
		u.TextBottom(r, text.Say("When you have done it: which centre faces you?"), scene.Left, widget.Strong,
			u.Theme.Text)
	default:
		u.TextBottom(r, text.Say("When you have done it: which piece did you take?"), scene.Left, widget.Strong,
			u.Theme.Text)
	}
	planned, _ := caseOf(line, line.StepAt(g.done()))
	for i, c := range choices {
		after := before.Apply(c.Moves()...)
		label := g.kit.Scheme.PieceColours(c.Placing, line.Colours).String()
		if len(choices) == 1 {
			label = text.Say("I have done it")
		} else if onTop {
			label = text.Say(g.kit.Scheme.Names[line.Colours[after.At(algebra.CentreOf(cube.F)).Face()]])
		}
		button := widget.Control{ID: choiceID, Index: i, Label: text.Capital(label), Style: widget.Primary}
		switch {
		case !u.Button(row.Cell(i, len(choices), 0, 1, widget.Tight), button):
		case slices.Equal(c.Moves(), planned.Moves()):
			t.finishCase()
		default:
			goOnFrom(after)
		}
	}
}
