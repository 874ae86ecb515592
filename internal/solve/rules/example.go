package rules

import (
	"math/rand/v2"

	"ringcube/cube"
)

// Example returns a random cube, with its centres at home, on which the rule is the next to follow.
func (r *Rule) Example(rng *rand.Rand) (cube.State, Case) {
	for { // the rarest rule is met on about one cube in ten
		s := cube.Random(rng)
		cases, _ := Solve(s) // the tests see to it that it does not fail
		for _, c := range cases {
			if c.Rule == r {
				s = s.Recentred()
				return s, Choices(s)[0]
			}
			s = s.Apply(c.Moves()...)
		}
	}
}
