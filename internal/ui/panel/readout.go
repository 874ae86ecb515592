package panel

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
	"ringcube/rings"
)

// UnpinID is that of the button that stops following a sticker.
const UnpinID widget.ID = "view.unpin"

const readoutLine = 19

// The letters of the two rings follow each of these, in their colours.
var pieceAndRings = [...]text.Phrase{
	algebra.Centre: "Centre %s, rings ",
	algebra.Edge:   "Edge %s, rings ",
	algebra.Corner: "Corner %s, rings ",
}

// drawReadouts names the hovered and the pinned sticker in the corners of the large view.
func (v *Views) drawReadouts(r scene.Rect, f cube.Frame) {
	u, p := v.kit.UI, &v.pointer
	right := r.CutBottom(3*readoutLine, 0)
	left := right.CutLeft(right.W/2, 0)
	descent, _ := v.Player.CurrentDescent()
	switch {
	case p.hovered.set:
		v.describeHovered(left, f)
	case descent.From > 0:
		row := left.CutBottom(readoutLine, 0)
		view.Padlock(&u.Scene, row.CutLeft(lockSize, widget.Tight).Centre(), lockSize, u.Theme.Soft)
		u.Caption(text.Say("half turns only"), row, scene.Left, widget.Small, u.Theme.Soft)
	case len(v.Player.Timeline().Moves) == 0 && v.Arrangeable:
		left.CutTop(readoutLine, 0)
		left.W = readoutWidth + widget.Gap
		invitation := text.Say("Click a face to turn it, or drag a sticker.")
		u.Paragraph(invitation, left, scene.Left, widget.Small, u.Theme.Soft)
	}
	if !p.pinned.set {
		return
	}
	right.CutTop(widget.Tight, 0)
	v.nameSticker(right.CutTop(readoutLine, widget.Tight), scene.Right, p.pinned.home, f)
	right.W += widget.Tight
	unpin := widget.Control{
		ID: UnpinID, Label: text.Say("Unpin"), Style: widget.Chosen, Tip: text.Say("Stop following this sticker (P)"),
	}
	if u.ButtonRight(&right, unpin) {
		p.pinned = optionalSticker{}
	}
}

func (v *Views) describeHovered(r scene.Rect, f cube.Frame) {
	u, home := v.kit.UI, v.pointer.hovered.home
	ground := scene.Rect{X: r.X, Y: r.Y, W: readoutWidth, H: r.H}.Inset(-widget.Gap, -widget.Hair)
	u.Box(ground, widget.ControlRadius, u.Theme.Panel.Fade(0.9))
	place := v.nameSticker(r.CutTop(readoutLine, 0), scene.Left, home, f)
	row := r.CutTop(readoutLine, 0)
	name := ""
	for _, s := range home.Piece() {
		name += s.Face().String()
	}
	piece := text.Say(pieceAndRings[algebra.KindOf(home)], name)
	row.CutLeft(u.Caption(piece, row, scene.Left, widget.Small, u.Theme.Soft), 0)
	bold := scene.Font{Size: widget.Small.Size, Weight: scene.Bold}
	for i, ring := range rings.Through(place) {
		letter := view.RingTurn(view.RingIndex(ring.Axis, ring.Layer)).String()
		row.CutLeft(u.Caption(letter, row, scene.Left, bold, u.Theme.Bands[i]), widget.Tight)
	}
	u.Caption(text.Say("Ctrl+click pins it"), r, scene.Left, widget.Small, u.Theme.Soft)
}

// nameSticker writes where a sticker is and where it belongs, and returns the first.
func (v *Views) nameSticker(r scene.Rect, align scene.Align, home cube.Sticker, f cube.Frame) cube.Sticker {
	u := v.kit.UI
	place := view.Nearest(f.State.Where(home), f)
	words := text.Say("At %v, home %v", place, home)
	const dot = 12
	width := dot + widget.Tight + widget.Strong.Width(words)
	r.X += (r.W - width) * float64(align)
	u.Disc(r.CutLeft(dot, widget.Tight).Centre(), dot/2, v.look.Fill[home])
	u.Text(words, scene.Pt(r.X, r.Centre().Y), scene.Left, widget.Strong, u.Theme.Text)
	return place
}
