package widget

import (
	"strings"
	"time"
	"unicode/utf8"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// A Field shows an Editor and lets the pointer work on it. Only the text in
// sight is ever measured, so its length does not matter.
type Field struct {
	Editor
	Marking
	ID          ID
	Placeholder text.Phrase
	Plain       bool // it holds one short value: it has no button to clear it, and a click selects it all

	first int // the offset at the left edge
}

const (
	blink       = 550 * time.Millisecond
	blinkFor    = 5 * time.Second // then the caret stays lit, and the app can sleep
	doubleClick = 400 * time.Millisecond

	selectionOpacity, litOpacity = 0.35, 0.2

	bandHeight    = 20 // of a selection or the caret
	caretWidth    = 1.5
	narrowestMark = 6  // of a fault at the end of the text
	overrun       = 20 // how far past the right edge text is drawn, so that a letter can be cut by it
)

// FieldMargin is between a field's edge and its text.
const FieldMargin = Gap + Hair

// visible gives a face to the characters that have none.
func visible(r rune) rune {
	if r == '\n' {
		return '↵'
	}
	return r
}

// seek walks right from the left edge until it reaches the offset or the distance x.
func (f *Field) seek(offset int, x float64) (int, float64) {
	width := 0.0
	for i, r := range f.Text[f.first:] {
		advance := max(Body.Advance(visible(r)), 0)
		if f.first+i >= offset || width+advance/2 > x {
			return f.first + i, width
		}
		width += advance
	}
	return len(f.Text), width
}

// back returns the offset from which the text up to offset just fills the width.
func (f *Field) back(offset int, width float64) int {
	for offset > 0 {
		r, n := utf8.DecodeLastRuneInString(f.Text[:offset])
		width -= max(Body.Advance(visible(r)), 1)
		if width < 0 {
			break
		}
		offset -= n
	}
	return offset
}

// reveal scrolls as little as shows the caret, and leaves no room unused.
func (f *Field) reveal(width float64) {
	f.first = min(max(f.first, f.back(f.caret, width)), f.caret, f.back(len(f.Text), width))
	for f.first > 0 && f.first < len(f.Text) && !utf8.RuneStart(f.Text[f.first]) {
		f.first--
	}
}

// point moves the caret and the selection with the pointer.
func (f *Field) point(u *UI, inside scene.Rect) {
	e, t := u.Event, f.ID.Target()
	if e.Kind == Press && u.Held != t && u.Focus == t {
		u.Blur()
	}
	if u.Held != t {
		return
	}
	at, _ := f.seek(len(f.Text), e.At.X-inside.X)
	if e.At.X < inside.X {
		at = f.back(f.first, inside.X-e.At.X)
	}
	f.touched = u.Now
	switch {
	case e.Kind == Press:
		f.press(u, at)
		// A click on the text is to correct it. One beyond its end is to type another, as in an address bar.
		_, end := f.seek(len(f.Text), inside.W)
		if !u.Focused(f.ID) && (f.Plain || e.At.X > inside.X+end+Pad) {
			f.SelectAll()
		}
		u.Focus = t
	case u.Dragged:
		if f.clicks > 0 {
			f.anchor, _ = f.seek(len(f.Text), u.Pressed.At.X-inside.X)
			f.clicks = 0
		}
		f.caret = at
	}
}

// Edit gives a field the keyboard, with its text selected so that typing replaces it.
func (u *UI) Edit(f *Field) {
	u.Focus = f.ID.Target()
	f.SelectAll()
}

// Field draws a text field, and reports whether Enter was pressed in it.
func (u *UI) Field(r scene.Rect, f *Field) (entered bool) {
	inside := r.Inset(FieldMargin, 0)
	var cross scene.Rect
	if f.Text != "" && !f.Plain {
		cross = inside.CutRight(iconWidth, Gap).Inset(-Tight, Tight)
		if u.Compact {
			cross = scene.Around(cross.Centre(), FingerRow, FingerRow)
		}
	}
	f.reveal(inside.W)
	f.point(u, inside)
	focused := u.offer(f.ID.Target())
	if focused {
		u.Editing = &f.Editor
	}
	if focused && u.Event.Kind >= KeyDown {
		f.touched = u.Now
		entered = u.Event.Key == Enter
		if entered || f.Handle(u.Event, u.Copy) {
			u.Consume()
		}
	}
	f.reveal(inside.W)
	u.drawTextFrame(r, f.ID, u.Theme.Panel, f.Faulty)
	f.drawText(u, inside, focused)
	if !cross.Empty() {
		wipe := Control{ID: f.ID, Index: 1, Icon: Cross, Style: Bare, Tip: text.Say("Clear"), NoTab: true}
		if u.Button(cross, wipe) {
			f.Set("")
		}
	}
	return entered
}

// drawTextFrame draws the ground and the edge of a field or a box.
func (u *UI) drawTextFrame(r scene.Rect, id ID, ground scene.Colour, faulty bool) {
	edge := u.Theme.Line
	switch {
	case faulty:
		edge = u.Theme.Bad
	case u.Focused(id):
		edge = u.Theme.Accent
	}
	u.Box(r, ControlRadius, ground).Target = id.Target()
	u.Box(r.Inset(0.5, 0.5), ControlRadius, edge).Outline(1.2)
	if u.Over(id.Target()) {
		u.Cursor = Beam
	}
}

// drawFault marks the character that lies in r, or the end of the text if none does.
func (u *UI) drawFault(r scene.Rect) {
	r.W = max(r.W, narrowestMark)
	r = r.Inset(-1, 0)
	u.Box(r, Hair, u.Theme.Bad.Fade(0.3))
	u.Box(r.CutBottom(Hair, 0), 1, u.Theme.Bad)
}

func (f *Field) drawText(u *UI, inside scene.Rect, focused bool) {
	theme := u.Theme
	if f.Text == "" && (!focused || u.Composition == "") {
		u.Caption(text.Say(f.Placeholder), inside, scene.Left, Body, theme.Soft)
	}
	defer u.Unclip(u.Clip(inside.Inset(-Hair, 0)))
	x := func(offset int) float64 {
		_, width := f.seek(offset, inside.W+overrun)
		return inside.X + width
	}
	band := func(from, to float64) scene.Rect {
		return scene.Rect{X: from, Y: inside.Centre().Y - bandHeight/2, W: to - from, H: bandHeight}
	}
	if from, to := f.Selection(); focused && from != to {
		u.Box(band(x(from), x(to)), Hair, theme.Accent.Fade(selectionOpacity))
	}
	if f.Faulty && f.first <= f.Fault && f.Fault <= len(f.Text) {
		u.drawFault(band(x(f.Fault), x(f.Fault+1)))
	}
	last, _ := f.seek(len(f.Text), inside.W+overrun)
	shown := strings.Map(visible, f.Text[f.first:last])
	u.Text(shown, scene.Pt(inside.X, inside.Centre().Y), scene.Left, Body, theme.Text)
	if focused {
		drawCaret(u, band(x(f.caret)-caretWidth/2, x(f.caret)+caretWidth/2), inside, f.touched)
	}
}
