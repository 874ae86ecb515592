package play

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// openChanger offers every move in place of one, in a card beside r.
func (s *playScreen) openChanger(move int, r scene.Rect) {
	const keyWidth = 38
	u, line := s.env.UI, s.player.Timeline()
	if line.Source.Faulty {
		return
	}
	s.player.Show(move)
	choose := func(to ...cube.Move) {
		u.Popup = nil
		s.changeMove(move, to...)
	}
	title := func() string { return text.Say("Change move %d, %v, to", move+1, line.Moves[move].String()) }
	remove := widget.Action{Control: widget.Labelled(deleteMoveID, "Delete it", "Delete").As(widget.Keycap)}
	remove.Do = func() { choose() }
	pages := len(panel.PadPages)
	u.Popup = func() {
		keysHeight := float64(len(panel.PadRows)) * (u.ButtonRow + widget.Hair)
		switch {
		case s.player.Timeline() != line: // a solver has answered
			u.Popup = nil
		case u.Compact:
			widget.Form(u, title(), 0, 0, func(r *scene.Rect) {
				widget.FlowActions(u, r, remove)
				for page := range pages {
					drawChoices(u, r.CutTop(keysHeight, widget.Pad), page, line.Moves[move], choose)
				}
			})
		default:
			width := float64(pages)*(float64(len(panel.FaceTurns))*keyWidth+widget.Pad) - widget.Pad
			card := u.Floating(r, width, widget.ButtonRow+widget.Gap+keysHeight)
			top := card.CutTop(widget.ButtonRow, widget.Gap)
			widget.ActRight(u, &top, remove)
			u.Caption(title(), top, scene.Left, widget.Strong, u.Theme.Text)
			for page := range pages {
				drawChoices(u, card.Cell(page, pages, 0, 1, widget.Pad), page, line.Moves[move], choose)
			}
		}
	}
}

// drawChoices draws one page of the pad, with a move lit.
func drawChoices(u *widget.UI, r scene.Rect, page int, lit cube.Move, choose func(...cube.Move)) {
	moves := panel.PadPages[page].Moves
	for column, top := range moves {
		for row, times := range panel.PadRows {
			m := top.Times(times)
			key := panel.TurnButton(m).Styled(widget.Primary, m == lit)
			key.ID = changeToID
			if u.Button(r.Cell(column, len(moves), row, len(panel.PadRows), widget.Hair), key) {
				choose(m)
			}
		}
	}
}
