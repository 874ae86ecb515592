package cube

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ringcube/internal/text"
)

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
	ahead         token
	stages        stageCutter
	lineNumber    int   // the last one
	items         int   // how many have been read
	letters       int   // how many of those were single moves
	comma         token // the last one outside brackets
	joiningDashes []int // the offsets of dashes that touch a move on both sides
	hasWide       bool  // a small face letter was met
	hasCapitals   bool
}

// wideLetters are the wide turns, and in some notations, in square brackets, the rotations.
const wideLetters = "urfdlb"

func readMoves(source string) (Reading, error) {
	p := parser{lexer: lexer{source: source}}
	p.take()
	all, err := p.wholeText()
	if err != nil {
		return Reading{}, err
	}
	if dashes := p.joiningDashes; len(dashes) > 0 && len(dashes) == p.letters-1 {
		return Reading{}, p.errorAt(dashes[0],
			"dashes between all the moves could be primes or separators; write ' or spaces")
	}
	r := Reading{Colours: allFaces, Moves: all.expand()}
	r.Stages = p.stages.divide(r.Moves)
	if p.hasWide && !p.hasCapitals {
		r.Notes = []string{text.Say("small letters are wide turns, of two layers; write capitals to turn one face")}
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
	second = l.next()
	third = l.next()
	return second, third
}

// touches reports whether a token of the kind comes next, with no space before it.
func (p *parser) touches(kind rune) bool { return p.ahead.kind == kind && p.ahead.joined }

// atLineNumber reports whether a number such as "2." comes next. Within a line it
// must carry on the count, or "R 2. U" could be R2 and a pause.
func (p *parser) atLineNumber() bool {
	if p.ahead.kind != number {
		return false
	}
	carriesOn := !p.ahead.joined && p.ahead.value == p.lineNumber+1
	if !p.ahead.newLine && !carriesOn {
		return false
	}
	l := p.lexer
	return l.accept('.')
}

// A termList gathers terms, up to the limit on length.
type termList struct {
	terms  []term
	length int
}

// add appends the term that began at an offset.
func (p *parser) add(list *termList, t term, offset int) error {
	list.length += int(t.length)
	if list.length > maxMoves {
		return tooLong(p.source, offset)
	}
	if t.length == 0 {
		return nil
	}
	if len(list.terms) == cap(list.terms) { // doubling leaves a quarter of the garbage that append does
		list.terms = slices.Grow(list.terms, len(list.terms))
	}
	list.terms = append(list.terms, t)
	return nil
}

// wholeText reads everything. Stages are cut only here, because moves inside
// brackets may be repeated.
func (p *parser) wholeText() (term, error) {
	var all termList
	for {
		switch first := p.ahead; {
		case first.kind == endOfInput:
			return sequence(all.terms), nil
		case first.kind == ')' || first.kind == ']':
			return term{}, p.unexpected(first)
		case first.kind == comment:
			p.take()
			p.stages.cut(all.length, first.remark())
		case p.atLineNumber():
			p.lineNumber = p.take().value
			p.stages.lineNumber(all.length, p.lineNumber)
		default:
			expression, err := p.expression(token{}, 0)
			if err != nil {
				return term{}, err
			}
			if err := p.add(&all, expression, first.offset); err != nil {
				return term{}, err
			}
		}
	}
}

// A mark is how far the parser had got.
type mark struct{ offset, items, letters int }

func (p *parser) mark() mark { return mark{p.ahead.offset, p.items, p.letters} }

// expression reads what lies within the bracket that is open; at depth 0 none is.
func (p *parser) expression(open token, depth int) (term, error) {
	setups, body, err := p.sequencesWithColons(depth)
	if err != nil {
		return term{}, err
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

// sequencesWithColons reads "P: Q: A" as the setups P and Q, and the body A.
func (p *parser) sequencesWithColons(depth int) (setups []term, body term, err error) {
	start := p.ahead.offset
	for {
		from := p.mark()
		body, err = p.sequence(depth, setups != nil)
		if err != nil {
			return nil, term{}, err
		}
		colon := p.ahead.kind == ':' && (depth > 0 || !p.ahead.newLine || p.items == from.items)
		if depth == 0 && (colon || setups != nil) {
			if err := p.checkBareConjugate(start, from, colon); err != nil {
				return nil, term{}, err
			}
		}
		if !colon {
			return setups, body, nil
		}
		setups = append(setups, body)
		// Each setup is a level, but the first shares that of its brackets.
		if max(depth-1, 0)+len(setups) > maxDepth {
			return nil, term{}, p.tooDeep(p.ahead)
		}
		p.take()
	}
}

// checkBareConjugate refuses a conjugate without brackets where it has a second reading.
// The conjugate began at start, and the part just read at from.
func (p *parser) checkBareConjugate(start int, from mark, beforeColon bool) error {
	items := p.items - from.items
	letters := p.letters - from.letters
	part := p.source[from.offset:p.ahead.offset]
	afterColon, _ := p.beyond()
	switch {
	case items == 0:
		return p.errorAt(p.ahead.offset, "a conjugate needs moves on both sides of its colon, as in [P: A]")
	case p.comma.kind == ',' && p.comma.offset >= start:
		return p.errorAt(p.comma.offset, "beside a colon, this comma could make a commutator or only separate; "+
			"add square brackets, as in [P: A, B]")
	case beforeColon && from.offset > start && items > letters:
		return p.errorAt(p.ahead.offset,
			"this conjugate could follow the one before or lie inside it; put square brackets round each")
	case beforeColon && letters > 1 && afterColon.kind != '[' && oneWord.MatchString(part):
		return p.labelNotMoves(from.offset, p.ahead.offset)
	}
	return nil
}

// oneWord matches the stage names, such as F2L and LSE, that also spell moves.
var oneWord = regexp.MustCompile(`^[\pL\pN]+\s*$`)

// sequence reads items up to a colon or the end of their expression. One that
// is awaited, after a colon, may start on a later line.
func (p *parser) sequence(depth int, awaited bool) (term, error) {
	var all termList
	start := p.mark()
	for {
		t := p.ahead
		numbered := p.atLineNumber()
		closed := t.kind == endOfInput || t.kind == ')' || t.kind == ']' || t.kind == ':' || t.kind == ',' && depth > 0
		atBreak := depth == 0 && (t.newLine || t.kind == comment || numbered)
		begun := t.offset > start.offset && (!awaited || p.items > start.items)
		switch {
		case closed, atBreak && begun:
			return sequence(all.terms), nil
		case t.kind == ',':
			p.comma = p.take()
		case numbered:
			p.lineNumber = p.take().value
		case t.kind == comment, t.kind == tally, t.kind == '.':
			p.take()
		default:
			item, err := p.item(depth)
			if err != nil {
				return term{}, err
			}
			if err := p.add(&all, item, t.offset); err != nil {
				return term{}, err
			}
		}
	}
}

func (p *parser) item(depth int) (term, error) {
	p.items++
	if p.ahead.kind == '(' || p.ahead.kind == '[' {
		open := p.take()
		return p.group(open, depth+1)
	}
	m, ok := moveOf(p.ahead.kind)
	if !ok {
		return term{}, p.unexpected(p.ahead)
	}
	letter := p.take().kind
	p.letters++
	p.hasCapitals = p.hasCapitals || unicode.IsUpper(letter)
	p.hasWide = p.hasWide || strings.ContainsRune(wideLetters, letter)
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
	first := p.ahead
	itemsBefore := p.items
	inside, err := p.expression(open, depth)
	if err != nil {
		return term{}, err
	}
	last := p.take()
	if last.kind != closers[open.kind] {
		return term{}, p.unclosed(open, last)
	}
	oneMove := p.items == itemsBefore+1 && inside.length == 1
	if open.kind == '[' && oneMove && strings.ContainsRune(wideLetters, first.kind) {
		return term{}, p.errorAt(open.offset,
			"one small letter in square brackets could be a wide turn or a rotation; "+
				"drop the brackets, or write x, y or z")
	}
	n, err := p.amount(true)
	return inside.power(n), err
}

var closers = map[rune]rune{'(': ')', '[': ']'}
