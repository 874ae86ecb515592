package text

import (
	"strings"
	"unicode/utf8"
)

// Position returns the line and column of a byte offset into source. Both count
// from 1. Columns count characters, and LF, CR or CRLF ends a line.
func Position(source string, offset int) (line, column int) {
	before := source[:offset]
	lineEnds := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	lineStart := strings.LastIndexAny(before, "\r\n") + 1
	return 1 + lineEnds, 1 + utf8.RuneCountInString(before[lineStart:])
}
