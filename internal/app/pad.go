package app

import (
	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// padPages are the moves of the pad's top row; the rows below are their inverses and squares.
var padPages = [...]struct {
	name  string
	moves cube.Moves
}{
	{"Faces", mustParse("U D R L F B")},
	{"Wide", mustParse("u d r l f b")},
	{"More", mustParse("M E S x y z")},
}

func mustParse(text string) cube.Moves {
	moves, err := cube.ParseMoves(text)
	if err != nil {
		panic(err)
	}
	return moves
}

func (a *App) drawPad(r scene.Rect) {
	u := &a.ui
	tabs := r.Inset(widget.Pad, 9)
	tabs = tabs.CutTop(24, 0)
	r = u.Panel(r, "TURN")
	for i := len(padPages) - 1; i >= 0; i-- {
		style := widget.Bare
		if i == a.pad {
			style = widget.Chosen
		}
		if u.Button(tabs.CutRight(54, 2), widget.Control{Label: padPages[i].name, Style: style}) {
			a.pad = i
		}
	}
	r.CutTop(6, 0)
	stripes, state, colours := r.CutTop(4, 6), a.player.Position(), a.palette(a.player.Timeline().Colours)
	r.H -= 3
	for col, m := range padPages[a.pad].moves {
		// The stripe is the colour of the face to look at.
		u.Box(stripes.Cell(col, 6, 0, 1, 5).Inset(-0.7, -0.7), 2.7, u.Theme.Edge)
		u.Box(stripes.Cell(col, 6, 0, 1, 5), 2, colours[state.At(m.Face().Sticker(5)).Face()])
		for row, times := range [3]int{1, -1, 2} {
			m, cell := m.Times(times), r.Cell(col, 6, row, 3, 5)
			button := widget.Control{Label: m.String(), Tip: a.moveTip(widget.Named(m.String()), m, state, a.player.Timeline().Colours)}
			if a.locked(m) {
				button.Style, button.Tip = widget.Bare, "This stage no longer uses this turn: it would undo the stages before."
			}
			if u.Button(cell, button) {
				a.turn(m)
			}
			if button.Style == widget.Bare {
				view.Padlock(&u.Scene, scene.Pt(cell.Right()-5, cell.Y+7), 9, u.Theme.Soft)
			}
			if u.Over(widget.Named(m.String())) {
				a.stage.pointer.buttonHint = m
			}
		}
	}
}
