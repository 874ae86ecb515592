package cli

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// caret returns the line of the input round an offset, with a caret under the spot.
func caret(input string, offset int) string {
	// The characters kept on each side: a whole sticker string, within 80 columns.
	const (
		left  = 56
		right = 16
	)
	lineStart := strings.LastIndexAny(input[:offset], "\r\n") + 1
	lineEnd := offset + strings.IndexAny(input[offset:]+"\n", "\r\n")
	before := []rune(input[lineStart:offset])
	after := []rune(input[offset:lineEnd])
	if len(before) > left {
		before = append([]rune("…"), before[len(before)-left:]...)
	}
	if len(after) > right {
		after = append(after[:right], '…')
	}
	lead := printable(before)
	return "  " + lead + printable(after) + "\n  " + strings.Repeat(" ", uniseg.StringWidth(lead)) + "^"
}

// printable replaces tabs, which would move the caret, and control codes, which
// would command the terminal.
func printable(characters []rune) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		}
		return r
	}, string(characters))
}
