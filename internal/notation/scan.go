package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lineNumberLimit keeps a run of digits for stickers, before a full stop, from being a line number.
const lineNumberLimit = 100

// A word is a run of symbols with nothing between them.
type word struct {
	symbols   []symbol
	labels    bool // a colon or the like follows it
	likeMoves bool // it has an amount or a suffix, if it is not a word of a language
}

// A listingScanner cuts a text into words, and watches for signs of moves between them.
type listingScanner struct {
	rest                    lexer // what follows next
	previous, current, next token

	words       []word
	symbols     int
	end         int // of the last symbol
	likeMoves   bool
	hasLetters  bool // some symbol that is in no label is not a digit
	hadLetters  bool // hasLetters, before the last word
	inQuotes    bool
	squareDepth int
	commas      int // since the last square bracket
}

// ScanListing sees a text as a list of stickers. It returns the zero Listing for one that cannot be.
func ScanListing(source string) Listing {
	s := listingScanner{rest: lexer{source: source}}
	s.current = s.rest.next()
	s.next = s.rest.next()
	for s.current.kind != endOfInput {
		s.scanToken()
		if s.symbols > mostListed || s.current.kind == openComment {
			return Listing{}
		}
		s.previous = s.current
		s.current = s.next
		s.next = s.rest.next()
	}
	return listingOf(source, s.words, s.likeMoves)
}

func (s *listingScanner) scanToken() {
	switch kind := s.current.kind; {
	case s.atLineNumber():
	case kind == '色' && isSymbol(s.previous): // the word "colour", which may follow each Chinese colour's name
	case kind == '面' && isSymbol(s.previous): // the word "face", which ends a label
		s.endLabel()
	case isSymbol(s.current):
		s.scanSymbol()
	case kind == '\'':
		s.likeMoves = s.likeMoves || s.afterItem() && !s.inQuotes
		s.inQuotes = !s.afterItem() && !s.inQuotes
	case kind == '-' || kind == '+':
		beforeSymbol := s.next.joined && isSymbol(s.next)
		s.noteMoves(s.afterItem() && !beforeSymbol)
	case kind == stamp || kind == '*' || kind == '^':
		s.noteMoves(s.afterItem())
	case (kind == ':' || kind == '=') && s.squareDepth == 0 && len(s.words) > 0:
		s.endLabel()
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

// noteMoves records a sign of moves, if there is one. After whole faces, any mark but a prime only separates.
func (s *listingScanner) noteMoves(sign bool) {
	afterFaces := len(s.words) > 0 && s.words[len(s.words)-1].isFaces()
	s.likeMoves = s.likeMoves || sign && !afterFaces
}

// isFaces reports whether the word is as long as one face, or several.
func (w word) isFaces() bool { return len(w.symbols)%perFace == 0 }

// afterItem reports whether the token touches a symbol or a group before it, as an amount would.
func (s *listingScanner) afterItem() bool {
	return s.current.joined && (isSymbol(s.previous) || s.previous.kind == ')' || s.previous.kind == ']')
}

// atLineNumber reports whether the token is a number such as "2." among letters.
func (s *listingScanner) atLineNumber() bool {
	if s.current.kind != number || s.current.value >= lineNumberLimit || s.afterItem() {
		return false
	}
	if s.next.kind != '.' && s.next.kind != ')' || !s.next.joined {
		return false
	}
	return s.hasLetters || len(s.words) == 0 && startsWithLetter(s.rest)
}

func isSymbol(t token) bool { return t.kind == number || t.kind > 0 && unicode.IsLetter(t.kind) }

func startsWithLetter(l lexer) bool {
	t := l.next()
	return t.kind != number && isSymbol(t)
}

func (s *listingScanner) endLabel() {
	if n := len(s.words); n > 0 {
		s.words[n-1].labels = true
		s.hasLetters = s.hadLetters
	}
}

// scanSymbol lists a letter, or each digit of a number.
func (s *listingScanner) scanSymbol() {
	t := s.current
	if len(s.words) == 0 || !t.joined || !isSymbol(s.previous) || s.previous.kind == '面' {
		s.words = append(s.words, word{})
		s.hadLetters = s.hasLetters
	}
	w := &s.words[len(s.words)-1]
	isCount := t.kind == number && s.hasLetters
	isSuffix := t.kind == 'i' || strings.ContainsRune("wsa", t.kind) && unicode.IsUpper(s.previous.kind) // Ri, Rw
	w.likeMoves = w.likeMoves || isCount || isSuffix && s.afterItem()
	s.hasLetters = s.hasLetters || t.kind != number

	startsLine := s.symbols == 0 || strings.ContainsAny(s.rest.source[s.end:t.offset], "\r\n")
	for i, r := range t.typed {
		if invisible(r) || s.symbols > mostListed {
			continue
		}
		s.end = t.offset + i + utf8.RuneLen(r)
		char := unicode.ToUpper(plain(r))
		listed := symbol{char: char, offset: t.offset + i, end: s.end, newLine: startsLine && i == 0}
		w.symbols = append(w.symbols, listed)
		s.symbols++
	}
}
