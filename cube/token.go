package cube

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is one character of the input, a run of digits, or a comment.
type token struct {
	kind   rune   // the character itself, or one of the kinds below
	text   string // as typed; for a number or a comment, without its punctuation
	offset int    // in bytes
	joined bool   // no space lies between it and the token before
}

const (
	endOfInput rune = -1 - iota
	number
	lineNumber // such as "1."
	comment
)

// A lexer cuts text into tokens, one at a time. It refuses nothing: only the
// reader of moves or of stickers knows what is out of place.
type lexer struct {
	text string
	pos  int
}

func (l *lexer) next() token {
	rest := strings.TrimLeftFunc(l.text[l.pos:], isGap)
	t := token{offset: len(l.text) - len(rest)}
	t.joined = t.offset == l.pos && l.pos > 0

	var size int
	switch digits := len(rest) - len(strings.TrimLeft(rest, "0123456789")); {
	case rest == "":
		t.kind = endOfInput
	case rest[0] == '#' || strings.HasPrefix(rest, "//"):
		if size = strings.IndexAny(rest, "\r\n"); size < 0 {
			size = len(rest)
		}
		t.kind, t.text = comment, strings.TrimSpace(strings.TrimLeft(rest[:size], "#/"))
	case digits > 0 && !t.joined && strings.HasPrefix(rest[digits:], "."):
		t.kind, t.text, size = lineNumber, rest[:digits], digits+1
	case digits > 0:
		t.kind, t.text, size = number, rest[:digits], digits
	default:
		t.kind, size = utf8.DecodeRuneInString(rest)
		t.text = rest[:size]
	}
	l.pos = t.offset + size
	return t
}

// isGap reports whether r only separates tokens. Solutions use | to mark steps.
func isGap(r rune) bool { return unicode.IsSpace(r) || r == '|' }
