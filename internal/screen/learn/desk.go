package learn

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls under the step's cube.
const (
	restartID   widget.ID = "restart"
	undoID      widget.ID = "undo"
	sequenceID  widget.ID = "sequence"
	narrationID widget.ID = "narration"
)

// The desk has three rows: the turns on offer or the narration, the strip of moves, and the buttons.
const (
	deskHeight = panel.StripHeight + 2*(widget.ButtonRow+widget.Tight)
	turnWidth  = 44  // notation is the same in every language
	paceWidth  = 220 // the slider, with its words on either side
)

const waitingWords text.Phrase = "Answer the question, and they will move."

func (b *bench) draw(page scene.Rect) {
	u := b.kit.UI
	if b.step.Factors != nil {
		b.drawFactors(page.CutRight(page.W/2, widget.Gap))
	} else if b.hasDesk() {
		b.drawDesk(u.Panel(page.CutBottom(widget.PanelHeight(deskHeight), widget.Gap), ""))
	}
	if b.step.Show["screwdriver"] {
		b.screwdriver.showNextTool(u, b.views.Player)
		tools := page.CutBottom(widget.PanelHeight(screwdriverHeight), widget.Gap)
		b.screwdriver.draw(b.kit, u.Panel(tools, ""), b.views.Player)
	}
	if b.step.Show["square"] && b.step.Show["table"] {
		b.drawTable(page.CutRight(page.W/2, widget.Gap))
	}
	if b.step.Show["square"] {
		b.views.DrawSquare(page)
	} else {
		b.views.Draw(page)
	}
}

// hasDesk reports whether there are moves to watch or to make. A question that plays none needs no desk.
func (b *bench) hasDesk() bool {
	c := b.step.Challenge
	return b.watched() || c == nil || c.Question == nil
}

// drawDesk draws a small timeline, with its transport or else the turns on offer.
func (b *bench) drawDesk(r scene.Rect) {
	u, p := b.kit.UI, b.views.Player
	bottom := r.CutBottom(widget.ButtonRow, widget.Tight)
	top := r.CutTop(widget.ButtonRow, widget.Tight)
	if len(p.Timeline().Moves) > 0 {
		b.strip.Draw(b.kit, r, p)
	}
	if b.waiting {
		p.Seek(0)
		u.Caption(text.Say(waitingWords), bottom, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	if b.watched() {
		b.drawNarration(top)
		panel.PaceSlider(u, bottom.CutRight(paceWidth, widget.Gap), p)
		panel.Transport(u, bottom.CutLeft(panel.TransportWidth(), 0), p)
	} else {
		b.drawTurns(top)
		b.drawAttempt(bottom)
	}
}

// drawNarration has room for two lines, which reach a little beyond the row.
func (b *bench) drawNarration(row scene.Rect) {
	twoLines := scene.Around(row.Centre(), row.W, 2*widget.Small.Leading())
	b.kit.UI.ScrollingText(twoLines, &b.scroll, narrationID, b.narration(), widget.Small)
}

// drawAttempt says what has been done so far, and offers to take it back.
func (b *bench) drawAttempt(row scene.Rect) {
	u := b.kit.UI
	widget.ActRight(u, &row, b.attemptActions()...)
	if b.step.Show["square"] {
		u.LabelLeft(&row, b.soFar(), widget.Body, u.Theme.Soft)
		return
	}
	const fieldShare = 0.42
	b.drawSequenceField(row.CutLeft(fieldShare*row.W, widget.Gap))
	soFar := b.soFar()
	u.LabelLeft(&row, soFar, widget.Shrunken(widget.Body, soFar, row.W-1), u.Theme.Soft)
}

func (b *bench) attemptActions() []widget.Action {
	p := b.views.Player
	return []widget.Action{
		{Control: widget.Labelled(undoID, "Undo", "Ctrl+Z").If(p.CanUndo()), Do: p.Undo},
		{Control: widget.Labelled(restartID, "Start again", "Ctrl+0"), Do: b.restart},
	}
}

func (b *bench) drawSequenceField(r scene.Rect) {
	if u := b.kit.UI; u.Field(r, &b.sequence) {
		u.Blur()
		b.playTyped()
	}
}

func (b *bench) turnsOnOffer() cube.Moves {
	if b.step.Pad == nil {
		return panel.FaceTurns
	}
	return b.step.Pad
}

func (b *bench) narration() string {
	p := b.views.Player
	if b.step.Show["square"] {
		return "" // it has no faces to name
	}
	if step := p.CurrentStep(); step != nil {
		return b.kit.Scheme.StepWords(p.Timeline(), step)
	}
	return b.narrator.Words(b.kit, p)
}

// drawTurns offers each of the step's turns beside its inverse.
func (b *bench) drawTurns(row scene.Rect) {
	for _, turn := range b.turnsOnOffer() {
		for _, m := range bothWays(turn) {
			if b.kit.UI.Button(row.CutLeft(turnWidth, widget.Tight), panel.TurnButton(m)) {
				b.views.Turn(m)
			}
		}
		row.CutLeft(0, widget.Gap-widget.Tight)
	}
}

// bothWays returns a turn and its inverse, unless it is its own.
func bothWays(turn cube.Move) cube.Moves {
	if turn.Turns()%2 == 0 {
		return cube.Moves{turn}
	}
	return cube.Moves{turn, turn.Times(-1)}
}

// soFar says what the turns made have added up to.
func (b *bench) soFar() string {
	attempt := b.attempt()
	if len(attempt.Moves) == 0 {
		return ""
	}
	moves := panel.Length(attempt.Moves)
	order := text.Digits(algebra.Order(attempt.Effect()))
	if b.step.Show["square"] {
		return text.Say("So far: %d moves, of order %v", moves, order)
	}
	moved := algebra.Moved(attempt.Effect()).Len()
	return text.Say("So far: %d moves, of order %v; %d stickers moved", moves, order, moved)
}
