package cube

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxBytes = 1 << 20
	maxDepth = 100
	maxMoves = 1_000_000
)

// ParseMoves reads standard notation and returns its expansion, not simplified.
//
//	U R F D L B   faces             R2 R' R2' R3   amounts
//	M E S         slices            (R U)3 (R U)'  repeats and inverses
//	r or Rw       wide turns        [A, B]         A B A' B'
//	x y z         rotations         [P: A]         P A P'
//
// Brackets nest and spaces are optional. Comments from // or # to the end of
// the line, line numbers such as "1." and the mark | are skipped.
//
// The limits are 1 MB of text, 100 levels of brackets and 1,000,000 moves.
// Any error is a [*SyntaxError].
func ParseMoves(text string) (Moves, error) {
	r, err := readMoves(text)
	return r.Moves, err
}

// A parser reads this grammar, in which an amount touches what it follows:
//
//	sequence = { item amount }
//	item     = letter [ "w" ] | "(" sequence ")" | "[" sequence ( "," | ":" ) sequence "]"
//	amount   = [ number ] [ "'" ]
type parser struct {
	lexer
	ahead          token
	marks          []mark
	wide, capitals bool // whether a small face letter, and any capital, was met
}

func readMoves(text string) (Reading, error) {
	if len(text) > maxBytes {
		return Reading{}, syntaxError(text, 0, "the input is longer than the limit of 1 MB")
	}
	p := parser{lexer: lexer{text: text}}
	p.take()
	all, err := p.sequence(0)
	if err != nil {
		return Reading{}, err
	}
	if p.ahead.kind != endOfInput {
		return Reading{}, p.unexpected(p.ahead)
	}
	r := Reading{Colours: [6]Face{U, R, F, D, L, B}, Moves: all.expand(slices.Grow(Moves(nil), all.length))}
	r.Stages = stages(r.Moves, p.marks)
	if p.wide && !p.capitals {
		r.Notes = []string{"small letters are wide turns, of two layers; write capitals to turn one face"}
	}
	return r, nil
}

func (p *parser) take() token {
	t := p.ahead
	p.ahead = p.next()
	return t
}

// touches reports whether a token of the kind comes next, with no space before it.
func (p *parser) touches(kind rune) bool { return p.ahead.kind == kind && p.ahead.joined }

// sequence reads up to the end of the input or of the brackets that it is in.
func (p *parser) sequence(depth int) (term, error) {
	all := sequence()
	for {
		switch p.ahead.kind {
		case endOfInput, ')', ']', ',', ':':
			return all, nil
		case comment, lineNumber:
			// A stage cannot end inside brackets, whose moves may be repeated.
			if t := p.take(); depth == 0 {
				p.marks = append(p.marks, mark{t, all.length})
			}
			continue
		}
		offset := p.ahead.offset
		item, err := p.item(depth)
		if err != nil {
			return term{}, err
		}
		if all.length += item.length; all.length > maxMoves {
			return term{}, syntaxError(p.text, offset, "this expands to more than the limit of 1,000,000 moves")
		}
		if item.length > 0 {
			all.parts = append(all.parts, item)
		}
	}
}

func (p *parser) item(depth int) (term, error) {
	first := p.take()
	if first.kind == '(' || first.kind == '[' {
		return p.group(first, depth+1)
	}
	letter := first.kind
	p.capitals = p.capitals || unicode.IsUpper(letter)
	p.wide = p.wide || strings.ContainsRune("urfdlb", letter)
	if strings.ContainsRune(faceLetters, letter) && p.touches('w') {
		p.take()
		letter = unicode.ToLower(letter)
	}
	i := slices.IndexFunc(blocks[1:], func(b block) bool { return rune(b.letter) == letter })
	if i < 0 {
		return term{}, p.unexpected(first)
	}
	n, err := p.amount()
	return single(Move{uint8(i + 1), 1}.Times(n)), err
}

// group reads what follows an opening bracket.
func (p *parser) group(open token, depth int) (term, error) {
	if depth > maxDepth {
		return term{}, syntaxError(p.text, open.offset, "brackets are nested deeper than the limit of %d levels", maxDepth)
	}
	inside, err := p.sequence(depth)
	if err != nil {
		return term{}, err
	}
	closer := ')'
	if open.kind == '[' {
		closer = ']'
		if p.ahead.kind == closer {
			return term{}, syntaxError(p.text, open.offset, "square brackets need a comma, [A, B], or a colon, [P: A]; group with ( )")
		}
		if join, ok := joiners[p.ahead.kind]; ok {
			p.take()
			second, err := p.sequence(depth)
			if err != nil {
				return term{}, err
			}
			inside = join(inside, second)
		}
	}
	switch last := p.take(); last.kind {
	case closer:
	case endOfInput:
		return term{}, syntaxError(p.text, open.offset, "this %c is never closed", open.kind)
	default:
		return term{}, syntaxError(p.text, last.offset, "expected %c to close the %c, but found %c", closer, open.kind, last.kind)
	}
	if peek := p.lexer; p.touches('x') {
		if n := peek.next(); n.kind == number && n.joined {
			return term{}, syntaxError(p.text, p.ahead.offset,
				"x and a number could be a repeat or a rotation; drop the x to repeat, or put a space before it to rotate")
		}
	}
	n, err := p.amount()
	return inside.power(n), err
}

func (p *parser) amount() (int, error) {
	n := 1
	if p.touches(number) {
		t := p.take()
		var err error
		if n, err = strconv.Atoi(t.text); err != nil || n > maxMoves {
			return 0, syntaxError(p.text, t.offset, "the count is larger than the limit of 1,000,000")
		}
	}
	if p.touches('\'') {
		p.take()
		n = -n
	}
	return n, nil
}

// strays explain the tokens that mean something, but not where they stand.
var strays = map[rune]string{
	number: "a number on its own; write it straight after its move or bracket, as in R2, R2' or (R U)3",
	'\'':   "a prime on its own; write one, straight after its move or bracket, as in R' or (R U)'",
	')':    "this ) closes no (",
	']':    "this ] closes no [",
	',':    "a comma belongs in a commutator, [A, B]",
	':':    "a colon belongs in a conjugate, [P: A]",
}

func (p *parser) unexpected(t token) error {
	if cause, ok := strays[t.kind]; ok {
		return syntaxError(p.text, t.offset, "%s", cause)
	}
	if !utf8.ValidString(t.text) {
		return syntaxError(p.text, t.offset, "the text is not UTF-8")
	}
	return syntaxError(p.text, t.offset, "%s is not a move; the moves are U R F D L B, u r f d l b, M E S and x y z", quote(t.kind))
}
