package notation

import (
	"regexp"
	"slices"
	"strings"

	"ringcube/internal/text"
)

// A parser reads this grammar:
//
//	text       = { expression | comment | label ":" | number "." }
//	expression = sequence { ":" sequence } [ ( "," | "/" ) sequence ]
//	sequence   = { item amount }
//	item       = spelling | "(" expression ")" | "[" expression "]"
//	amount     = [ prime ] [ [ times ] [ prime ] number ] [ prime ]
//
// Only square brackets may hold the comma or the slash. Outside all brackets commas are
// skipped, and an expression ends at a line end, a comment or a line number.
type parser struct {
	lexer
	taken, ahead  token
	stages        stageCutter
	lineNumber    int   // the last one
	items         int   // how many have been read
	letters       int   // how many of those were single moves
	comma         token // the last one outside brackets
	joiningDashes []int // the offsets of dashes that touch a move on both sides
	hasWide       bool  // a small face letter was met
	hasCapitals   bool
	counts        []closingCount
	notes         []string

	made    int // moves so far, with the brackets that are open taken as written
	laysOut bool
	layout  []Written
}

func newParser(source string) *parser {
	p := &parser{lexer: lexer{source: source}}
	p.take()
	return p
}

// note keeps a remark for the user, unless it is empty or there are enough.
func (p *parser) note(remark string) {
	const most = 3
	if remark != "" && len(p.notes) < most && !slices.Contains(p.notes, remark) {
		p.notes = append(p.notes, remark)
	}
}

func (p *parser) take() token {
	p.taken = p.ahead
	p.ahead = p.next()
	return p.taken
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

// takeTouching takes such a token, and reports whether there was one.
func (p *parser) takeTouching(kind rune) bool {
	touches := p.touches(kind)
	if touches {
		p.take()
	}
	return touches
}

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
	if list.length > MaxMoves {
		return tooLong(offset)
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
	lineStart := 0 // the moves before the line
	for {
		first := p.ahead
		if first.newLine {
			lineStart = all.length
			p.stages.newLine(all.length)
		}
		atHeading := first.newLine || p.taken.kind == '.' || p.taken.kind == ')' && all.length == lineStart
		switch {
		case first.kind == endOfInput:
			return sequence(all.terms), nil
		case atHeading && p.takeHeading(all.length):
		case first.kind == ')' || first.kind == ']':
			return term{}, p.unexpected(first)
		case first.kind == comment:
			p.take()
			p.stages.cut(all.length, first.remark())
		case p.atLineNumber():
			p.lineNumber = p.take().value
			p.stages.lineNumber(all.length, p.lineNumber)
			p.take()
		default:
			counted := len(p.counts)
			expression, err := p.expression(token{}, 0)
			if err != nil {
				return term{}, err
			}
			if err := p.add(&all, expression, first.offset); err != nil {
				return term{}, err
			}
			p.wrote(p.taken.offset, all.length)
			for i := range p.counts[counted:] {
				p.counts[counted+i].from = lineStart
				p.counts[counted+i].to = all.length
			}
		}
	}
}

// A mark is how far the parser had got.
type mark struct{ offset, items, letters int }

func (p *parser) mark() mark { return mark{p.ahead.offset, p.items, p.letters} }

// combiners join the two parts within square brackets.
var combiners = map[rune]func(a, b term) term{',': commutator, '/': slashed}

// expression reads what lies within the bracket that is open; at depth 0 none is.
func (p *parser) expression(open token, depth int) (term, error) {
	setups, body, err := p.sequencesWithColons(depth)
	if err != nil {
		return term{}, err
	}
	if combine, ok := combiners[p.ahead.kind]; ok && open.kind == '[' {
		p.take()
		second, err := p.sequence(depth, false)
		if err != nil {
			return term{}, err
		}
		body = combine(body, second)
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
		return Refuse(p.ahead.offset, "a conjugate needs moves on both sides of its colon, as in [P: A]")
	case p.comma.kind == ',' && p.comma.offset >= start:
		return Refuse(p.comma.offset, "beside a colon, this comma could make a commutator or only separate; "+
			"add square brackets, as in [P: A, B]")
	case beforeColon && from.offset > start && items > letters:
		return Refuse(p.ahead.offset,
			"this conjugate could follow the one before or lie inside it; put square brackets round each")
	case beforeColon && afterColon.kind != '[' && oneWord.MatchString(part) && (letters > 1 || isCaseName(part)):
		return p.labelNotMoves(from.offset, p.ahead.offset)
	case beforeColon && afterColon.kind != '[':
		p.note(text.Say("%.20q before the colon is read as a set-up, to be undone at the end; "+
			"if it is a name, put it after the moves as a // comment", strings.TrimSpace(part)))
	}
	return nil
}

// oneWord matches the stage names, such as F2L and LSE, that also spell moves.
var oneWord = regexp.MustCompile(`^[\pL\pN]+\s*$`)

// isCaseName matches the names of last-layer cases, such as Ua, that also spell one move.
var isCaseName = regexp.MustCompile(`^[UR]a\s*$`).MatchString

// sequence reads items up to a colon or the end of their expression. One that
// is awaited, after a colon, may start on a later line.
func (p *parser) sequence(depth int, awaited bool) (term, error) {
	var all termList
	start := p.mark()
	for {
		t := p.ahead
		numbered := p.atLineNumber()
		closed := t.kind == endOfInput || t.kind == ')' || t.kind == ']' || t.kind == ':' ||
			depth > 0 && (t.kind == ',' || t.kind == '/')
		atBreak := depth == 0 && (t.newLine || t.kind == comment || numbered)
		begun := t.offset > start.offset && (!awaited || p.items > start.items)
		switch {
		case closed, atBreak && begun:
			return sequence(all.terms), nil
		case t.kind == ',':
			p.comma = p.take()
		case numbered:
			p.lineNumber = p.take().value
		case t.kind == tally:
			p.counts = append(p.counts, closingCount{typed: t.typed, afterGroup: p.afterGroup()})
			p.take()
		case t.kind == comment, t.kind == stamp, t.kind == '.', p.atProduct(), p.atClosingSemicolon():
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

// afterGroup reports whether the last token taken closed a bracket.
func (p *parser) afterGroup() bool { return p.taken.kind == ')' || p.taken.kind == ']' }

// atClosingSemicolon reports whether only the end of a statement, as in GAP, is left.
func (p *parser) atClosingSemicolon() bool {
	if p.ahead.kind != ';' {
		return false
	}
	next, _ := p.beyond()
	return next.kind == endOfInput
}

// atProduct reports whether the * of a product such as R*U comes next.
func (p *parser) atProduct() bool {
	if !p.touches('*') {
		return false
	}
	next, _ := p.beyond()
	_, isMove := turnOf(next.kind)
	return next.joined && (isMove || next.kind == '(')
}

func (p *parser) item(depth int) (term, error) {
	if err := p.checkTimesLetter(); err != nil {
		return term{}, err
	}
	p.items++
	first := p.ahead
	before := p.made
	if first.kind == '(' || first.kind == '[' {
		p.take()
		return p.group(first, depth+1)
	}
	for _, read := range spellings {
		if move, found := read(p); found {
			p.letters++
			n, err := p.amount(false)
			if err != nil {
				return term{}, err
			}
			move = move.eachTimes(n)
			p.wrote(first.offset, before+int(move.length))
			return move, nil
		}
	}
	return term{}, p.unexpected(first)
}

// group reads what follows an opening bracket.
func (p *parser) group(open token, depth int) (term, error) {
	if depth > maxDepth {
		return term{}, p.tooDeep(open)
	}
	first := p.ahead
	itemsBefore := p.items
	madeBefore := p.made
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
		return term{}, Refuse(open.offset,
			"one small letter in square brackets could be a wide turn or a rotation; "+
				"drop the brackets, or write x, y or z")
	}
	n, err := p.amount(true)
	whole := inside.power(n)
	if err == nil {
		p.wrote(last.offset, madeBefore+int(whole.length))
	}
	return whole, err
}

var closers = map[rune]rune{'(': ')', '[': ']'}
