package lesson

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/study/explain"
)

type goal = func(*Attempt) bool

// Effect returns what the attempt has done to the cube.
func (a *Attempt) Effect() cube.State { return a.From.Inverse().Then(a.Now) }

// Moved counts the stickers that a permutation moves, on pieces with so many
// sides, or on any if sides is 0.
func Moved(s cube.State, sides int) (n int) {
	for place := range cube.NumStickers {
		if s.At(place) != place && (sides == 0 || len(place.Piece()) == sides) {
			n++
		}
	}
	return n
}

// counted makes a kind of goal that takes a number.
func counted(test func(a *Attempt, n int) bool) func(string) (goal, error) {
	return func(argument string) (goal, error) {
		n, err := strconv.Atoi(argument)
		if err != nil {
			return nil, fmt.Errorf("%q is not a whole number", argument)
		}
		return func(a *Attempt) bool { return test(a, n) }, nil
	}
}

// moved makes a kind of goal that takes moves.
func moved(test func(a *Attempt, moves cube.Moves) bool) func(string) (goal, error) {
	return func(argument string) (goal, error) {
		moves, err := cube.ParseMoves(argument)
		return func(a *Attempt) bool { return test(a, moves) }, err
	}
}

func bare(test goal) func(string) (goal, error) {
	return func(argument string) (goal, error) {
		if argument != "" {
			return nil, fmt.Errorf("nothing may follow it, but there is %q", argument)
		}
		return test, nil
	}
}

var goals = map[string]func(argument string) (goal, error){
	"solved":   bare(func(a *Attempt) bool { return a.Now.Solved() }),
	"odd":      bare(func(a *Attempt) bool { return a.Now.Pieces().Invariants().CornerParity == 1 }),
	"rings":    bare(func(a *Attempt) bool { return a.Slider >= 2 }),
	"order":    counted(func(a *Attempt, n int) bool { return explain.Of(a.Effect()).Order == n }),
	"stickers": counted(func(a *Attempt, n int) bool { return Moved(a.Effect(), 0) == n }),
	"corners":  counted(func(a *Attempt, n int) bool { return Moved(a.Effect(), 3) == 3*n }),
	"edges":    counted(func(a *Attempt, n int) bool { return Moved(a.Effect(), 2) == 2*n }),
	"at-most":  counted(func(a *Attempt, n int) bool { return algebra.HTM.Length(algebra.Simplify(a.Moves)) <= n }),
	"at-least": counted(func(a *Attempt, n int) bool { return algebra.QTM.Length(a.Moves) >= n }),
	"group":    counted(func(a *Attempt, n int) bool { return chain.Modern.Level(a.Now) >= n }),
	"orbits":   counted(func(a *Attempt, n int) bool { return a.Orbits >= n }),
	"flipped": counted(func(a *Attempt, n int) bool {
		flips := a.Now.Pieces().Flips
		return len(slices.DeleteFunc(flips[:], func(f uint8) bool { return f == 0 })) == n
	}),
	"like": moved(func(a *Attempt, moves cube.Moves) bool { return a.Effect() == cube.State{}.Apply(moves...) }),
	"keeps": moved(func(a *Attempt, layers cube.Moves) bool {
		for place := range cube.NumStickers {
			if a.Effect().At(place) != place && slices.ContainsFunc(layers, func(m cube.Move) bool { return m.Carries(place) }) {
				return false
			}
		}
		return true
	}),
	"sends": func(argument string) (goal, error) {
		places, err := stickers(strings.Replace(argument, " to ", " ", 1))
		if err == nil && len(places) != 2 {
			err = errors.New(`write "sends F2 to B2"`)
		}
		return func(a *Attempt) bool { return a.Effect().At(places[1]) == places[0] }, err
	},
	"home": func(argument string) (goal, error) {
		places, err := stickers(argument)
		return func(a *Attempt) bool {
			return !slices.ContainsFunc(places, func(p cube.Sticker) bool { return a.Now.Recentred().At(p) != p })
		}, err
	},
}

func stickers(text string) (places []cube.Sticker, err error) {
	for name := range strings.FieldsSeq(strings.ToUpper(text)) {
		face := strings.IndexByte("URFDLB", name[0])
		if len(name) != 2 || face < 0 || name[1] < '1' || name[1] > '9' {
			return nil, fmt.Errorf("%q is not a sticker; they are named U1 to B9", name)
		}
		places = append(places, cube.Face(face).Sticker(int(name[1]-'0')))
	}
	return places, nil
}

func parseGoal(text string) (goal, error) {
	kind, argument, _ := strings.Cut(text, " ")
	parse, ok := goals[strings.ToLower(kind)]
	if !ok {
		return nil, unknown("goal", kind, goals)
	}
	return parse(strings.TrimSpace(argument))
}

func unknown[T any](what, name string, known map[string]T) error {
	return fmt.Errorf("unknown %s %q; there are %s", what, name, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
}
