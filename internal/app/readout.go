package app

import (
	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/rings"
)

// readouts names the hovered and the pinned sticker in the corners of the large view.
func (a *App) readouts(r scene.Rect, f cube.Frame) {
	u, p := &a.ui, &a.stage.pointer
	const line = 19
	r = r.CutBottom(3*line, 0)
	left, right := r.CutLeft(r.W/2, 0), r
	if p.hovered.set {
		u.Box(scene.Rect{X: left.X, Y: left.Y, W: 136, H: left.H}.Inset(-6, -3), 8, u.Theme.Panel.Fade(0.9))
		place := a.nameSticker(left.CutTop(line, 0), scene.Left, p.hovered.home, f)
		row := left.CutTop(line, 0)
		row.CutLeft(u.Caption(pieceWords(p.hovered.home)+", rings ", row, scene.Left, widget.Small, u.Theme.Soft), 0)
		for i, ring := range rings.Through(place) {
			letter := view.RingTurn(view.RingIndex(ring.Axis, ring.Layer)).String()
			row.CutLeft(u.Caption(letter, row, scene.Left, scene.Font{Size: 13, Weight: scene.Bold}, u.Theme.Bands[i]), 5)
		}
		u.Caption("Ctrl+click pins it", left, scene.Left, widget.Small, u.Theme.Soft)
	} else if _, level, _, _ := descentAt(a.player); level > 0 {
		left = left.CutBottom(line, 0)
		view.Padlock(&u.Scene, left.CutLeft(10, 6).Centre(), 11, u.Theme.Soft)
		u.Caption("half turns only", left, scene.Left, widget.Small, u.Theme.Soft)
	} else if len(a.player.Timeline().Moves) == 0 && a.tab == playTab {
		left.CutTop(line, 0)
		u.Caption("Click a face to turn it,", left.CutTop(line, 0), scene.Left, widget.Small, u.Theme.Soft)
		u.Caption("or drag a sticker.", left, scene.Left, widget.Small, u.Theme.Soft)
	}
	if p.pinned.set {
		right.CutTop(8, 0)
		a.nameSticker(right.CutTop(line, 4), scene.Right, p.pinned.home, f)
		right.W += 6
		if u.Button(right.CutRight(78, 0), widget.Control{Label: "Unpin", Style: widget.Chosen, Tip: "Stop following this sticker (P)"}) {
			p.pinned = maybe{}
		}
	}
}

// nameSticker writes where a sticker is and where it belongs, and returns the first.
func (a *App) nameSticker(r scene.Rect, align scene.Align, home cube.Sticker, f cube.Frame) cube.Sticker {
	u, place := &a.ui, view.Nearest(f.State.Where(home), f)
	text := "At " + place.String() + ", home " + home.String()
	width := 18 + widget.Strong.Width(text)
	r.X += (r.W - width) * float64(align)
	u.Disc(scene.Pt(r.X+6, r.Centre().Y), 6, a.stage.look.Fill[home])
	u.Text(text, scene.Pt(r.X+18, r.Centre().Y), scene.Left, widget.Strong, u.Theme.Text)
	return place
}
