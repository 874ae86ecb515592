// Package subgroup studies the subgroup that some sequences generate: its order,
// what it holds, and its Cayley graph.
package subgroup

import (
	"fmt"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Generator is a sequence that counts as one step.
type Generator struct {
	Name  string // as typed
	Moves cube.Moves
}

// State returns the generator's effect.
func (g Generator) State() cube.State { return algebra.Effect(g.Moves...) }

// PowerMoves returns the moves of the generator made n times; n may be negative.
func (g Generator) PowerMoves(n int) cube.Moves {
	switch {
	case len(g.Moves) == 1:
		return cube.Moves{g.Moves[0].Times(n)}
	case n < 0:
		return slices.Repeat(g.Moves.Inverse(), -n)
	}
	return slices.Repeat(g.Moves, n)
}

// PowerName writes the generator made n times in move notation.
func (g Generator) PowerName(n int) string {
	switch {
	case n == 1:
		return g.Name
	case len(g.Moves) == 1:
		return g.Moves[0].Times(n).String()
	case n == -1:
		return "(" + g.Name + ")'"
	case n < 0:
		return fmt.Sprintf("(%s)%d'", g.Name, -n)
	}
	return fmt.Sprintf("(%s)%d", g.Name, n)
}
