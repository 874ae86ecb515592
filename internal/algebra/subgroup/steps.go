package subgroup

import (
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

// Steps lists the steps of a metric. No two have the same effect, and none does nothing.
func Steps(gens []Generator, metric algebra.Metric) (steps []Step) {
	seen := map[cube.State]bool{{}: true}
	for i, gen := range gens {
		all := powers(gen.State())
		for n := 1; 2*n <= len(all) && (n == 1 || metric == algebra.HTM); n++ {
			for _, step := range []Step{{i, n, all[n]}, {i, -n, all[len(all)-n]}} {
				if !seen[step.State] {
					seen[step.State], steps = true, append(steps, step)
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
		if power += step.Power; i+1 == len(steps) || steps[i+1].Generator != step.Generator {
			parts, power = append(parts, gens[step.Generator].PowerName(power)), 0
		}
	}
	return strings.Join(parts, " ")
}
