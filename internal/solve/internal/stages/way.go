package stages

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/text"
)

// A way is the actions that reach a target.
type way struct {
	target  *target
	actions []*Action
}

// moves returns what is played. Algorithms are left whole, to be recognised.
func (w way) moves() (moves cube.Moves) {
	for _, a := range w.actions {
		moves = append(moves, a.moves...)
	}
	if slices.ContainsFunc(w.actions, (*Action).isAlgorithm) {
		return moves
	}
	return join(moves)
}

// algorithms returns the names of those that the way uses.
func (w way) algorithms() (names []text.Message) {
	for _, a := range w.actions {
		if a.isAlgorithm() {
			names = append(names, a.name)
		}
	}
	return names
}
