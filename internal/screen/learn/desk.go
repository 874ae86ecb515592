package learn

import (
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
	narrationID widget.ID = "narration"
)

func (b *bench) draw(page scene.Rect) {
	u := b.kit.UI
	b.drawDesk(u.Panel(page.CutBottom(158, widget.Gap), ""))
	if b.step.Show["screwdriver"] {
		b.screwdriver.draw(u, u.Panel(page.CutBottom(96, widget.Gap), ""), b.views.Player)
	}
	if b.step.Show["square"] {
		b.views.DrawSquare(page)
	} else {
		b.views.Draw(page)
	}
}

// drawDesk draws a small timeline, with its transport or else the turns on offer.
func (b *bench) drawDesk(r scene.Rect) {
	u, p := b.kit.UI, b.views.Player
	controls := r.CutBottom(30, 6)
	top := r.CutTop(30, 6)
	if len(p.Timeline().Moves) > 0 {
		b.strip.Draw(b.kit, r, p)
	}
	if b.watched() {
		u.ScrollingText(top.Inset(0, -4), &b.scroll, narrationID, b.narration(), widget.Small)
		panel.PaceSlider(u, controls.CutRight(220, 12), p)
		panel.Transport(u, controls.CutLeft(panel.TransportWidth(), 0), p)
		return
	}
	b.drawTurns(top)
	if u.Button(controls.CutRight(96, 5), widget.Labelled(restartID, "Start again", "Ctrl+0")) {
		b.restart()
	}
	if u.Button(controls.CutRight(58, 12), widget.Labelled(undoID, "Undo", "Ctrl+Z").If(p.CanUndo())) {
		p.Undo()
	}
	u.Caption(b.soFar(), controls, scene.Left, widget.Body, u.Theme.Soft)
}

func (b *bench) narration() string {
	p := b.views.Player
	if b.step.Show["square"] {
		return "" // it has no faces to name
	}
	if step := p.CurrentStep(); step != nil {
		return b.kit.Scheme.StepWords(step, p.Timeline().Colours)
	}
	return b.narrator.Words(b.kit, p)
}

// drawTurns offers each of the step's turns, and its inverse.
func (b *bench) drawTurns(r scene.Rect) {
	turns := b.step.Pad
	if turns == nil {
		turns = panel.FaceTurns
	}
	for _, turn := range turns {
		for _, times := range [...]int{1, -1} {
			m := turn.Times(times)
			if times < 0 && m.Turns()%2 == 0 { // a half turn is its own inverse
				break
			}
			if b.kit.UI.Button(r.CutLeft(44, 4), panel.TurnButton(m)) {
				b.views.Turn(m)
			}
		}
		r.CutLeft(6, 0)
	}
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
	return text.Say("So far: %d moves, of order %v, moving %d stickers", moves, order, moved)
}
