package dialog

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	helpWidth = 990
	keysWidth = 200
	helpRow   = widget.TextRow + 2*widget.Hair
)

func heightOf(chapters []widget.Chapter) (h float64) {
	for _, c := range chapters {
		h += helpRow*float64(1+len(c.Bindings)) + widget.Tight
	}
	return h
}

// Help lists every control, from the same table that carries them out.
func Help(u *widget.UI, chapters []widget.Chapter) {
	chapters = slices.Clone(chapters)
	for i := range chapters {
		chapters[i].Bindings = withinReach(u, chapters[i].Bindings)
	}
	if u.Compact {
		widget.Form(u, text.Say("Controls"), 0, 0, func(r *scene.Rect) { listChapters(u, r, chapters) })
		return
	}
	// The chapters fill the left column as far as half of all the lines.
	split := 1
	for split+1 < len(chapters) && heightOf(chapters[:split]) < heightOf(chapters[split+1:]) {
		split++
	}
	columns := [2][]widget.Chapter{chapters[:split], chapters[split:]}
	r := u.Dialog(text.Say("Controls"), helpWidth, max(heightOf(columns[0]), heightOf(columns[1]))+widget.TextRow)
	gist := text.Say("Each ring is a layer of the cube, and each dot is a sticker, " +
		"where the rings of its two layers cross.")
	u.Caption(gist, r.CutBottom(widget.TextRow, 0), scene.Left, widget.Body, u.Theme.Soft)
	for i, own := range columns {
		column := r.Cell(i, len(columns), 0, 1, widget.Wide)
		for _, chapter := range own {
			u.Caption(text.Say(chapter.Title), column.CutTop(helpRow, 0), scene.Left, widget.Heading, u.Theme.Accent)
			for _, b := range chapter.Bindings {
				drawBinding(u, column.CutTop(helpRow, 0).Inset(0, widget.Hair), b, chapters)
			}
			column.CutTop(widget.Tight, 0)
		}
	}
}

// listChapters is for a narrow page: each line has its keys above it.
func listChapters(u *widget.UI, r *scene.Rect, chapters []widget.Chapter) {
	for _, chapter := range chapters {
		u.TextTop(r, text.Say(chapter.Title), scene.Left, widget.Heading, u.Theme.Accent)
		for _, b := range chapter.Bindings {
			drawKeycaps(u, r.CutTop(widget.TextRow, widget.Hair), b, chapters)
			u.TextTop(r, text.Say(b.What), scene.Left, widget.Body, u.Theme.Text)
		}
	}
}

// withinReach leaves out the keys that never arrive, and the lines that have no other.
func withinReach(u *widget.UI, bindings []widget.Binding) (kept []widget.Binding) {
	for _, b := range bindings {
		b.Keys = slices.DeleteFunc(slices.Clone(b.Keys), func(c widget.Chord) bool { return !u.Gets(c) })
		if len(b.Keys)+len(b.Gestures) > 0 {
			kept = append(kept, b)
		}
	}
	return kept
}

func drawBinding(u *widget.UI, row scene.Rect, b widget.Binding, chapters []widget.Chapter) {
	drawKeycaps(u, row.CutLeft(keysWidth, 0), b, chapters)
	u.Caption(text.Say(b.What), row, scene.Left, widget.Body, u.Theme.Text)
}

func drawKeycaps(u *widget.UI, caps scene.Rect, b widget.Binding, chapters []widget.Chapter) {
	keycap := func(name string) {
		r := caps.CutLeft(widget.Small.Width(name)+widget.Pad, widget.Tight)
		u.Box(r, widget.SmallRadius, u.Theme.Control)
		u.Text(name, r.Centre(), scene.Centre, widget.Small, u.Theme.Text)
	}
	for _, key := range b.Keys {
		typed := widget.Event{Kind: widget.Type, Text: string(key), Code: string(key)}
		if widget.Claimed(chapters, typed) == nil { // or else it turns the cube instead
			keycap(string(key))
		}
	}
	for _, gesture := range b.Gestures {
		keycap(text.Say(gesture))
	}
}
