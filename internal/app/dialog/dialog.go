// Package dialog has the dialogs that can be opened over any screen: help, settings and export.
package dialog

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The settings and the export are forms: rows of controls beside a column of labels.
const (
	formWidth = 664
	formRow   = widget.ButtonRow + widget.Gap
)

func labelWidth() float64 {
	widest := widget.Widest(widget.Body,
		"Language", "Theme", "Motion", "Keys", "Colours", "Views", "Folder", "Save", "Copy")
	return widest + widget.Wide
}

// labelled writes a label at the left of r, or on a phone at its top, and lets draw cut the controls off the rest.
func labelled(u *widget.UI, r *scene.Rect, label text.Phrase, draw func(*scene.Rect)) {
	if u.Compact {
		u.TextTop(r, text.Say(label), scene.Left, widget.Body, u.Theme.Soft)
		draw(r)
		return
	}
	rest := *r
	margin := rest.CutLeft(labelWidth(), 0)
	u.Caption(text.Say(label), margin.CutTop(widget.ButtonRow, 0), scene.Left, widget.Body, u.Theme.Soft)
	draw(&rest)
	r.CutTop(rest.Y-r.Y, 0)
}

// offer draws some buttons with a label.
func offer(u *widget.UI, r *scene.Rect, label text.Phrase, actions ...widget.Action) {
	labelled(u, r, label, func(r *scene.Rect) { widget.RowOfActions(u, r, actions...) })
}

// choose draws a button for each name, and returns the index of the one that is chosen now.
func choose(u *widget.UI, r *scene.Rect, label text.Phrase, id widget.ID, chosen int, names ...text.Phrase) int {
	picked := chosen
	actions := make([]widget.Action, len(names))
	for i, name := range names {
		actions[i].Control = widget.Labelled(id, name, "").At(i).As(widget.Switch(i == chosen))
		actions[i].Do = func() { picked = i }
	}
	offer(u, r, label, actions...)
	return picked
}
