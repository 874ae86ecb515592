package panel

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
	"ringcube/rings"
)

const readoutLabelSize = 11

var pieceNames = [...]text.Phrase{
	algebra.Centre: "centre %s",
	algebra.Edge:   "edge %s",
	algebra.Corner: "corner %s",
}

// readoutPane returns the view beside whose heading the readout goes: the flat one pointed at, or else the last.
func (v *Views) readoutPane(shown []*pane) *pane {
	for _, p := range shown {
		if p.Name == v.kit.UI.Hot.Name && !p.Orbits && v.pointer.hovered.set {
			return p
		}
	}
	return shown[len(shown)-1]
}

// drawReadout says one thing in a row: what is pointed at, or else what is pinned, or else what can be done.
func (v *Views) drawReadout(row scene.Rect, f cube.Frame) {
	u, p := v.kit.UI, &v.pointer
	defer u.MarkFigure(u.MarkFigure(false))
	descent, _ := v.Player.CurrentDescent()
	switch {
	case v.kit.Cue.Veiled: // the names might be the answer
	case u.Compact:
		v.tipHovered(f)
	case p.hovered.set:
		v.nameSticker(&row, p.hovered.home, f)
		sayIfRoom(u, row, v.aboutHovered(f), u.Theme.Text)
	case p.hint != cube.Move{} && p.offered == cube.Move{}:
		sayIfRoom(u, row, text.Say("A click turns %v", p.hint.String()), u.Theme.Text)
	case p.pinned.set:
		v.nameSticker(&row, p.pinned.home, f)
	case v.Wheels && v.enlarged == nil && f.Move != cube.Move{} && !v.Player.Moving():
		sayIfRoom(u, row, text.Say("Point at a wheel to follow one cycle"), u.Theme.Soft)
	case descent.From > 0:
		view.Padlock(&u.Scene, row.CutLeft(lockSize, widget.Tight).Centre(), lockSize, u.Theme.Soft)
		sayIfRoom(u, row, text.Say("half turns only"), u.Theme.Soft)
	case v.Pick != nil:
		sayIfRoom(u, row, text.Say("Click the pieces that matter"), u.Theme.Soft)
	case len(v.Player.Timeline().Moves) == 0 && v.Arrangeable:
		sayIfRoom(u, row, text.Say("Click a dot to turn its face, or drag it along a ring"), u.Theme.Soft)
	}
}

// tipHovered names a sticker that is under a finger, where there is no row to do so.
func (v *Views) tipHovered(f cube.Frame) {
	u, hovered := v.kit.UI, v.pointer.hovered
	if !hovered.set {
		return
	}
	place := view.Nearest(f.State.Where(hovered.home), f)
	words := text.Say("Sticker %v, at place %v\n%s", hovered.home.String(), place.String(), v.aboutHovered(f))
	u.Tip(u.Hot, scene.Around(u.Event.At, widget.FingerRow, widget.FingerRow), strings.TrimSpace(words))
}

// sayIfRoom leaves out a remark rather than cut it short.
func sayIfRoom(u *widget.UI, row scene.Rect, remark string, ink scene.Colour) {
	if widget.Small.Width(remark) <= row.W {
		u.Caption(remark, row, scene.Left, widget.Small, ink)
	}
}

func (v *Views) aboutHovered(f cube.Frame) string {
	home := v.pointer.hovered.home
	switch {
	case v.Emphasis.Piece:
		name := ""
		for _, s := range home.Piece() {
			name += s.Face().String()
		}
		return text.Say(pieceNames[algebra.KindOf(home)], name)
	case v.Emphasis.Crossing:
		through := rings.Through(view.Nearest(f.State.Where(home), f))
		letter := func(r rings.Ring) string { return view.RingTurn(view.RingIndex(r.Axis, r.Layer)).String() }
		return text.Say("rings %v and %v", letter(through[0]), letter(through[1]))
	case v.pointer.hint != cube.Move{}:
		return text.Say("A click turns %v", v.pointer.hint.String())
	}
	return ""
}

// nameSticker labels a sticker and the place that it is at, and cuts them off the left of a row.
func (v *Views) nameSticker(row *scene.Rect, home cube.Sticker, f cube.Frame) {
	u := v.kit.UI
	label := func(what text.Phrase, width float64) scene.Point {
		row.CutLeft(u.Caption(text.Say(what), *row, scene.Left, widget.Small, u.Theme.Soft), widget.Tight)
		return row.CutLeft(width*readoutLabelSize, widget.Gap).Centre()
	}
	v.look.StickerLabel(&u.Scene, label("label::sticker", view.StickerLabelWidth), readoutLabelSize, home)
	place := view.Nearest(f.State.Where(home), f)
	view.PlaceLabel(&u.Scene, label("label::place", view.PlaceLabelWidth), readoutLabelSize, place, u.Theme.Text)
}
