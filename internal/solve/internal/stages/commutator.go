package stages

import (
	"fmt"
	"math/bits"
	"slices"

	"ringcube/cube"
)

// Commutators returns the commutators that cycle three pieces of so many
// stickers and nothing else. One part is a turn from swaps; the other is a face
// turn, alone or inside another.
func Commutators(stickers int, swaps []Action) (actions []Action) {
	faces := Turns("U R F D L B")
	var inserts []cube.Moves
	for _, inner := range faces {
		inserts = append(inserts, inner.moves)
		for _, outer := range faces {
			if outer.moves[0].Face()%3 != inner.moves[0].Face()%3 {
				inserts = append(inserts, conjugate(outer.moves, inner.moves))
			}
		}
	}
	foreign := func(s cube.Sticker) bool { return len(s.Piece()) != stickers }
	for _, insert := range inserts {
		for _, swap := range swaps {
			for _, parts := range [][2]cube.Moves{{insert, swap.moves}, {swap.moves, insert}} {
				a := newAction("", merged(slices.Concat(conjugate(parts[0], parts[1]), parts[1].Inverse())))
				if bits.OnesCount64(uint64(a.moved)) == 3*stickers && !slices.ContainsFunc(a.moved.list(), foreign) {
					a.name = fmt.Sprintf("the commutator [%v, %v]", parts[0], parts[1])
					actions = append(actions, a)
				}
			}
		}
	}
	return actions
}

// SetUp returns the algorithms aimed at any pieces, by face turns that are made
// first and undone afterwards. It keeps one short sequence for each effect.
func SetUp(algorithms ...[]Action) []Action {
	type aimed struct {
		Action
		setup cube.Moves
	}
	var all []aimed
	index := map[places]int{}
	for _, a := range slices.Concat(algorithms...) {
		if i, known := index[a.to]; !known {
			index[a.to], all = len(all), append(all, aimed{Action: a})
		} else if a.cost < all[i].cost {
			all[i].Action = a
		}
	}
	faces := Turns("U R F D L B")
	for i := 0; i < len(all); i++ {
		from := all[i]
		for _, turn := range faces {
			var undo, to places
			for s, place := range turn.to {
				undo[place] = cube.Sticker(s)
			}
			for s := range to {
				to[s] = undo[from.to[turn.to[s]]]
			}
			j, known := index[to]
			if known && all[j].cost <= from.cost+1 {
				continue
			}
			next := aimed{newAction(from.name, merged(conjugate(turn.moves, from.moves))), merged(slices.Concat(turn.moves, from.setup))}
			if !known {
				index[to], all = len(all), append(all, next)
			} else if next.cost < all[j].cost {
				all[j] = next
			}
		}
	}
	actions := make([]Action, len(all))
	for i, a := range all {
		if actions[i] = a.Action; len(a.setup) > 0 {
			actions[i].name = fmt.Sprintf("%s, set up by %v", a.name, a.setup)
		}
	}
	return actions
}
