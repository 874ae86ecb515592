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

// writeDoubt asks about one sticker at a time, since an answer often settles others.
func (a *Album) writeDoubt(r *scene.Rect, result *scan.Result) {
	const side = 108
	u := a.kit.UI
	d := result.Doubts[0]
	names := a.kit.Scheme.Names
	a.say(r, text.Say("%d stickers to check", len(result.Doubts)), u.Theme.Text)
	row := r.CutTop(side, widget.Gap)
	crop := row.CutLeft(side, widget.Gap)
	u.Picture(crop, a.shots[d.Photo].straight)
	cell := crop.Cell(d.Column()-1, scan.PerRow, d.Row()-1, scan.PerRow, 0)
	ring(u, cell.Centre(), cell.W/2+widget.Hair, u.Theme.Accent)
	u.TextTop(&row, text.Say("What colour is the ringed sticker?"), scene.Left, widget.Strong, u.Theme.Text)
	where := text.Say("It is on the face with the %v centre.", names[result.Names[d.Photo]])
	u.TextTop(&row, where, scene.Left, widget.Body, u.Theme.Text)

	likely := []cube.Face{min(d.Given, d.Or), max(d.Given, d.Or)} // so that the order is no hint
	isLikely := func(f cube.Face) bool { return slices.Contains(likely, f) }
	a.offerColours(r.CutTop(widget.LargeButton, widget.Tight), d.Cell, likely, true)
	others := slices.DeleteFunc(slices.Clone(algebra.Faces[:]), isLikely)
	a.offerColours(r.CutTop(u.ButtonRow, widget.Gap), d.Cell, others, false)
}

func (a *Album) offerColours(row scene.Rect, cell scan.Cell, colours []cube.Face, named bool) {
	u := a.kit.UI
	for i, colour := range colours {
		at := row.Cell(i, len(colours), 0, 1, widget.Tight)
		name := text.Capital(text.Say(a.kit.Scheme.Names[colour]))
		button := widget.Control{ID: SettleID, Index: int(colour)}
		if !named {
			button.Tip = name
		}
		if u.Button(at, button) {
			a.settle(cell, colour)
		}
		at = at.Inset(widget.Gap, widget.Tight+widget.Hair)
		if named {
			panel.Patch(u, at.CutLeft(at.H, widget.Gap), u.Theme.Stickers[colour])
			u.Caption(name, at, scene.Left, widget.Strong, u.Theme.Text)
		} else {
			panel.Patch(u, scene.Around(at.Centre(), at.H, at.H), u.Theme.Stickers[colour])
		}
	}
}

// writeAnswer says what the user said last, so that a slip is seen.
func (a *Album) writeAnswer(r *scene.Rect) {
	if len(a.answers) == 0 {
		return
	}
	colour := a.kit.Scheme.Names[a.answers[len(a.answers)-1].colour]
	undo := widget.Control{ID: UnsettleID, Label: text.Say("Undo my answer “%v”", colour), Tip: "Ctrl+Z"}
	widget.FlowActions(a.kit.UI, r, widget.Action{Control: undo, Do: a.Unsettle})
}

// settle takes the user's word for the colour of a sticker.
func (a *Album) settle(cell scan.Cell, colour cube.Face) {
	like := a.shots[slices.Index(a.result.Names, colour)]
	a.answers = append(a.answers, answer{a.shots[cell.Photo], like, cell.Sticker, colour})
	a.read()
}

// Unsettle takes back the last answer, if there is one.
func (a *Album) Unsettle() {
	if len(a.answers) > 0 {
		a.answers = a.answers[:len(a.answers)-1]
		a.read()
	}
}
