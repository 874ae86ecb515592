package widget

import (
	"strings"
	"time"
	"unicode/utf8"

	"ringcube/internal/picture/scene"
)

// A Field shows an Editor and lets the pointer work on it. Only the text in
// sight is ever measured, so its length does not matter.
type Field struct {
	Editor
	Name, Placeholder string
	Plain             bool // it has no button to clear it
	Faulty            bool // the text cannot be used
	Fault             int  // the offset to mark, or -1

	first     int // the offset at the left edge
	touched   time.Time
	lastPress time.Time
	clicks    int
}

const (
	blink       = 550 * time.Millisecond
	blinkFor    = 5 * time.Second // then the caret stays lit, and the app can sleep
	doubleClick = 400 * time.Millisecond
)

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
		if width -= max(Body.Advance(visible(r)), 1); width < 0 {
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

func (f *Field) point(u *UI, t scene.Target, inside scene.Rect) {
	e := u.Event
	if e.Kind == Press && u.Held != t && u.Focus == t {
		u.Focus = scene.Target{}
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
		if f.clicks++; u.Now.Sub(f.lastPress) > doubleClick {
			f.clicks = 1
		}
		f.lastPress, f.caret = u.Now, at
		switch {
		case u.Focus != t || f.clicks > 2: // as in a browser's address bar
			f.SelectAll()
		case f.clicks == 2:
			f.caret = f.neighbour(false, true)
			f.Select(f.neighbour(true, true), f.caret)
		case !e.Shift:
			f.anchor = at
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

// Field draws a text field, and reports whether Enter was pressed in it.
func (u *UI) Field(r scene.Rect, f *Field, toClipboard func(string)) (entered bool) {
	t, inside, theme := Named(f.Name), r.Inset(12, 0), u.Theme
	if f.Text != "" && !f.Plain {
		cross := inside.CutRight(14, 8).Inset(-5, 5)
		defer f.clearButton(u, cross)
	}
	f.reveal(inside.W)
	f.point(u, t, inside)
	focused := u.offer(t)
	if focused {
		u.Editing = f
	}
	if focused && u.Event.Kind >= KeyDown {
		entered = u.Event.Key == Enter
		if f.touched = u.Now; entered || f.Handle(u.Event, toClipboard) {
			u.Consume()
		}
	}
	f.reveal(inside.W)

	edge := theme.Line
	switch {
	case f.Faulty:
		edge = theme.Bad
	case focused:
		edge = theme.Accent
	}
	u.Box(r, 8, theme.Panel).Target = t
	u.Box(r.Inset(0.5, 0.5), 8, edge).Outline(1.2)
	if u.Over(t) {
		u.Cursor = Beam
	}
	if f.Text == "" {
		u.Caption(f.Placeholder, inside, scene.Left, Body, theme.Soft)
	}
	defer u.Unclip(u.Clip(inside.Inset(-3, 0)))
	x := func(offset int) float64 {
		_, width := f.seek(offset, inside.W+20)
		return inside.X + width
	}
	band := func(from, to float64) scene.Rect {
		return scene.Rect{X: from, Y: r.Centre().Y - 10, W: to - from, H: 20}
	}
	if from, to := f.Selection(); focused && from != to {
		u.Box(band(x(from), x(to)), 2, theme.Accent.Fade(0.35))
	}
	if f.Faulty && f.first <= f.Fault && f.Fault <= len(f.Text) {
		mark := band(x(f.Fault)-1, max(x(f.Fault+1), x(f.Fault)+6)+1)
		u.Box(mark, 3, theme.Bad.Fade(0.3))
		u.Box(mark.CutBottom(2, 0), 1, theme.Bad)
	}
	last, _ := f.seek(len(f.Text), inside.W+20)
	u.Text(strings.Map(visible, f.Text[f.first:last]), scene.Pt(inside.X, r.Centre().Y), scene.Left, Body, theme.Text)
	if idle := u.Now.Sub(f.touched); focused {
		if idle < blinkFor {
			u.Wake(f.touched.Add((idle/blink + 1) * blink))
		}
		if idle >= blinkFor || idle/blink%2 == 0 {
			u.Box(band(x(f.caret)-0.75, x(f.caret)+0.75), 0, theme.Text)
		}
	}
	return entered
}

func (f *Field) clearButton(u *UI, r scene.Rect) {
	if u.Button(r, Control{Target: Named("clear " + f.Name), Icon: Cross, Style: Bare, Tip: "Clear", NoTab: true}) {
		f.Set("")
	}
}
