package subgroup

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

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

// Steps lists the steps of a metric: in HTM any power of a generator, and in QTM only
// it and its inverse. No two have the same effect, and none does nothing.
func Steps(gens []Generator, metric algebra.Metric) (steps []Step) {
	seen := map[cube.State]bool{{}: true}
	for i, gen := range gens {
		all := powers(gen.State())
		highest := len(all) / 2 // beyond it the other way round is shorter
		if metric == algebra.QTM {
			highest = min(highest, 1)
		}
		for n := 1; n <= highest; n++ {
			for _, step := range []Step{{i, n, all[n]}, {i, -n, all[len(all)-n]}} {
				if !seen[step.State] {
					seen[step.State] = true
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

// Word writes steps in move notation, joining each run of one generator.
func Word(gens []Generator, steps []Step) string {
	var parts []string
	power := 0
	for i, step := range steps {
		power += step.Power
		if i+1 == len(steps) || steps[i+1].Generator != step.Generator {
			parts = append(parts, gens[step.Generator].PowerName(power))
			power = 0
		}
	}
	return strings.Join(parts, " ")
}

// MovesOf returns the moves of some steps.
func MovesOf(gens []Generator, steps []Step) (moves cube.Moves) {
	for _, step := range steps {
		moves = append(moves, gens[step.Generator].PowerMoves(step.Power)...)
	}
	return moves
}

// IsUsual reports whether each step counts as one move in the metric, so that the steps may go by its name.
// With R2 as a generator, a step is two quarter turns.
func IsUsual(gens []Generator, metric algebra.Metric) bool {
	return !slices.ContainsFunc(gens, func(g Generator) bool { return metric.Length(g.Moves) != 1 })
}
