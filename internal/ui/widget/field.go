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
	ID          ID
	Placeholder text.Phrase
	Plain       bool // it has no button to clear it
	Faulty      bool // the text cannot be used
	Fault       int  // the offset to mark, or -1

	first     int // the offset at the left edge
	touched   time.Time
	lastPress time.Time
	clicks    int
}

const (
	blink       = 550 * time.Millisecond
	blinkFor    = 5 * time.Second // then the caret stays lit, and the app can sleep
	doubleClick = 400 * time.Millisecond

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
	case u.Dragged:
		if f.clicks > 0 {
			f.anchor, _ = f.seek(len(f.Text), u.Pressed.At.X-inside.X)
			f.clicks = 0
		}
		f.caret = at
	}
}

func (f *Field) press(u *UI, at int) {
	f.clicks++
	if u.Now.Sub(f.lastPress) > doubleClick {
		f.clicks = 1
	}
	f.lastPress, f.caret = u.Now, at
	switch {
	case !u.Focused(f.ID) || f.clicks > 2: // as in a browser's address bar
		f.SelectAll()
	case f.clicks == 2:
		f.caret = f.neighbour(false, true)
		f.Select(f.neighbour(true, true), f.caret)
	case !u.Event.Shift:
		f.anchor = at
	}
	u.Focus = f.ID.Target()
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
	}
	f.reveal(inside.W)
	f.point(u, inside)
	focused := u.offer(f.ID.Target())
	if focused {
		u.Editing = f
	}
	if focused && u.Event.Kind >= KeyDown {
		f.touched = u.Now
		entered = u.Event.Key == Enter
		if entered || f.Handle(u.Event, u.Copy) {
			u.Consume()
		}
	}
	f.reveal(inside.W)
	f.drawFrame(u, r, focused)
	f.drawText(u, inside, focused)
	if !cross.Empty() {
		wipe := Control{ID: f.ID, Index: 1, Icon: Cross, Style: Bare, Tip: text.Say("Clear"), NoTab: true}
		if u.Button(cross, wipe) {
			f.Set("")
		}
	}
	return entered
}

func (f *Field) drawFrame(u *UI, r scene.Rect, focused bool) {
	edge := u.Theme.Line
	switch {
	case f.Faulty:
		edge = u.Theme.Bad
	case focused:
		edge = u.Theme.Accent
	}
	u.Box(r, ControlRadius, u.Theme.Panel).Target = f.ID.Target()
	u.Box(r.Inset(0.5, 0.5), ControlRadius, edge).Outline(1.2)
	if u.Over(f.ID.Target()) {
		u.Cursor = Beam
	}
}

func (f *Field) drawText(u *UI, inside scene.Rect, focused bool) {
	theme := u.Theme
	if f.Text == "" {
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
		u.Box(band(x(from), x(to)), Hair, theme.Accent.Fade(0.35))
	}
	if f.Faulty && f.first <= f.Fault && f.Fault <= len(f.Text) {
		mark := band(x(f.Fault)-1, max(x(f.Fault+1), x(f.Fault)+narrowestMark)+1)
		u.Box(mark, Hair, theme.Bad.Fade(0.3))
		u.Box(mark.CutBottom(Hair, 0), 1, theme.Bad)
	}
	last, _ := f.seek(len(f.Text), inside.W+overrun)
	shown := strings.Map(visible, f.Text[f.first:last])
	u.Text(shown, scene.Pt(inside.X, inside.Centre().Y), scene.Left, Body, theme.Text)
	if focused && u.caretLit(f.touched) {
		u.Box(band(x(f.caret)-caretWidth/2, x(f.caret)+caretWidth/2), 0, theme.Text)
	}
}

// caretLit blinks a caret that was last moved at the given time.
func (u *UI) caretLit(touched time.Time) bool {
	idle := u.Now.Sub(touched)
	if idle >= blinkFor {
		return true
	}
	u.Wake(touched.Add((idle/blink + 1) * blink))
	return idle/blink%2 == 0
}
