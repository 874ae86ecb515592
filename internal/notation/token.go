package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is one character of the input, a run of digits, or a comment.
type token struct {
	kind    rune   // the character in its plain form, or one of the kinds below
	typed   string // the characters as they were typed
	offset  int    // in bytes
	value   int    // of a number; it stops just past MaxMoves
	joined  bool   // no space lies between it and the token before
	newLine bool   // it is the first on its line
}

const (
	endOfInput rune = -1 - iota
	number
	comment
	openComment // a /* with no */
	tally       // a count that closes a line, such as "(20f*)"
	stamp       // the time at which a move was made: @120, or /*120*/
)

// remark returns the words of a comment.
func (t token) remark() string {
	isMarker := func(r rune) bool { return strings.ContainsRune("#/", plain(r)) || invisible(r) }
	words := strings.TrimFunc(t.typed, isMarker)
	if first, size := utf8.DecodeRuneInString(words); plain(first) == '*' {
		words = strings.TrimRightFunc(words[size:], func(r rune) bool { return plain(r) == '*' })
	}
	return strings.ToValidUTF8(strings.Join(strings.Fields(words), " "), "\uFFFD")
}

// A lexer cuts text into tokens, one at a time, and is copied to look ahead. It
// folds each character where it stands, so offsets are those of the text as typed.
// It refuses nothing: only the reader of moves or of stickers knows what is out of place.
type lexer struct {
	source    string
	pos       int
	started   bool
	noTallies bool // (1, 2) is not a count
}

// peek passes any invisible characters and returns the next one's plain form and size.
func (l *lexer) peek() (rune, int) {
	for l.pos < len(l.source) {
		r, size := utf8.DecodeRuneInString(l.source[l.pos:])
		if !invisible(r) {
			return plain(r), size
		}
		l.pos += size
	}
	return endOfInput, 0
}

// accept passes the next character if it is the one wanted.
func (l *lexer) accept(want rune) bool {
	r, size := l.peek()
	if r == want {
		l.pos += size
	}
	return r == want
}

func (l *lexer) next() token {
	t := token{joined: l.started, newLine: !l.started}
	l.started = true
	r, size := l.peek()
	for isGap(r) {
		t.joined = false
		t.newLine = t.newLine || r == '\n'
		l.pos += size
		r, size = l.peek()
	}
	t.kind = r
	t.offset = l.pos
	l.pos += size
	switch {
	case r == '#' || r == '/' && l.accept('/'):
		t.kind = comment
		l.skipLine()
	case r == '/' && l.accept('*'):
		t.kind = l.blockComment()
		if timeComment.MatchString(l.source[t.offset:l.pos]) {
			t.kind = stamp
		}
	case r == '@' && t.joined && l.acceptTime():
		t.kind = stamp
	case r == '(' && !l.noTallies && l.acceptTally():
		t.kind = tally
	case unicode.IsNumber(r):
		for _, digits := range numerals {
			if slices.Contains(digits, r) {
				l.pos = t.offset
				t.kind = number
				t.value = l.number(digits)
			}
		}
	}
	t.typed = l.source[t.offset:l.pos]
	return t
}

var (
	timeComment = regexp.MustCompile(`^/\*[\d.]+\*/$`)
	timeShape   = regexp.MustCompile(`^\p{Nd}+(?:[.．]\p{Nd}+)?`)
)

func (l *lexer) acceptTime() bool {
	length := len(timeShape.FindString(l.source[l.pos:]))
	l.pos += length
	return length > 0
}

func (l *lexer) skipLine() {
	for r, size := l.peek(); r != '\n' && r != endOfInput; r, size = l.peek() {
		l.pos += size
	}
}

func (l *lexer) number(digits []rune) (n int) {
	for r, size := l.peek(); slices.Contains(digits, r); r, size = l.peek() {
		n = min(10*n+slices.Index(digits, r), MaxMoves+1)
		l.pos += size
	}
	return n
}

// blockComment passes the rest of a /* comment, and returns its kind of token.
func (l *lexer) blockComment() (kind rune) {
	for r, size := l.peek(); r != endOfInput; r, size = l.peek() {
		l.pos += size
		if r == '*' && l.accept('/') {
			return comment
		}
	}
	return openComment
}

const (
	maxTally     = 40 // characters
	countPattern = `\d{1,7} ?(?i:[fqsh]|[hfqsea]tm|obtm|moves?|turns?|步)?\*?`
)

// In the middle of a line a number in brackets could be a repeat, so a tally
// must be followed by the line's end, a comment, a full stop or a line number.
var tallyShape = regexp.MustCompile(
	`^( *` + countPattern + `(?: *[,/] *` + countPattern + `)? *\))` + // the tally
		` *(?:$|[\n#.|]|/[/*]|\d+\.)`) // what follows it

// acceptTally passes the rest of a closing count, if one follows the bracket just read.
func (l *lexer) acceptTally() bool {
	ahead := *l
	var window []rune
	for r, size := ahead.peek(); r != endOfInput && len(window) < maxTally; r, size = ahead.peek() {
		if r != '\n' && unicode.IsSpace(r) {
			r = ' '
		}
		if len(window) == 0 && r != ' ' && !unicode.IsDigit(r) {
			return false
		}
		window = append(window, r)
		ahead.pos += size
	}
	match := tallyShape.FindStringSubmatch(string(window))
	if match == nil {
		return false
	}
	for range match[1] {
		_, size := l.peek()
		l.pos += size
	}
	return true
}

// isGap reports whether r only separates tokens. Solutions use | to mark steps.
func isGap(r rune) bool { return r == '|' || r > 0 && unicode.IsSpace(r) }

// EndsInComment reports whether a text has a /* that is never closed.
func EndsInComment(source string) bool {
	if !strings.ContainsAny(source, "*＊") { // as with nearly every line
		return false
	}
	l := lexer{source: source}
	t := l.next()
	for t.kind != endOfInput && t.kind != openComment {
		t = l.next()
	}
	return t.kind == openComment
}
