package stages

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Commutators returns the commutators that cycle three pieces of a kind and nothing
// else. One part is a turn from swaps; the other is a face turn, alone or inside another.
func Commutators(kind algebra.Kind, swaps []Action) (actions []Action) {
	add := func(a, b cube.Moves) {
		action := unnamed(join(slices.Concat(conjugate(a, b), b.Inverse()))...)
		if isThreeOfAKind(action.moved, kind) {
			action.name = text.New("the commutator [%s, %s]", a.String(), b.String())
			actions = append(actions, action)
		}
	}
	for _, insert := range insertions() {
		for _, swap := range swaps {
			add(insert, swap.moves)
			add(swap.moves, insert)
		}
	}
	return actions
}

// insertions lists each face turn, alone and inside each turn on another axis.
func insertions() (all []cube.Moves) {
	faces := FaceTurns()
	for _, inner := range faces {
		all = append(all, inner.moves)
		for _, outer := range faces {
			if algebra.AxisOf(outer.moves[0]) != algebra.AxisOf(inner.moves[0]) {
				all = append(all, conjugate(outer.moves, inner.moves))
			}
		}
	}
	return all
}

func isThreeOfAKind(stickers algebra.Set, kind algebra.Kind) bool {
	ofAnotherKind := func(s cube.Sticker) bool { return algebra.KindOf(s) != kind }
	return stickers.Len() == 3*int(kind) && !slices.ContainsFunc(stickers.List(), ofAnotherKind)
}
