package widget

import (
	"strings"
	"testing"
)

func TestEditing(t *testing.T) {
	for _, test := range []struct{ keys, want, clipboard string }{
		{"", "R U’ F2|", ""},
		{"← ← ← Backspace", "R U| F2", ""},
		{"Home Delete Delete", "|U’ F2", ""},
		{"Ctrl+← Ctrl+← Ctrl+Shift+→ Ctrl+X", "R | F2", "U’"},
		{"Ctrl+A Ctrl+C →", "R U’ F2|", "R U’ F2"},
		{"Shift+← Shift+← ←", "R U’ |F2", ""},
		{"Ctrl+Backspace Ctrl+Backspace", "R |", ""},
		{"Shift+Home Delete Ctrl+Z →", "R U’ F2|", ""},
		{"Home Backspace End Delete →", "R U’ F2|", ""},
	} {
		var e Editor
		e.Insert("R U’ F2")
		clipboard := ""
		for chord := range strings.FieldsSeq(test.keys) {
			e.Handle(keyEvent(chord), func(s string) { clipboard = s })
		}
		if got := e.Text[:e.caret] + "|" + e.Text[e.caret:]; got != test.want || clipboard != test.clipboard {
			t.Errorf("%s: %q with %q copied, want %q with %q", test.keys, got, clipboard, test.want, test.clipboard)
		}
	}
}
