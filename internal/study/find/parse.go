package find

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

var (
	bracketedWords = regexp.MustCompile(`\(([\pL\s,]*)(?:\)|$)`)
	pieceMarks     = regexp.MustCompile(`\?|\.\.\.|…|[URFDLB]{2}[-+−]`)
	comments       = regexp.MustCompile(`(?s:/\*.*?\*/)|(?://|#).*`)
)

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// inPieceNotation tells cycles from moves. Single letters decide nothing, since
// (R U) is far more often two moves than two centres.
func inPieceNotation(source string) bool {
	source = comments.ReplaceAllString(source, " ")
	for _, list := range bracketedWords.FindAllStringSubmatch(source, -1) {
		for word := range strings.FieldsFuncSeq(list[1], isSeparator) {
			if _, ok := algebra.PieceNamed(word); ok && len(word) > 1 {
				return true
			}
		}
	}
	return pieceMarks.MatchString(source)
}

// Parse reads an effect, as [pattern.Pattern.String] writes one. It is a position, as for
// sequence.ReadTarget with the given order, whose notes are returned; or any number of these:
//
//	(UL UF DR)    the piece at UL goes to UF, and so on; first letter to first letter
//	(UF)          the piece stays
//	UFR+ UBR- UF+ the piece that ends there is twisted clockwise, anticlockwise, or flipped
//	?UF           the piece may go anywhere
//	?U ?M         so may the corners and edges of a layer, unless named
//	?corners ?edges ?centres ...    so may those of a kind, or all, unless named
//
// The marks with ? may also follow a position.
//
// Any error is a *cube.SyntaxError or a *cube.ImpossibleError.
func Parse(source, order string) (effect pattern.Pattern, notes []string, err error) {
	reading, err := sequence.ReadTarget(source, order)
	isWholeCube := err == nil && reading.HasStart && !sequence.IsCycles(source)
	if isWholeCube || !inPieceNotation(source) {
		return pattern.Exactly(reading.State()), reading.Notes, err
	}
	effect, err = parseFrom(source, 0, pattern.Pattern{})
	if position, end, ok := positionBeforeDontCares(source, order); ok && err != nil {
		effect, err = parseFrom(source, end, pattern.Exactly(position.State()))
		return effect, position.Notes, err
	}
	return effect, nil, err
}

// parseFrom reads piece notation from an offset, as changes to an effect.
func parseFrom(source string, offset int, effect pattern.Pattern) (pattern.Pattern, error) {
	p := parser{scanner: newScanner(source), effect: effect}
	p.at = offset
	for p.skipSeparators(); !p.atEnd(); p.skipSeparators() {
		if err := p.item(); err != nil {
			return pattern.Pattern{}, err
		}
	}
	return p.finish(), nil
}

// onlyDontCares matches the end of a text such as "R U R' ?U ?edges".
var onlyDontCares = regexp.MustCompile(`(?:[\s,]*\?\pL+)+[\s,]*$`)

// positionBeforeDontCares reads a position that only marks of pieces that do not matter follow, up to an offset.
func positionBeforeDontCares(source, order string) (reading cube.Reading, end int, ok bool) {
	tail := onlyDontCares.FindStringIndex(newScanner(source).bare)
	if tail == nil || inPieceNotation(source[:tail[0]]) {
		return reading, 0, false
	}
	reading, err := cube.ReadOrdered(source[:tail[0]], order)
	return reading, tail[0], err == nil
}

// A parser reads piece notation. Cycles take effect at once, and turns and freedom at the end.
type parser struct {
	scanner
	effect pattern.Pattern
	// These hold every sticker of their pieces.
	cycled, turned algebra.Set
	freed          algebra.Set // by their own names
	swept          algebra.Set // free unless they are cycled or turned
	// turns is how far clockwise each piece is turned, by its first sticker.
	turns [cube.NumStickers]int
}

func (p *parser) item() error {
	switch {
	case p.take("...", "…"):
		p.swept = algebra.All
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
	word := p.word()
	s, ok := algebra.PieceNamed(word)
	switch {
	case ok:
		return s, nil
	case word != "":
		return 0, p.fail(at,
			"%.12q is not a piece; name one by the faces that meet at it, in capitals, as in UF or UFR", word)
	case p.atEnd():
		return 0, p.fail(at, "expected a piece, such as UF or UFR")
	}
	return 0, p.fail(at, "expected a piece, such as UF or UFR, not %.1q; moves cannot be mixed with pieces", p.rest())
}

// usualName spells a piece from its first sticker.
func usualName(s cube.Sticker) string { return algebra.PieceName(algebra.First(s)) }

const bothWays text.Phrase = `%s cannot both have a place to go and be "don't care"`

var notInCycleOf = [...]text.Phrase{
	algebra.Centre: "%s cannot be in a cycle of centres",
	algebra.Edge:   "%s cannot be in a cycle of edges",
	algebra.Corner: "%s cannot be in a cycle of corners",
}

// cycle reads on from an opening bracket.
func (p *parser) cycle() error {
	bracket := p.at - 1
	var cycle []cube.Sticker
	for p.skipSeparators(); !p.take(")"); p.skipSeparators() {
		if p.atEnd() {
			return p.fail(bracket, "this ( is never closed")
		}
		s, err := p.nextInCycle(cycle)
		if err != nil {
			return err
		}
		p.cycled |= algebra.PieceOf(s)
		cycle = append(cycle, s)
	}
	if len(cycle) == 0 {
		return p.fail(bracket, "this cycle is empty")
	}
	p.effect = p.effect.WithCycle(cycle...)
	return nil
}

func (p *parser) nextInCycle(cycle []cube.Sticker) (cube.Sticker, error) {
	at := p.at
	s, err := p.piece()
	end := p.at
	switch {
	case err != nil:
		return 0, err
	case p.take("+", "-", "−"):
		return 0, p.fail(end, "write a twist or flip after the cycle, as in (UF UB) UF+")
	case len(cycle) > 0 && algebra.KindOf(s) != algebra.KindOf(cycle[0]):
		return 0, p.fail(at, notInCycleOf[algebra.KindOf(cycle[0])], algebra.PieceName(s))
	case p.cycled.Has(s):
		return 0, p.fail(at, "%s is already in a cycle", usualName(s))
	case p.freed.Has(s):
		return 0, p.fail(at, bothWays, usualName(s))
	}
	return s, nil
}

// turn reads a twist or a flip.
func (p *parser) turn() error {
	at := p.at
	s, err := p.piece()
	switch {
	case err != nil:
		return err
	case algebra.KindOf(s) == algebra.Centre:
		return p.fail(at,
			"%s is a move or a centre: moves cannot be mixed with pieces, and centres have no twist", usualName(s))
	case p.freed.Has(s):
		return p.fail(at, bothWays, usualName(s))
	case p.turned.Has(s):
		return p.fail(at, "%s is already twisted or flipped", usualName(s))
	case p.take("-", "−"):
		p.turns[algebra.First(s)] = int(algebra.KindOf(s)) - 1
	case p.take("+"):
		p.turns[algebra.First(s)] = 1
	default:
		return p.fail(p.at, "expected + or - after %s; a cycle goes in brackets", p.source[at:p.at])
	}
	p.turned |= algebra.PieceOf(s)
	return nil
}

// dontCare reads on from a question mark.
func (p *parser) dontCare() error {
	at := p.at
	word := p.word()
	if kind, ok := kindNamed(word); ok {
		p.sweep(func(s cube.Sticker) bool { return algebra.KindOf(s) == kind })
		return nil
	}
	if layer, ok := layerNamed(word); ok {
		p.sweep(func(s cube.Sticker) bool { return algebra.KindOf(s) != algebra.Centre && layer.Carries(s) })
		return nil
	}
	s, ok := algebra.PieceNamed(word)
	if !ok {
		return p.fail(at, "after ? comes a piece such as UF, a layer such as U, or corners, edges or centres")
	}
	if p.cycled.Has(s) || p.turned.Has(s) {
		return p.fail(at, bothWays, usualName(s))
	}
	p.freed |= algebra.PieceOf(s)
	return nil
}

func kindNamed(word string) (algebra.Kind, bool) {
	if word == "centers" {
		return algebra.Centre, true
	}
	kind := algebra.Kind(slices.Index(pattern.KindWords[:], word))
	return kind, kind >= algebra.Centre
}

func layerNamed(word string) (cube.Move, bool) {
	const layers = "URFDLBMES" // not prose: the letters of the nine layers
	if len(word) != 1 || !strings.Contains(layers, word) {
		return cube.Move{}, false
	}
	return algebra.MustParse(word)[0], true
}

func (p *parser) sweep(includes func(cube.Sticker) bool) {
	for s := range cube.NumStickers {
		if includes(s) {
			p.swept |= algebra.SetOf(s)
		}
	}
}

func (p *parser) finish() pattern.Pattern {
	effect := p.effect
	for _, piece := range algebra.Pieces {
		for range p.turns[piece] {
			effect = effect.WithTurn(piece)
		}
	}
	named := p.cycled | p.turned
	return effect.Without(p.freed | p.swept&^named)
}
