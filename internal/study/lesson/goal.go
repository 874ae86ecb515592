package lesson

import (
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/text"
)

// A goal is one of the things that an attempt must achieve.
type goal func(*Attempt) bool

// A goalParser reads what follows the name of a goal.
type goalParser func(b *budget, argument string) (goal, error)

var goalParsers = map[string]goalParser{
	"solved":   plainGoal(func(a *Attempt) bool { return a.Now.Solved() }),
	"odd":      plainGoal(func(a *Attempt) bool { return a.Now.Pieces().Invariants().CornerParity == 1 }),
	"rings":    plainGoal(func(a *Attempt) bool { return a.Slider >= sliderEnd }),
	"order":    numberGoal(func(a *Attempt, n int) bool { return algebra.Order(a.Effect()) == n }),
	"stickers": numberGoal(func(a *Attempt, n int) bool { return algebra.Moved(a.Effect()).Len() == n }),
	"corners":  numberGoal(func(a *Attempt, n int) bool { return movedPieces(a.Effect(), algebra.Corner) == n }),
	"edges":    numberGoal(func(a *Attempt, n int) bool { return movedPieces(a.Effect(), algebra.Edge) == n }),
	"at-most":  numberGoal(func(a *Attempt, n int) bool { return algebra.HTM.Length(algebra.Simplify(a.Moves)) <= n }),
	"at-least": numberGoal(func(a *Attempt, n int) bool { return algebra.QTM.Length(a.Moves) >= n }),
	"group":    numberGoal(func(a *Attempt, n int) bool { return chain.Modern.Level(a.Now) >= n }),
	"orbits":   numberGoal(func(a *Attempt, n int) bool { return a.Orbits >= n }),
	"flipped":  numberGoal(func(a *Attempt, n int) bool { return flippedEdges(a.Now) == n }),
	"like":     movesGoal(func(a *Attempt, moves cube.Moves) bool { return a.Effect() == algebra.Effect(moves...) }),
	"keeps":    movesGoal(keepsLayers),
	"sends":    parseSends,
	"home":     parseHome,
}

func parseGoal(b *budget, written string) (goal, error) {
	name, argument, _ := strings.Cut(written, " ")
	parse, ok := goalParsers[strings.ToLower(name)]
	if !ok {
		return nil, text.Errorf("unknown goal %q; there are %v", name, listKeys(goalParsers))
	}
	return parse(b, strings.TrimSpace(argument))
}

// plainGoal makes a kind of goal that takes no argument.
func plainGoal(holds goal) goalParser {
	return func(_ *budget, argument string) (goal, error) {
		if argument != "" {
			return nil, text.Errorf("nothing may follow it, but there is %q", argument)
		}
		return holds, nil
	}
}

// numberGoal makes a kind of goal that takes a number.
func numberGoal(holds func(a *Attempt, n int) bool) goalParser {
	return func(_ *budget, argument string) (goal, error) {
		n, err := strconv.Atoi(argument)
		if err != nil {
			return nil, text.Errorf("%q is not a whole number", argument)
		}
		return func(a *Attempt) bool { return holds(a, n) }, nil
	}
}

// movesGoal makes a kind of goal that takes moves.
func movesGoal(holds func(a *Attempt, moves cube.Moves) bool) goalParser {
	return func(b *budget, argument string) (goal, error) {
		moves, err := b.parseMoves(argument)
		if err != nil {
			return nil, err
		}
		return func(a *Attempt) bool { return holds(a, moves) }, nil
	}
}

func parseSends(_ *budget, argument string) (goal, error) {
	places, err := parseStickers(strings.Replace(argument, " to ", " ", 1))
	if err != nil {
		return nil, err
	}
	if len(places) != 2 {
		return nil, text.Errorf(`write "sends F2 to B2"`)
	}
	from, to := places[0], places[1]
	return func(a *Attempt) bool { return a.Effect().At(to) == from }, nil
}

func parseHome(_ *budget, argument string) (goal, error) {
	places, err := parseStickers(argument)
	if err != nil {
		return nil, err
	}
	wanted := algebra.SetOf(places...)
	return func(a *Attempt) bool { return algebra.Moved(a.Now.Recentred())&wanted == 0 }, nil
}

func parseStickers(names string) (places []cube.Sticker, err error) {
	for name := range strings.FieldsSeq(strings.ToUpper(names)) {
		place, ok := algebra.StickerNamed(name)
		if !ok {
			return nil, text.Errorf("%q is not a sticker; they are named U1 to B9", name)
		}
		places = append(places, place)
	}
	return places, nil
}

// keepsLayers reports whether the attempt has moved nothing that the turns carry.
func keepsLayers(a *Attempt, turns cube.Moves) bool {
	for _, place := range algebra.Moved(a.Effect()).List() {
		if slices.ContainsFunc(turns, func(m cube.Move) bool { return m.Carries(place) }) {
			return false
		}
	}
	return true
}

// movedPieces counts the pieces of one kind that a permutation moves or turns.
func movedPieces(s cube.State, kind algebra.Kind) (n int) {
	for _, first := range algebra.Pieces {
		if algebra.KindOf(first) == kind && s.At(first) != first {
			n++
		}
	}
	return n
}

func flippedEdges(s cube.State) (n int) {
	for _, flip := range s.Pieces().Flips {
		n += int(flip)
	}
	return n
}
