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

// labelledRow cuts a row from the top of r, writes its label, and returns the room beside that.
func labelledRow(u *widget.UI, r *scene.Rect, label text.Phrase) scene.Rect {
	row := r.CutTop(widget.ButtonRow, widget.Gap)
	u.Caption(text.Say(label), row.CutLeft(labelWidth(), 0), scene.Left, widget.Body, u.Theme.Soft)
	return row
}

// choose draws a button for each name, and returns the index of the one that is chosen now.
func choose(u *widget.UI, row scene.Rect, id widget.ID, chosen int, names ...text.Phrase) int {
	picked := chosen
	for i, name := range names {
		button := widget.Labelled(id, name, "").At(i).As(widget.Switch(i == chosen))
		if u.ButtonLeft(&row, button) {
			picked = i
		}
	}
	return picked
}
