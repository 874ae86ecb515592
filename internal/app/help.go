package app

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// help lists every control, from the same table that carries them out.
func (a *App) help() {
	u := &a.ui
	// The chapters fill the left column as far as half of all the lines.
	chapters := a.screens[a.tab].controls(a)
	height := func(chapters []chapter) (h float64) {
		for _, c := range chapters {
			h += 34 + 26*float64(len(c.bindings))
		}
		return h
	}
	split := 1
	for split+1 < len(chapters) && height(chapters[:split]) < height(chapters[split+1:]) {
		split++
	}
	r := a.dialog("Controls", 1040, max(height(chapters[:split]), height(chapters[split:]))+104)
	u.Caption("Each ring is a layer of the cube, and each dot is a sticker, where the rings of its two layers cross.",
		r.CutBottom(20, 0), scene.Left, widget.Body, u.Theme.Soft)
	columns := [2]scene.Rect{r.Cell(0, 2, 0, 1, 28), r.Cell(1, 2, 0, 1, 28)}
	for i, chapter := range chapters {
		column := &columns[min(i/split, 1)]
		u.Caption(chapter.title, column.CutTop(24, 2), scene.Left, widget.Heading, u.Theme.Accent)
		for _, b := range chapter.bindings {
			row := column.CutTop(22, 4)
			caps := row.CutLeft(200, 0)
			for _, key := range b.keys {
				if a.onStage() && a.choices.Keys == "cstimer" && len(key) == 1 && csTimerKeys[strings.ToUpper(key)] != (cube.Move{}) {
					continue // it turns the cube instead
				}
				keycap := caps.CutLeft(widget.Small.Width(key)+14, 5)
				u.Box(keycap, 5, u.Theme.Control)
				u.Text(key, keycap.Centre(), scene.Centre, widget.Small, u.Theme.Text)
			}
			u.Caption(b.what, row, scene.Left, widget.Body, u.Theme.Text)
		}
		column.CutTop(8, 0)
	}
}
