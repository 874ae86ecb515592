package cube

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// faceLabels are the labels that stand for a face letter. They are not prose: they are input.
var faceLabels = map[string]string{
	"UP": "U", "TOP": "U", "RIGHT": "R", "FRONT": "F", "DOWN": "D", "BOTTOM": "D", "LEFT": "L", "BACK": "B",
}

// lineNumberLimit keeps a run of digits for stickers, before a full stop, from being a line number.
const lineNumberLimit = 100

// A listingScanner picks out a text's symbols and labels, and watches for signs of moves.
type listingScanner struct {
	listing
	rest                    lexer // what follows next
	previous, current, next token

	wordStart           int  // the symbol at which the last run of symbols starts
	likeMovesBeforeWord bool // likeMoves as it was there
	hasLetters          bool // some symbol is not a digit
	inQuotes            bool
	squareDepth         int
	commas              int // since the last square bracket
}

// scanListing returns the zero listing for a text that cannot be one.
func scanListing(source string) listing {
	s := listingScanner{listing: listing{source: source}, rest: lexer{source: source}}
	s.current = s.rest.next()
	s.next = s.rest.next()
	for s.current.kind != endOfInput {
		s.scanToken()
		if len(s.symbols) > mostListed || s.current.kind == openComment {
			return listing{}
		}
		s.previous = s.current
		s.current = s.next
		s.next = s.rest.next()
	}
	s.legend = legendOf(s.symbols)
	return s.listing
}

func (s *listingScanner) scanToken() {
	switch kind := s.current.kind; {
	case s.atLineNumber():
	case kind == '色' && isSymbol(s.previous): // the word "colour", which may follow each Chinese colour's name
	case isSymbol(s.current):
		s.scanSymbol()
	case kind == '\'':
		s.noteMoves(s.afterItem() && !s.inQuotes)
		s.inQuotes = !s.afterItem() && !s.inQuotes
	case kind == '-':
		beforeSymbol := s.next.joined && isSymbol(s.next)
		s.noteMoves(s.afterItem() && !beforeSymbol)
	case kind == ':' && s.squareDepth == 0 && s.wordStart < len(s.symbols):
		s.scanLabel()
	case kind == ':':
		s.likeMoves = true
	case kind == ',':
		s.commas++
	case kind == '[':
		s.squareDepth++
		s.commas = 0
	case kind == ']':
		s.noteMoves(s.commas == 1) // a commutator
		s.squareDepth--
		s.commas = 0
	}
}

// noteMoves records a sign of moves, if there is one.
func (s *listingScanner) noteMoves(sign bool) { s.likeMoves = s.likeMoves || sign }

// afterItem reports whether the token touches a symbol or a group before it, as an amount would.
func (s *listingScanner) afterItem() bool {
	return s.current.joined && (isSymbol(s.previous) || s.previous.kind == ')' || s.previous.kind == ']')
}

// atLineNumber reports whether the token is a number such as "2." among letters.
func (s *listingScanner) atLineNumber() bool {
	if s.current.kind != number || s.current.value >= lineNumberLimit || s.afterItem() {
		return false
	}
	if s.next.kind != '.' || !s.next.joined {
		return false
	}
	return s.hasLetters || len(s.symbols) == 0 && startsWithLetter(s.rest)
}

func isSymbol(t token) bool { return t.kind == number || t.kind > 0 && unicode.IsLetter(t.kind) }

func startsWithLetter(l lexer) bool {
	t := l.next()
	return t.kind != number && isSymbol(t)
}

func (s *listingScanner) scanSymbol() {
	t := s.current
	if !t.joined || !isSymbol(s.previous) {
		s.wordStart = len(s.symbols)
		s.likeMovesBeforeWord = s.likeMoves
	}
	isCount := t.kind == number && s.hasLetters
	isSuffix := t.kind == 'i' || t.kind == 'w' && unicode.IsUpper(s.previous.kind) // as in Ri and Rw
	s.noteMoves(isCount || isSuffix && s.afterItem())
	s.hasLetters = s.hasLetters || t.kind != number
	s.add(t)
}

// add lists a letter, or each digit of a number.
func (s *listingScanner) add(t token) {
	startsLine := true
	if n := len(s.symbols); n > 0 {
		startsLine = strings.ContainsAny(s.source[s.symbols[n-1].end:t.offset], "\r\n")
	}
	for i, r := range t.typed {
		if invisible(r) || len(s.symbols) > mostListed {
			continue
		}
		s.symbols = append(s.symbols, symbol{
			char:    unicode.ToUpper(plain(r)),
			offset:  t.offset + i,
			end:     t.offset + i + utf8.RuneLen(r),
			newLine: startsLine && i == 0,
		})
	}
}

// scanLabel moves the word before a colon from the symbols to the labels.
func (s *listingScanner) scanLabel() {
	if s.labels == "" {
		if len(s.symbols) <= numFaces {
			s.wordStart = 0 // an order may be written with spaces
		}
		s.labelsAt = s.symbols[s.wordStart].offset
	}
	if len(s.labels) < mostListed {
		word := spell(s.symbols[s.wordStart:])
		s.labels += cmp.Or(faceLabels[word], word)
	}
	s.symbols = s.symbols[:s.wordStart]
	s.likeMoves = s.likeMovesBeforeWord // the i of "right:" is no prime
	isLetter := func(listed symbol) bool { return unicode.IsLetter(listed.char) }
	s.hasLetters = s.hasLetters && slices.ContainsFunc(s.symbols, isLetter)
}

func spell(symbols []symbol) string {
	var word strings.Builder
	for _, s := range symbols {
		word.WriteRune(s.char)
	}
	return word.String()
}
