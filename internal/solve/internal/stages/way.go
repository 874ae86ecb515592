package stages

import (
	"ringcube/cube"
	"ringcube/internal/text"
)

// A way is the actions that reach a target.
type way struct {
	target  *target
	actions []*Action
}

// moves returns what is played. Turns merge, but one algorithm never with the next, so that each can be recognised.
func (w way) moves() (moves cube.Moves) {
	var run cube.Moves
	for i, a := range w.actions {
		if i > 0 && a.isAlgorithm() && w.actions[i-1].isAlgorithm() {
			moves = append(moves, join(run)...)
			run = nil
		}
		run = append(run, a.moves...)
	}
	return append(moves, join(run)...)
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
