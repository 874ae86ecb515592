package app

import (
	"ringcube/internal/scene"
	"ringcube/internal/widget"
)

// help lists every control, from the same table that carries them out.
func (a *App) help() {
	u := &a.ui
	if u.Backdrop(0.6) {
		a.popup = nil
	}
	// The chapters fill the left column as far as half of all the lines.
	chapters := a.screens[a.tab].controls(a)
	height := func(chapters []chapter) (h float64) {
		for _, c := range chapters {
			h += 38 + 28*float64(len(c.bindings))
		}
		return h
	}
	split := 1
	for split+1 < len(chapters) && height(chapters[:split]) < height(chapters[split+1:]) {
		split++
	}
	card := scene.Around(u.Bounds.Centre(), 1020, max(height(chapters[:split]), height(chapters[split:]))+112)
	u.Card(card)
	r := card.Inset(28, 22)
	top := r.CutTop(30, 12)
	if u.Button(top.CutRight(30, 0), widget.Control{Target: widget.Named("close"), Icon: widget.Cross, Tip: "Close (Esc)"}) {
		a.popup = nil
	}
	u.Caption("Controls", top, scene.Left, widget.Title, u.Theme.Text)
	u.Caption("Each ring is a layer of the cube, and each dot is a sticker, where the rings of its two layers cross.",
		r.CutBottom(20, 0), scene.Left, widget.Body, u.Theme.Soft)
	columns := [2]scene.Rect{r.Cell(0, 2, 0, 1, 28), r.Cell(1, 2, 0, 1, 28)}
	for i, chapter := range chapters {
		column := &columns[min(i/split, 1)]
		u.Caption(chapter.title, column.CutTop(26, 2), scene.Left, widget.Heading, u.Theme.Accent)
		for _, b := range chapter.bindings {
			row := column.CutTop(24, 4)
			caps := row.CutLeft(184, 0)
			for _, key := range b.keys {
				keycap := caps.CutLeft(widget.Small.Width(key)+14, 5)
				u.Box(keycap, 5, u.Theme.Panel)
				u.Text(key, keycap.Centre(), scene.Centre, widget.Small, u.Theme.Text)
			}
			u.Caption(b.what, row, scene.Left, widget.Body, u.Theme.Text)
		}
		column.CutTop(10, 0)
	}
}
