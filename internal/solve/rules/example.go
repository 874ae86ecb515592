package rules

import (
	"math/rand/v2"
	"sync"

	"ringcube/cube"
)

// An Example is a cube, with its centres at home, and a case of it.
type Example struct {
	Cube cube.State
	Case
}

// Examples yields the cases met in solving one random cube after another, for ever. Each cube is held as its rule says.
func Examples(rng *rand.Rand) func(yield func(Example) bool) {
	return func(yield func(Example) bool) {
		for {
			s := cube.Random(rng)
			cases, _ := Solve(s) // the tests see to it that it does not fail
			for _, c := range cases {
				held := s.Apply(c.Hold...).Recentred()
				example := Example{held, Case{Step: c.Step, Rule: c.Rule}}
				example.Placing, example.Matter = c.Rule.stickers(held, c.Step)
				if !yield(example) {
					return
				}
				s = s.Apply(c.Moves()...)
			}
		}
	}
}

var firstExamples = sync.OnceValue(func() map[*Rule]Example {
	all, wanted := map[*Rule]Example{}, 0
	for _, step := range Steps {
		wanted += len(step.Rules)
	}
	for example := range Examples(rand.New(rand.NewPCG(1, 1))) {
		if all[example.Rule].Rule == nil {
			all[example.Rule] = example
		}
		if len(all) == wanted {
			break
		}
	}
	return all
})

// Example returns one, always the same.
func (r *Rule) Example() Example { return firstExamples()[r] }
