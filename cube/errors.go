package cube

import (
	"fmt"
	"unicode/utf8"

	"ringcube/internal/text"
)

// A SyntaxError says where and why a text cannot be read.
type SyntaxError struct {
	Offset       int // in bytes, from 0 to the length of the text
	Line, Column int // from 1; columns count characters, and LF, CR or CRLF ends a line
	Cause        string
}

// Error returns the place and the cause, on one line.
func (e *SyntaxError) Error() string {
	return text.Say("line %v, column %v: %s", text.Digits(e.Line), text.Digits(e.Column), e.Cause)
}

func syntaxError(source string, offset int, cause text.Phrase, args ...any) error {
	line, column := text.Position(source, offset)
	return &SyntaxError{Offset: offset, Line: line, Column: column, Cause: text.Say(cause, args...)}
}

// quote shows a character, with its code if it could pass for a plainer one.
func quote(r rune) string {
	if r < utf8.RuneSelf {
		return fmt.Sprintf("%q", string(r))
	}
	return fmt.Sprintf("%q (%U)", string(r), r)
}
