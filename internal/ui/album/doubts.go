package album

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/scan"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func (a *Album) writeDoubts(r *scene.Rect, result *scan.Result) {
	if len(result.Doubts) == 0 {
		return
	}
	a.say(r, text.Say("%d stickers to check", len(result.Doubts)), a.kit.UI.Theme.Text,
		text.Say("Look at each ringed sticker, on your cube if need be, and click its colour."))
	for i, d := range result.Doubts {
		a.writeDoubt(r, i, d, result.Names[d.Photo])
	}
}

// writeDoubt shows a sticker on its face, as photographed, above the colours that it could be.
func (a *Album) writeDoubt(r *scene.Rect, n int, d scan.Doubt, centre cube.Face) {
	const side = 84
	u := a.kit.UI
	s := a.shots[d.Photo]
	names := a.kit.Scheme.Names
	row := r.CutTop(side, widget.Tight)
	crop := row.CutLeft(side, widget.Gap)
	u.Picture(crop, s.straight)
	cell := crop.Cell(d.Column()-1, scan.PerRow, d.Row()-1, scan.PerRow, 0)
	ring(u, cell.Centre(), cell.W/2+widget.Hair)
	question := text.Say("Is it %v, or %v?", names[d.Given], names[d.Or])
	u.TextTop(&row, question, scene.Left, widget.Strong, u.Theme.Text)
	where := text.Say("It is on the face with the %v centre.", names[centre])
	u.TextTop(&row, where, scene.Left, widget.Small, u.Theme.Soft)

	row = r.CutTop(u.ButtonRow, widget.Pad)
	for i, colour := range algebra.Faces {
		at := row.Cell(i, len(algebra.Faces), 0, 1, widget.Tight)
		button := widget.Control{ID: SettleID, Tip: text.Capital(text.Say(names[colour]))}.At(n*len(algebra.Faces) + i)
		if u.Button(at, button.Styled(widget.Primary, colour == d.Given)) {
			a.settle(d.Cell, colour)
		}
		panel.Patch(u, at.Inset(widget.Tight, widget.Tight), u.Theme.Stickers[colour])
	}
}

// settle takes the user's word for the colour of a sticker.
func (a *Album) settle(cell scan.Cell, colour cube.Face) {
	like := slices.Index(a.result.Names, colour)
	a.answers = append(a.answers, answer{a.shots[cell.Photo], a.shots[like], cell.Sticker})
	a.read()
}

func (a *Album) unsettle() {
	a.answers = a.answers[:len(a.answers)-1]
	a.read()
}
