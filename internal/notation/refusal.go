package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/internal/text"
)

// misplaced explains the tokens that mean something, but not where they stand.
var misplaced = map[rune]text.Phrase{
	number:      "a number on its own; write it straight after its move or bracket, as in R2, R2' or (R U)3",
	openComment: "this comment is not closed; end it with */",

	'\'': "a prime on its own; write it straight after its move or bracket, as in R' or (R U)'",
	'-':  "a dash on its own; as a prime it goes straight after its move, as in R-",
	'"': "a double quote could be a half turn or a slip for the prime; " +
		"write R2 or R', and no quotes round the moves",
	'/': "a slash separates alternative algorithms; give just one, or write // for a comment",
	'*': "a * with no count is an insertion mark from fewest-moves solving; " +
		"write out the inserted moves, or a count as in (R U)*3",
	'^': "a ^ needs a number after it, as in R^2 or R^-1",
	')': "this ) closes no (",
	']': "this ] closes no [",
}

// unexpected explains why the token ahead cannot start a move.
func (p *parser) unexpected(t token) error {
	lineStart := strings.LastIndexAny(p.source[:t.offset], "\r\n") + 1
	if _, ok := findLink(p.source[lineStart:]); ok {
		return linkNotAlone(lineStart)
	}
	next, _ := p.beyond()
	if t.kind == number && next.joined && strings.ContainsRune(FaceLetters, unicode.ToUpper(next.kind)) {
		return p.numberedLayer(t)
	}
	if cause, ok := misplaced[t.kind]; ok {
		return Refuse(t.offset, cause)
	}
	return p.unknownCharacter(t)
}

// numberedLayer refuses a move such as 2R.
func (p *parser) numberedLayer(layer token) error {
	if layer.value > perRow {
		return Refuse(layer.offset, "this move is for a bigger cube: a 3×3×3 has no fourth layer")
	}
	return Refuse(layer.offset,
		"numbered layers are for bigger cubes; write a slice such as M' or a wide turn such as r")
}

func (p *parser) unknownCharacter(t token) error {
	latin, isLookalike := lookalikes[t.kind]
	switch {
	case !utf8.ValidString(t.typed):
		return Refuse(t.offset, "the text is not UTF-8")
	case isLookalike && unicode.Is(unicode.Cyrillic, t.kind):
		return Refuse(t.offset, "%s is a Cyrillic letter that looks like %c; retype it with a Latin keyboard",
			quote(t.kind), latin)
	case isLookalike:
		return Refuse(t.offset, "%s is a Greek letter that looks like %c; retype it with a Latin keyboard",
			quote(t.kind), latin)
	}
	typed, _ := utf8.DecodeRuneInString(t.typed)
	return Refuse(t.offset, "%s is not a move; the moves are U R F D L B, u r f d l b, M E S and x y z",
		quote(typed))
}

// labelNotMoves refuses the words between two offsets, which a colon follows.
func (p *parser) labelNotMoves(from, to int) error {
	label := strings.TrimSpace(p.source[from:to]) + ":"
	return Refuse(from, "%q could be a label or the moves of a conjugate; "+
		"put a label after its moves as a // comment, or square brackets round a conjugate",
		label)
}

// unclosed explains why the token that ends a group is not its closing bracket.
func (p *parser) unclosed(open, last token) error {
	switch {
	case last.kind == endOfInput:
		return &Error{Offset: open.offset, Cause: text.Say("this %c is never closed", open.kind), Unclosed: true}
	case last.kind == '/' && open.kind == '(':
		return Refuse(last.offset, misplaced['/'])
	case last.kind == ',' && open.kind == '(':
		return Refuse(last.offset,
			"a comma in round brackets could make a commutator or only separate; write [A, B] or (A B)")
	case last.kind == ',' || last.kind == ':' || last.kind == '/':
		return Refuse(last.offset, "a commutator has just two parts, [A, B]; put more brackets round one of them")
	}
	return Refuse(last.offset, "the brackets do not match: expected %c to close the %c, but found %c",
		closers[open.kind], open.kind, last.kind)
}

func (p *parser) tooDeep(t token) error {
	return Refuse(t.offset, "this is nested deeper than the limit of %d levels", maxDepth)
}

func tooLong(offset int) error {
	return Refuse(offset, "this expands to more than the limit of 1,000,000 moves")
}

func linkNotAlone(offset int) error {
	return Refuse(offset, "a link must be the only thing in the input")
}
