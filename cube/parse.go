package cube

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	maxBytes = 1 << 20
	maxDepth = 100
	maxMoves = 1_000_000
)

// ParseMoves reads move notation and returns its expansion, not simplified.
//
//	U R F D L B   faces             R2 R' R2' R3 Ri R⁻¹   amounts
//	M E S         slices            (R U)3 (R U)*3 (R U)' repeats and inverses
//	r or Rw       wide turns        [A, B]                A B A' B'
//	x y z         rotations         [P: A]                P A P'
//
// Brackets nest, spaces are optional, and typographic and full-width characters
// mean what their plain forms mean. Comments, pauses, line numbers and a closing
// count are skipped. A link gives the moves that lead to its start, then its
// sequence. Unlike [Read], ParseMoves never takes letters for stickers.
//
// The limits are 1 MB of text, 100 levels of brackets and 1,000,000 moves.
// Any error is a [*SyntaxError].
func ParseMoves(text string) (Moves, error) {
	if err := checkSize(text); err != nil {
		return nil, err
	}
	if at, ok := findLink(text); ok {
		setup, r, err := readLink(text, at)
		return slices.Concat(setup, r.Moves), err
	}
	r, err := readMoves(text)
	return r.Moves, err
}

func checkSize(text string) error {
	if len(text) > maxBytes {
		return syntaxError(text, 0, "the input is longer than the limit of 1 MB")
	}
	return nil
}

// A parser reads this grammar:
//
//	text       = { expression | comment | number "." }
//	expression = sequence { ":" sequence } [ "," sequence ]
//	sequence   = { item amount }
//	item       = letter [ "w" ] | "(" expression ")" | "[" expression "]"
//	amount     = [ prime ] [ [ times ] [ prime ] number ] [ prime ]
//
// Only square brackets may hold the comma. Outside all brackets commas are
// skipped, and an expression ends at a line end, a comment or a line number.
type parser struct {
	lexer
	ahead          token
	stages         stager
	numbered       int   // the last line number
	items, letters int   // how many have been read
	comma          token // the last one outside brackets
	joiners        []int // the offsets of dashes that touch a move on both sides
	wide, capitals bool  // whether a small face letter, and any capital, was met
}

func readMoves(text string) (Reading, error) {
	p := parser{lexer: lexer{text: text}}
	p.take()
	all, err := p.steps()
	if err != nil {
		return Reading{}, err
	}
	if len(p.joiners) > 0 && len(p.joiners) == p.letters-1 {
		return Reading{}, syntaxError(text, p.joiners[0], "dashes between all the moves could be primes or separators; write ' or spaces")
	}
	r := Reading{Colours: defaultColours, Moves: all.expand()}
	r.Stages = p.stages.divide(r.Moves)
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

// beyond returns the two tokens that follow the one ahead.
func (p *parser) beyond() (second, third token) {
	l := p.lexer
	return l.next(), l.next()
}

// touches reports whether a token of the kind comes next, with no space before it.
func (p *parser) touches(kind rune) bool { return p.ahead.kind == kind && p.ahead.joined }

// atLineNumber reports whether a number such as "2." comes next. Within a line it
// must carry on the count, or "R 2. U" could be R2 and a pause.
func (p *parser) atLineNumber() bool {
	if t := p.ahead; t.kind != number || !t.newLine && (t.joined || t.value != p.numbered+1) {
		return false
	}
	l := p.lexer
	return l.accept('.')
}

// A run gathers terms, up to the limit on length.
type run struct {
	parts  []term
	length int
}

func (p *parser) add(r *run, t term, offset int) error {
	if r.length += int(t.length); r.length > maxMoves {
		return tooLong(p.text, offset)
	}
	if t.length > 0 {
		if len(r.parts) == cap(r.parts) { // doubling leaves a quarter of the garbage that append does
			r.parts = slices.Grow(r.parts, len(r.parts))
		}
		r.parts = append(r.parts, t)
	}
	return nil
}

// steps reads the whole text. Stages are cut only here, because moves inside
// brackets may be repeated.
func (p *parser) steps() (term, error) {
	var all run
	for {
		switch first := p.ahead; {
		case first.kind == endOfInput:
			return sequence(all.parts), nil
		case first.kind == ')' || first.kind == ']':
			return term{}, p.unexpected(first)
		case first.kind == comment:
			p.stages.comment(all.length, p.take().remark())
		case p.atLineNumber():
			p.numbered = p.take().value
			p.stages.number(all.length, p.numbered)
		default:
			step, err := p.expression(token{}, 0)
			if err == nil {
				err = p.add(&all, step, first.offset)
			}
			if err != nil {
				return term{}, err
			}
		}
	}
}

// expression reads what lies within the bracket that is open; at depth 0 none is.
func (p *parser) expression(open token, depth int) (term, error) {
	var setups []term
	for start := p.ahead.offset; ; {
		from, items, letters := p.ahead.offset, p.items, p.letters
		body, err := p.sequence(depth, setups != nil)
		if err != nil {
			return term{}, err
		}
		colon := p.ahead.kind == ':' && (depth > 0 || !p.ahead.newLine || p.items == items)
		if depth == 0 && (colon || setups != nil) {
			if err := p.checkBare(start, from, p.items-items, p.letters-letters, colon); err != nil {
				return term{}, err
			}
		}
		if colon {
			if setups = append(setups, body); max(depth-1, 0)+len(setups) > maxDepth {
				return term{}, p.tooDeep(p.ahead)
			}
			p.take()
			continue
		}
		if open.kind == '[' && p.ahead.kind == ',' {
			p.take()
			second, err := p.sequence(depth, false)
			if err != nil {
				return term{}, err
			}
			body = commutator(body, second)
		}
		for _, setup := range slices.Backward(setups) {
			body = conjugate(setup, body)
		}
		return body, nil
	}
}

// checkBare refuses a conjugate without brackets where it has a second reading.
// The conjugate began at start, and its latest part, of so many items and
// letters, at from.
func (p *parser) checkBare(start, from, items, letters int, colon bool) error {
	switch next, _ := p.beyond(); {
	case items == 0:
		return syntaxError(p.text, p.ahead.offset, "a conjugate needs moves on both sides of its colon, as in [P: A]")
	case p.comma.kind == ',' && p.comma.offset >= start:
		return syntaxError(p.text, p.comma.offset, "beside a colon, this comma could make a commutator or only separate; add square brackets, as in [P: A, B]")
	case colon && from > start && items > letters:
		return syntaxError(p.text, p.ahead.offset, "this conjugate could follow the one before or lie inside it; put square brackets round each")
	case colon && letters > 1 && next.kind != '[' && oneWord.MatchString(p.text[from:p.ahead.offset]):
		return p.label(from, p.text[from:p.ahead.offset])
	}
	return nil
}

// oneWord matches the stage names, such as F2L and LSE, that also spell moves.
var oneWord = regexp.MustCompile(`^[\pL\pN]+\s*$`)

// sequence reads items up to a colon or the end of their expression. One that
// is awaited, after a colon, may start on a later line.
func (p *parser) sequence(depth int, awaited bool) (term, error) {
	var all run
	for start, items := p.ahead.offset, p.items; ; {
		t := p.ahead
		mayEnd := depth == 0 && t.offset > start && (!awaited || p.items > items)
		numbered := p.atLineNumber()
		switch {
		case t.kind == endOfInput, t.kind == ')', t.kind == ']', t.kind == ':', t.kind == ',' && depth > 0,
			mayEnd && (t.newLine || t.kind == comment || numbered):
			return sequence(all.parts), nil
		case t.kind == ',':
			p.comma = p.take()
		case numbered:
			p.numbered = p.take().value
		case t.kind == comment, t.kind == tally, t.kind == '.':
			p.take()
		default:
			item, err := p.item(depth)
			if err == nil {
				err = p.add(&all, item, t.offset)
			}
			if err != nil {
				return term{}, err
			}
		}
	}
}

func (p *parser) item(depth int) (term, error) {
	p.items++
	if p.ahead.kind == '(' || p.ahead.kind == '[' {
		return p.group(p.take(), depth+1)
	}
	m, ok := moveOf(p.ahead.kind)
	if !ok {
		return term{}, p.unexpected(p.ahead)
	}
	letter := p.take().kind
	p.letters++
	p.capitals = p.capitals || unicode.IsUpper(letter)
	p.wide = p.wide || strings.ContainsRune("urfdlb", letter)
	if strings.ContainsRune(faceLetters, letter) && p.touches('w') {
		p.take()
		m, _ = moveOf(unicode.ToLower(letter))
	}
	n, err := p.amount(false)
	return single(m.Times(n)), err
}

// moveOf returns the quarter turn that a letter names.
func moveOf(letter rune) (Move, bool) {
	if 'X' <= letter && letter <= 'Z' {
		letter = unicode.ToLower(letter)
	}
	i := slices.IndexFunc(blocks[1:], func(b block) bool { return rune(b.letter) == letter })
	return Move{uint8(i + 1), 1}, i >= 0
}

// group reads what follows an opening bracket.
func (p *parser) group(open token, depth int) (term, error) {
	if depth > maxDepth {
		return term{}, p.tooDeep(open)
	}
	first, items := p.ahead, p.items
	inside, err := p.expression(open, depth)
	if err != nil {
		return term{}, err
	}
	if last := p.take(); last.kind != closers[open.kind] {
		return term{}, p.unclosed(open, last)
	}
	if open.kind == '[' && p.items == items+1 && inside.length == 1 && strings.ContainsRune("urfdlb", first.kind) {
		return term{}, syntaxError(p.text, open.offset, "one small letter in square brackets could be a wide turn or a rotation; drop the brackets, or write x, y or z")
	}
	n, err := p.amount(true)
	return inside.power(n), err
}

var closers = map[rune]rune{'(': ')', '[': ']'}
