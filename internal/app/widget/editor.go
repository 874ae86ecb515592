package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Editor is a line of text with a caret and a selection, as byte offsets.
// Line ends in pasted text are kept, since comments end at them.
type Editor struct {
	draft
	history []draft
}

type draft struct {
	Text          string
	caret, anchor int
}

// longestHistory bounds the memory that undo takes when the text is large.
const longestHistory = 100

// Selection returns the selected range.
func (e *Editor) Selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// Select selects a range, with the caret at its end.
func (e *Editor) Select(from, to int) {
	e.anchor, e.caret = min(from, len(e.Text)), min(to, len(e.Text))
}

// SelectAll selects the whole text.
func (e *Editor) SelectAll() { e.Select(0, len(e.Text)) }

// Insert replaces the selection.
func (e *Editor) Insert(text string) {
	from, to := e.Selection()
	if from == to && text == "" {
		return
	}
	e.history = append(e.history[max(len(e.history)-longestHistory, 0):], e.draft)
	e.Text = e.Text[:from] + text + e.Text[to:]
	e.Select(from+len(text), from+len(text))
}

// Set replaces the whole text.
func (e *Editor) Set(text string) {
	e.SelectAll()
	e.Insert(text)
}

// neighbour returns the offset one character, or one word, before or after the caret.
func (e *Editor) neighbour(back, word bool) int {
	before, after := e.Text[:e.caret], e.Text[e.caret:]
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
	move := func(caret int) {
		if e.caret = caret; !event.Shift {
			e.anchor = caret
		}
	}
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
		if toClipboard(e.Text[from:to]); key == "X" {
			e.Insert("")
		}
	case key == "Z" && !event.Shift && len(e.history) > 0:
		last := len(e.history) - 1
		e.draft, e.history = e.history[last], e.history[:last]
	default:
		return false
	}
	return true
}
