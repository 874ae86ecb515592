package find

import (
	"strings"
	"unicode"

	"ringcube/cube"
	"ringcube/internal/text"
)

// A scanner goes through piece notation.
type scanner struct {
	source string
	bare   string // the source with spaces for its comments, which keeps the offsets
	at     int
}

func newScanner(source string) scanner {
	blank := func(comment string) string { return strings.Repeat(" ", len(comment)) }
	return scanner{source: source, bare: comments.ReplaceAllStringFunc(source, blank)}
}

func (s *scanner) rest() string { return s.bare[s.at:] }

func (s *scanner) atEnd() bool { return s.at == len(s.bare) }

// takeWhile passes over the runes of some kind, and returns them.
func (s *scanner) takeWhile(isOfKind func(rune) bool) string {
	from := s.at
	s.at = len(s.bare) - len(strings.TrimLeftFunc(s.rest(), isOfKind))
	return s.bare[from:s.at]
}

func (s *scanner) word() string { return s.takeWhile(unicode.IsLetter) }

func (s *scanner) skipSeparators() { s.takeWhile(isSeparator) }

// take passes over one of the signs, and reports whether any came next.
func (s *scanner) take(signs ...string) bool {
	for _, sign := range signs {
		if strings.HasPrefix(s.rest(), sign) {
			s.at += len(sign)
			return true
		}
	}
	return false
}

func (s *scanner) fail(offset int, cause text.Phrase, args ...any) error {
	line, column := text.Position(s.source, offset)
	return &cube.SyntaxError{Offset: offset, Line: line, Column: column, Cause: text.Say(cause, args...)}
}
