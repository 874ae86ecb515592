package cube

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A SyntaxError says where and why a text cannot be read.
type SyntaxError struct {
	Offset       int // in bytes, from 0 to the length of the text
	Line, Column int // from 1; columns count characters, and LF, CR or CRLF ends a line
	Cause        string
}

// Error returns the place and the cause, on one line.
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

func syntaxError(text string, offset int, format string, args ...any) error {
	before := text[:offset]
	return &SyntaxError{
		Offset: offset,
		Line:   1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n"),
		Column: 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:]),
		Cause:  fmt.Sprintf(format, args...),
	}
}

// quote shows a character, with its code if it could pass for a plainer one.
func quote(r rune) string {
	if r < utf8.RuneSelf {
		return fmt.Sprintf("%q", string(r))
	}
	return fmt.Sprintf("%q (%U)", string(r), r)
}
