package widget

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// An Editor is a text with a caret and a selection, as byte offsets.
// Line ends in pasted text are kept, since comments end at them.
type Editor struct {
	draft
	history []draft

	touched   time.Time // by a key or the pointer, which keeps the caret lit
	lastPress time.Time
	clicks    int
}

// A Marking shows where a text cannot be used. The zero Marking is none.
type Marking struct {
	Faulty bool
	Fault  int // the offset to mark, or -1
}

type draft struct {
	Text          string
	caret, anchor int
	starts        int // how many times it has been cleared or wholly replaced
}

// longestHistory bounds the memory that undo takes when the text is large.
const longestHistory = 100

// Selection returns the selected range.
func (e *Editor) Selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// Select selects a range, with the caret at its end.
func (e *Editor) Select(from, to int) {
	e.anchor = min(from, len(e.Text))
	e.caret = min(to, len(e.Text))
}

// Caret returns the offset of the caret.
func (e *Editor) Caret() int { return e.caret }

// Starts counts the fresh starts: a text keeps its number for as long as it is only corrected.
func (e *Editor) Starts() int { return e.starts }

// SelectAll selects the whole text.
func (e *Editor) SelectAll() { e.Select(0, len(e.Text)) }

// Insert replaces the selection.
func (e *Editor) Insert(text string) {
	from, to := e.Selection()
	if from == to && text == "" {
		return
	}
	e.history = append(e.history[max(len(e.history)-longestHistory, 0):], e.draft)
	if to-from == len(e.Text) {
		e.starts++
	}
	e.Text = e.Text[:from] + text + e.Text[to:]
	e.Select(from+len(text), from+len(text))
}

// Set replaces the whole text.
func (e *Editor) Set(text string) {
	e.SelectAll()
	e.Insert(text)
}

// after returns the offset of the character after the one at an offset.
func (e *Editor) after(offset int) int {
	_, size := utf8.DecodeRuneInString(e.Text[min(offset, len(e.Text)):])
	return offset + size
}

// moveCaret moves the caret, and selects the text on the way if asked.
func (e *Editor) moveCaret(caret int, selecting bool) {
	e.caret = caret
	if !selecting {
		e.anchor = caret
	}
}

// press puts the caret at an offset. A second click selects the word there, and a third everything.
func (e *Editor) press(u *UI, at int) {
	e.clicks++
	if u.Now.Sub(e.lastPress) > doubleClick {
		e.clicks = 1
	}
	e.lastPress = u.Now
	e.moveCaret(at, u.Event.Shift)
	switch {
	case e.clicks > 2:
		e.SelectAll()
	case e.clicks == 2:
		e.caret = e.neighbour(false, true)
		e.Select(e.neighbour(true, true), e.caret)
	}
}

// neighbour returns the offset one character, or one word, before or after the caret.
func (e *Editor) neighbour(back, word bool) int {
	before := e.Text[:e.caret]
	after := e.Text[e.caret:]
	inWord := func(r rune) bool { return !unicode.IsSpace(r) }
	switch {
	case back && word:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, unicode.IsSpace), inWord))
	case word:
		return len(e.Text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, unicode.IsSpace), inWord))
	case back:
		_, n := utf8.DecodeLastRuneInString(before)
		return e.caret - n
	default:
		_, n := utf8.DecodeRuneInString(after)
		return e.caret + n
	}
}

// Handle applies a key or some text, and reports whether it was for the editor.
// Cut and copy pass the selection to toClipboard.
func (e *Editor) Handle(event Event, toClipboard func(string)) bool {
	if event.Kind == Type {
		e.Insert(event.Text)
		return true
	}
	from, to := e.Selection()
	move := func(caret int) { e.moveCaret(caret, event.Shift) }
	switch key := event.Key; {
	case key == Left && from != to && !event.Shift:
		move(from)
	case key == Right && from != to && !event.Shift:
		move(to)
	case key == Left || key == Right:
		move(e.neighbour(key == Left, event.Ctrl))
	case key == Home || key == Up:
		move(0)
	case key == End || key == Down:
		move(len(e.Text))
	case key == Backspace || key == Delete:
		if from == to {
			e.caret = e.neighbour(key == Backspace, event.Ctrl)
		}
		e.Insert("")
	case key == "A":
		e.SelectAll()
	case (key == "C" || key == "X") && from != to:
		toClipboard(e.Text[from:to])
		if key == "X" {
			e.Insert("")
		}
	case key == "Z" && !event.Shift && len(e.history) > 0:
		last := len(e.history) - 1
		e.draft = e.history[last]
		e.history = e.history[:last]
	default:
		return false
	}
	return true
}
