package cube

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// strays explain the tokens that mean something, but not where they stand.
var strays = map[rune]string{
	number:      "a number on its own; write it straight after its move or bracket, as in R2, R2' or (R U)3",
	openComment: "this comment is not closed; end it with */",
	'\'':        "a prime on its own; write it straight after its move or bracket, as in R' or (R U)'",
	'-':         "a dash on its own; as a prime it goes straight after its move, as in R-",
	'"':         "a double quote could be a half turn or a slip for the prime; write R2 or R', and no quotes round the moves",
	'/':         "a slash separates alternative algorithms; give just one, or write // for a comment",
	'*':         "a * with no count is an insertion mark from fewest-moves solving; write out the inserted moves, or a count as in (R U)*3",
	'^':         "a ^ needs a number after it, as in R^2 or R^-1",
	')':         "this ) closes no (",
	']':         "this ] closes no [",
}

// labelShape matches the start of a line such as "Scramble: …" or "2nd pair: …".
var labelShape = regexp.MustCompile(`^[\s\p{Cf}]*((?:[\pL\pN]+ )?\pN*\pL[\pL\pN]*\pL[\pL\pN #-]{0,20})[:：]`)

// unexpected explains why the token ahead cannot start a move.
func (p *parser) unexpected(t token) error {
	line := strings.LastIndexAny(p.text[:t.offset], "\r\n") + 1
	if _, ok := findLink(p.text[line:]); ok {
		return syntaxError(p.text, line, "a link must be the only thing in the input")
	}
	if m := labelShape.FindStringSubmatchIndex(p.text[line:]); m != nil && t.offset < line+m[3] {
		return p.label(line+m[2], p.text[line+m[2]:line+m[3]])
	}
	if next, _ := p.beyond(); t.kind == number && next.joined && strings.ContainsRune(faceLetters, unicode.ToUpper(next.kind)) {
		if t.value > 3 {
			return syntaxError(p.text, t.offset, "this move is for a bigger cube: a 3×3×3 has no fourth layer")
		}
		return syntaxError(p.text, t.offset, "numbered layers are for bigger cubes; write a slice such as M' or a wide turn such as r")
	}
	if cause, ok := strays[t.kind]; ok {
		return syntaxError(p.text, t.offset, "%s", cause)
	}
	if !utf8.ValidString(t.text) {
		return syntaxError(p.text, t.offset, "the text is not UTF-8")
	}
	if twin, ok := twins[t.kind]; ok {
		script := "Greek"
		if unicode.Is(unicode.Cyrillic, t.kind) {
			script = "Cyrillic"
		}
		return syntaxError(p.text, t.offset, "%s is a %s letter that looks like %c; retype it with a Latin keyboard", quote(t.kind), script, twin)
	}
	typed, _ := utf8.DecodeRuneInString(t.text)
	return syntaxError(p.text, t.offset, "%s is not a move; the moves are U R F D L B, u r f d l b, M E S and x y z", quote(typed))
}

func (p *parser) label(offset int, name string) error {
	return syntaxError(p.text, offset, "%q looks like a label, not moves; remove it, or put it after its moves as a // comment", strings.TrimSpace(name)+":")
}

// unclosed explains why the token that ends a group is not its closing bracket.
func (p *parser) unclosed(open, last token) error {
	switch {
	case last.kind == endOfInput:
		return syntaxError(p.text, open.offset, "this %c is never closed", open.kind)
	case last.kind == ',' && open.kind == '(':
		return syntaxError(p.text, last.offset, "a comma in round brackets could make a commutator or only separate; write [A, B] or (A B)")
	case last.kind == ',' || last.kind == ':':
		return syntaxError(p.text, last.offset, "a commutator has just two parts, [A, B]; put more brackets round one of them")
	}
	return syntaxError(p.text, last.offset, "the brackets do not match: expected %c to close the %c, but found %c", closers[open.kind], open.kind, last.kind)
}

func (p *parser) tooDeep(t token) error {
	return syntaxError(p.text, t.offset, "this is nested deeper than the limit of %d levels", maxDepth)
}

func tooLong(text string, offset int) error {
	return syntaxError(text, offset, "this expands to more than the limit of 1,000,000 moves")
}
