package find

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
)

// named gives, for every spelling of a piece, the sticker of its first letter.
var named = func() map[string]cube.Sticker {
	m := map[string]cube.Sticker{}
	for s := range cube.NumStickers {
		name := Name(s)
		if m[name] = s; len(name) == corner {
			m[name[:1]+name[2:]+name[1:2]] = s
		}
	}
	return m
}()

var (
	bracketedWords = regexp.MustCompile(`\(([\pL\s,]*)(?:\)|$)`)
	pieceMarks     = regexp.MustCompile(`\?|\.\.\.|…|[URFDLB]{2}[-+−]`)
	comments       = regexp.MustCompile(`(?s:/\*.*?\*/)|(?://|#).*`)
)

func separates(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// inPieceNotation tells cycles from moves. Single letters decide nothing, since
// (R U) is far more often two moves than two centres.
func inPieceNotation(text string) bool {
	text = comments.ReplaceAllString(text, " ")
	for _, list := range bracketedWords.FindAllStringSubmatch(text, -1) {
		for word := range strings.FieldsFuncSeq(list[1], separates) {
			if _, ok := named[word]; ok && len(word) > 1 {
				return true
			}
		}
	}
	return pieceMarks.MatchString(text)
}

// Parse reads a target. It is a position, as for cube.ReadOrdered with the given
// order, whose notes are returned; or any number of these:
//
//	(UL UF DR)    the piece at UL goes to UF, and so on; first letter to first letter
//	(UF)          the piece stays
//	UFR+ UBR- UF+ the piece that ends there is twisted clockwise, anticlockwise, or flipped
//	?UF           the piece may go anywhere
//	?U ?M         so may the corners and edges of a layer, unless named
//	?corners ?edges ?centres ...    so may those of a kind, or all, unless named
//
// Any error is a *cube.SyntaxError or a *cube.ImpossibleError.
func Parse(text, order string) (t Target, notes []string, err error) {
	r, err := cube.ReadOrdered(text, order)
	if err == nil && r.HasStart || !inPieceNotation(text) {
		return Exactly(r.State()), r.Notes, err
	}
	// Comments are blanked, not cut, to keep the offsets.
	p := parser{source: text, text: comments.ReplaceAllStringFunc(text, func(c string) string { return strings.Repeat(" ", len(c)) })}
	for p.skip(); p.at < len(p.text); p.skip() {
		if err := p.item(); err != nil {
			return Target{}, nil, err
		}
	}
	return p.finish(), nil, nil
}

type parser struct {
	source, text string
	at           int
	target       Target
	// These are by each piece's first sticker.
	cycled, freed, swept [cube.NumStickers]bool
	turns                [cube.NumStickers]int
}

func (p *parser) fail(at int, format string, args ...any) error {
	before := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(p.source[:at])
	return &cube.SyntaxError{
		Offset: at, Line: 1 + strings.Count(before, "\n"),
		Column: 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]),
		Cause:  fmt.Sprintf(format, args...),
	}
}

func (p *parser) span(in func(rune) bool) string {
	from := p.at
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[from:], in))
	return p.text[from:p.at]
}

func (p *parser) skip() { p.span(separates) }

func (p *parser) take(signs ...string) bool {
	for _, sign := range signs {
		if strings.HasPrefix(p.text[p.at:], sign) {
			p.at += len(sign)
			return true
		}
	}
	return false
}

func (p *parser) item() error {
	switch {
	case p.take("...", "…"):
		p.sweep(func(cube.Sticker) bool { return true })
		return nil
	case p.take("?"):
		return p.dontCare()
	case p.take("("):
		return p.cycle()
	}
	return p.turn()
}

func (p *parser) piece() (cube.Sticker, error) {
	at := p.at
	word := p.span(unicode.IsLetter)
	s, ok := named[word]
	switch {
	case ok:
		return s, nil
	case word != "":
		return 0, p.fail(at, "%.12q is not a piece; name one by the faces that meet at it, in capitals, as in UF or UFR", word)
	case at == len(p.text):
		return 0, p.fail(at, "expected a piece, such as UF or UFR")
	}
	return 0, p.fail(at, "expected a piece, such as UF or UFR, not %.1q; moves cannot be mixed with pieces", p.text[at:])
}

const bothWays = `%s cannot both have a place to go and be "don't care"`

func (p *parser) cycle() error {
	open := p.at - 1
	var cycle []cube.Sticker
	for p.skip(); !p.take(")"); p.skip() {
		at := p.at
		if at == len(p.text) {
			return p.fail(open, "this ( is never closed")
		}
		s, err := p.piece()
		switch {
		case err != nil:
			return err
		case p.take("+", "-", "−"):
			return p.fail(p.at-len(strings.TrimLeftFunc(p.text[at:p.at], unicode.IsLetter)), "write a twist or flip after the cycle, as in (UF UB) UF+")
		case len(cycle) > 0 && kind(s) != kind(cycle[0]):
			return p.fail(at, "%s cannot be in a cycle of %s", Name(s), kindNames[kind(cycle[0])])
		case p.cycled[first(s)]:
			return p.fail(at, "%s is already in a cycle", Name(first(s)))
		case p.freed[first(s)]:
			return p.fail(at, bothWays, Name(first(s)))
		}
		p.cycled[first(s)], cycle = true, append(cycle, s)
	}
	if len(cycle) == 0 {
		return p.fail(open, "this cycle is empty")
	}
	p.target = p.target.WithCycle(cycle...)
	return nil
}

func (p *parser) turn() error {
	at := p.at
	s, err := p.piece()
	if err != nil {
		return err
	}
	s, amount := first(s), 1
	switch {
	case kind(s) == centre:
		return p.fail(at, "%s is a move or a centre: moves cannot be mixed with pieces, and centres have no twist", Name(s))
	case p.freed[s]:
		return p.fail(at, bothWays, Name(s))
	case p.turns[s] != 0:
		return p.fail(at, "%s is already twisted or flipped", Name(s))
	case p.take("-", "−"):
		amount = kind(s) - 1
	case !p.take("+"):
		return p.fail(p.at, "expected + or - after %s; a cycle goes in brackets", p.text[at:p.at])
	}
	p.turns[s] = amount
	return nil
}

func (p *parser) dontCare() error {
	at := p.at
	word := p.span(unicode.IsLetter)
	if k := slices.Index(kindNames[:], strings.Replace(word, "centers", "centres", 1)); k > 0 {
		p.sweep(func(s cube.Sticker) bool { return kind(s) == k })
		return nil
	}
	if layer, err := cube.ParseMoves(word); err == nil && len(word) == 1 && strings.ContainsAny(word, "URFDLBMES") {
		p.sweep(func(s cube.Sticker) bool { return kind(s) != centre && layer[0].Carries(s) })
		return nil
	}
	s, ok := named[word]
	if !ok {
		return p.fail(at, "after ? comes a piece such as UF, a layer such as U, or corners, edges or centres")
	}
	if s = first(s); p.cycled[s] || p.turns[s] != 0 {
		return p.fail(at, bothWays, Name(s))
	}
	p.freed[s], p.swept[s] = true, true
	return nil
}

func (p *parser) sweep(in func(cube.Sticker) bool) {
	for _, s := range pieces {
		p.swept[s] = p.swept[s] || in(s)
	}
}

func (p *parser) finish() Target {
	t := p.target
	for _, s := range pieces {
		for range p.turns[s] {
			t = t.WithTurn(s)
		}
		t.setFree(s, p.swept[s] && !p.cycled[s] && p.turns[s] == 0)
	}
	return t
}
