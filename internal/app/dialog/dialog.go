// Package dialog has the dialogs that can be opened over any screen: help, settings and export.
package dialog

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const labelWidth = 96

// labelledRow cuts a row from the top of r, writes its label, and returns the room beside that.
func labelledRow(u *widget.UI, r *scene.Rect, label text.Phrase) scene.Rect {
	row := r.CutTop(32, 12)
	u.Caption(text.Say(label), row.CutLeft(labelWidth, 0), scene.Left, widget.Body, u.Theme.Soft)
	return row
}

// choose draws a button for each name, and returns the index of the one that is chosen now.
func choose(u *widget.UI, row scene.Rect, id widget.ID, chosen int, names ...text.Phrase) int {
	picked := chosen
	for i, name := range names {
		button := widget.Labelled(id, name, "").At(i).As(widget.Switch(i == chosen))
		if u.Button(row.CutLeft(button.Width(), 6), button) {
			picked = i
		}
	}
	return picked
}
