package loops

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// A Reading is the permutation that a text gives.
type Reading struct {
	Perm
	Moves      cube.Moves // that make it, if the text was just moves
	Impossible string     // why no turns make it; empty for cards, and if some do
}

// Read reads cycles of plain numbers, or whatever [cube.Read] does, but takes a cube that no turns make.
// Cycles are made one after another, from the left.
func Read(source string) (Reading, error) {
	if err := notation.CheckSize(source); err != nil {
		return Reading{}, err
	}
	if isCards(source) {
		p, err := readCards(source)
		return Reading{Perm: p}, err
	}
	r, err := cube.Read(source)
	impossible, isImpossible := errors.AsType[*cube.ImpossibleError](err)
	switch {
	case err == nil && r.HasStart:
		return Reading{Perm: Of(r.State())}, nil
	case !isImpossible:
		return Reading{Perm: Of(r.State()), Moves: r.Moves}, err
	}
	p, ok := ofPainting(impossible.Painting)
	if cycles, found, _ := notation.ScanCycles(source); found {
		p, ok = ofCycles(cycles), true
	}
	if !ok {
		return Reading{}, err
	}
	return Reading{Perm: p, Impossible: impossible.Causes[0]}, nil
}

// isCards reports whether a text is in brackets and has no letters.
func isCards(source string) bool {
	return strings.ContainsAny(source, "(（") && !strings.ContainsFunc(source, unicode.IsLetter)
}

// cardToken matches a number, or one character that is not just a separator.
var cardToken = regexp.MustCompile(`[0-9０-９]+|[^\s\pZ,，、;·∘*]`)

func readCards(source string) (p Perm, err error) {
	const closed = -1
	opened := closed
	var cycle []int
	for _, at := range cardToken.FindAllStringIndex(source, -1) {
		token := width.Fold.String(source[at[0]:at[1]])
		number, notNumber := strconv.Atoi(token)
		switch {
		case token == "(" && opened == closed:
			opened, cycle = at[0], nil
		case token == ")" && opened != closed:
			opened = closed
			if cycle != nil {
				p = p.Then(p.cycle(cycle...))
			}
		case opened == closed || notNumber != nil && !errors.Is(notNumber, strconv.ErrRange):
			return p, faultAt(source, at[0], "write each cycle as numbers in brackets, as in (1 2)(3 4 5)")
		case number < 1 || number > MostCards:
			return p, faultAt(source, at[0], "the cards are 1 to %d; put spaces between the numbers", MostCards)
		case slices.Contains(cycle, number-1):
			return p, faultAt(source, at[0], "%d is in this cycle twice", number)
		default:
			cycle = append(cycle, number-1)
		}
	}
	if opened != closed {
		return p, faultAt(source, opened, "this %c is never closed", '(')
	}
	return p, nil
}

func faultAt(source string, offset int, cause text.Phrase, args ...any) error {
	line, column := text.Position(source, offset)
	return &cube.SyntaxError{Offset: offset, Line: line, Column: column, Cause: text.Say(cause, args...)}
}

// ofCycles makes cycles that [cube.Read] has found no fault with, but that they are impossible.
func ofCycles(c notation.Cycles) Perm {
	p := Of(cube.State{})
	for _, names := range c.Cycles {
		cycle := Of(cube.State{})
		for i, name := range names {
			next := stickersOf(names[(i+1)%len(names)])
			for side, place := range stickersOf(name) {
				cycle.to[place] = next[side]
			}
		}
		p = p.Then(cycle)
	}
	for _, twist := range c.Twists {
		places := stickersOf(twist.Name)
		if !twist.Clockwise {
			slices.Reverse(places)
		}
		p = p.Then(p.cycle(places...))
	}
	return p
}

// stickersOf returns the sticker that a name stands for, or those of its piece, clockwise from its first letter.
func stickersOf(n notation.Name) (places []int) {
	s, _ := algebra.PieceNamed(n.Faces) // the scanner gives only real pieces
	if n.Number > 0 {
		return []int{int(s.Face().Sticker(n.Number))}
	}
	for side := range int(algebra.KindOf(s)) {
		places = append(places, int(algebra.Round(s, side)))
	}
	return places
}

// ofPainting knows each sticker by the colours of its piece, if every piece is there once.
func ofPainting(painting cube.Painting) (Perm, bool) {
	p := Of(cube.State{})
	var found algebra.Set
	for place := range cube.NumStickers {
		name := ""
		for side := range int(algebra.KindOf(place)) {
			name += painting[algebra.Round(place, side)].String()
		}
		if home, ok := algebra.PieceNamed(name); ok {
			found |= algebra.SetOf(home)
			p.to[home] = int(place)
		}
	}
	return p, found == algebra.All
}
