package app

import (
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// dialog draws a card over the screen, and returns the room inside it.
func (a *App) dialog(title string, w, h float64) scene.Rect {
	u := &a.ui
	if u.Backdrop(0.55) {
		a.popup = nil
	}
	card := scene.Around(u.Bounds.Centre(), w, h)
	u.Card(card)
	u.Box(card.Inset(1, 1), 9, u.Theme.Panel)
	r := card.Inset(28, 22)
	top := r.CutTop(30, 12)
	if u.Button(top.CutRight(30, 0), widget.Control{Target: widget.Named("close"), Icon: widget.Cross, Tip: "Close (Esc)"}) {
		a.popup = nil
	}
	u.Caption(title, top, scene.Left, widget.Title, u.Theme.Text)
	return r
}

// option draws a labelled row of buttons, and returns the one chosen.
func (a *App) option(r *scene.Rect, label string, chosen int, names ...string) int {
	u, row := &a.ui, r.CutTop(32, 12)
	u.Caption(label, row.CutLeft(96, 0), scene.Left, widget.Body, u.Theme.Soft)
	for i, name := range names {
		button := widget.Control{Target: scene.Target{Name: label, Index: i}, Label: name, Style: widget.Switch(i == chosen)}
		if u.Button(row.CutLeft(button.Width(), 6), button) {
			return i
		}
	}
	return chosen
}

// extrasMenu is the menu at the right of the top bar.
func (a *App) extrasMenu(under scene.Rect) {
	picked, done := a.ui.Menu(under, "extra", []widget.Item{
		{Label: "Export and copy", Detail: "Pictures, an animation, a sheet to print, a link", Aside: "Ctrl+E"},
		{Label: "Classroom", Detail: "Full screen and large type; on Play, only the views", Aside: "F11"},
		{Label: "Settings", Detail: "Theme, colours, keys, motion", Aside: "Ctrl+P"},
	}, -1)
	if done {
		a.popup = nil
	}
	if picked >= 0 {
		a.extra(picked)
	}
}

func (a *App) extra(which int) {
	switch a.ui.Focus = (scene.Target{}); which {
	case 0:
		a.popup = (*App).exportDialog
	case 1:
		a.classroom = !a.classroom
	default:
		a.popup = (*App).settingsDialog
	}
}
