package cube

import (
	"errors"
	"ringcube/internal/notation"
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

// placed gives an error of the notation its line and column. It returns any other as it is.
func placed(source string, err error) error {
	e, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	line, column := text.Position(source, e.Offset)
	return &SyntaxError{Offset: e.Offset, Line: line, Column: column, Cause: e.Cause}
}
