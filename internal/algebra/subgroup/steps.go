package subgroup

import (
	"fmt"
	"slices"
	"strings"

	"ringcube/cube"
)

// A Metric says what counts as one step.
type Metric uint8

// The metrics.
const (
	HTM Metric = iota // any power of a generator
	QTM               // a generator or its inverse
)

func (m Metric) String() string { return [...]string{"HTM", "QTM"}[m] }

// A Step is a power of a generator: one way out of every node of the graph.
type Step struct {
	Generator int // its index
	Power     int // by the shorter way round
	State     cube.State
}

// powers returns the identity, s, s², … up to the last before the identity.
func powers(s cube.State) []cube.State {
	all := []cube.State{{}}
	for p := s; p != (cube.State{}); p = p.Then(s) {
		all = append(all, p)
	}
	return all
}

// Steps lists the steps of a metric. No two have the same effect, and none does nothing.
func Steps(gens []Generator, metric Metric) (steps []Step) {
	seen := map[cube.State]bool{{}: true}
	for i, gen := range gens {
		all := powers(gen.State())
		for n := 1; 2*n <= len(all) && (n == 1 || metric == HTM); n++ {
			for _, step := range []Step{{i, n, all[n]}, {i, -n, all[len(all)-n]}} {
				if !seen[step.State] {
					seen[step.State], steps = true, append(steps, step)
				}
			}
		}
	}
	return steps
}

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

// Word writes steps in move notation, joining each run of one generator.
func Word(gens []Generator, steps []Step) string {
	var parts []string
	power := 0
	for i, step := range steps {
		if power += step.Power; i+1 == len(steps) || steps[i+1].Generator != step.Generator {
			parts, power = append(parts, gens[step.Generator].PowerName(power)), 0
		}
	}
	return strings.Join(parts, " ")
}
