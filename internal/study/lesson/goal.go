package lesson

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/text"
)

// A goal is one of the things that an attempt must achieve. It says how one falls short, or else "".
type goal func(*Attempt) (miss string)

// unless returns the words, or nothing if a goal is met.
func unless(met bool, miss text.Phrase, args ...any) string {
	if met {
		return ""
	}
	return text.Say(miss, args...)
}

// A goalParser reads what follows the name of a goal.
type goalParser func(b *budget, argument string) (goal, error)

var goalParsers = map[string]goalParser{
	"solved": plainGoal(func(a *Attempt) string {
		return unless(a.Now.Solved(), "It is not yet back where it belongs.")
	}),
	"odd": plainGoal(func(a *Attempt) string {
		return unless(a.Now.Pieces().Invariants().CornerParity == 1, "That permutation is even.")
	}),
	"rings": plainGoal(func(a *Attempt) string {
		return unless(a.Slider >= sliderEnd, "The slider has further to go.")
	}),
	"order": numberGoal(equal, "That has order %d, not %d.",
		func(a *Attempt) int { return algebra.Order(a.Effect()) }),
	"stickers": numberGoal(equal, "That moves %d stickers, not %d.", movedStickers),
	"corners":  numberGoal(equal, "That disturbs %d corners, not %d.", movedPieces(algebra.Corner)),
	"edges":    numberGoal(equal, "That disturbs %d edges, not %d.", movedPieces(algebra.Edge)),
	"at-most":  numberGoal(atMost, "That takes %d moves, and the most allowed is %d.", tidiedLength),
	"at-least": numberGoal(atLeast, "That is %d quarter turns, and it needs %d or more.", quarterTurns),
	"group":    numberGoal(atLeast, "The cube is in G%d, and must reach G%d.", level),
	"orbits":   numberGoal(atLeast, "You have visited %d of %d.", func(a *Attempt) int { return a.Orbits }),
	"flipped":  numberGoal(equal, "That leaves %d edges flipped, not %d.", flippedEdges),
	"twisted":  numberGoal(equal, "That leaves %d corners twisted, not %d.", twistedCorners),
	"table":    numberGoal(atLeast, "You have filled %d of %d.", filledCells),
	"like":     movesGoal(likeMoves),
	"keeps":    movesGoal(keepsLayers),
	"beyond":   movesGoal(beyondPowers),
	"sends":    parseSends,
	"home":     parseHome,
	"pieces":   parsePieces,
}

func equal(got, wanted int) bool   { return got == wanted }
func atMost(got, wanted int) bool  { return got <= wanted }
func atLeast(got, wanted int) bool { return got >= wanted }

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

// numberGoal makes a kind of goal that compares something measured with a number. The miss is given both.
func numberGoal(holds func(got, wanted int) bool, miss text.Phrase, measure func(*Attempt) int) goalParser {
	return func(_ *budget, argument string) (goal, error) {
		n, err := strconv.Atoi(argument)
		if err != nil {
			return nil, text.Errorf("%q is not a whole number", argument)
		}
		return func(a *Attempt) string {
			got := measure(a)
			return unless(holds(got, n), miss, got, n)
		}, nil
	}
}

// movesGoal makes a kind of goal that takes moves.
func movesGoal(miss func(a *Attempt, moves cube.Moves) string) goalParser {
	return func(b *budget, argument string) (goal, error) {
		moves, err := b.parseMoves(argument)
		if err != nil {
			return nil, err
		}
		return func(a *Attempt) string { return miss(a, moves) }, nil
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
	return func(a *Attempt) string {
		now := a.Effect().Where(from)
		return unless(now == to, "The sticker from %v is at %v, not %v.", from, now, to)
	}, nil
}

func parseHome(_ *budget, argument string) (goal, error) {
	places, err := parseStickers(argument)
	if err != nil {
		return nil, err
	}
	wanted := algebra.SetOf(places...)
	return func(a *Attempt) string {
		away := algebra.Moved(a.Now.Recentred()) & wanted
		return unless(away == 0, "Not yet home: %v.", pieceNames(away))
	}, nil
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

// parsePieces reads the goal of disturbing just some pieces.
func parsePieces(_ *budget, argument string) (goal, error) {
	wanted, err := placesNamed(argument)
	return func(a *Attempt) string {
		moved := algebra.Moved(a.Effect())
		return cmp.Or(
			unless(moved&^wanted == 0, "That also disturbs %v.", pieceNames(moved&^wanted)),
			unless(wanted&^moved == 0, "That leaves %v alone.", pieceNames(wanted&^moved)))
	}, err
}

// pieceNames names the first few of the pieces that some places are on.
func pieceNames(places algebra.Set) string {
	const few = 4
	var names []string
	for _, first := range algebra.Pieces {
		if algebra.PieceOf(first)&places != 0 {
			names = append(names, algebra.PieceName(first))
		}
	}
	if len(names) > few+1 {
		return text.Say("%v and %d more", text.Join("%v, %v", names[:few]...), len(names)-few)
	}
	return text.Join("%v, %v", names...).String()
}

func likeMoves(a *Attempt, moves cube.Moves) string {
	got := a.Effect()
	wanted := algebra.Effect(moves...)
	for _, home := range algebra.Moved(got.Then(wanted.Inverse())).List() {
		return text.Say("The sticker from %v is at %v, not %v.", home, got.Where(home), wanted.Where(home))
	}
	return ""
}

// keepsLayers asks that the attempt move nothing that the turns carry.
func keepsLayers(a *Attempt, turns cube.Moves) string {
	var spoilt algebra.Set
	for _, place := range algebra.Moved(a.Effect()).List() {
		if slices.ContainsFunc(turns, func(m cube.Move) bool { return m.Carries(place) }) {
			spoilt |= algebra.SetOf(place)
		}
	}
	return unless(spoilt == 0, "That also disturbs %v.", pieceNames(spoilt))
}

// beyondPowers asks for an effect that no repeating of some moves has.
func beyondPowers(a *Attempt, moves cube.Moves) string {
	group := subgroup.NewGroup([]subgroup.Generator{{Moves: moves}})
	return unless(!group.Contains(a.Effect()), "Repeating %.40s alone would do that.", moves.String())
}
