package practice

import (
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
)

func stepSets() (sets []*Set) {
	for i, step := range rules.Steps {
		set := &Set{
			ID: step.ID, Name: text.New(step.Name), About: text.New("Step %d of the beginner's method", i+1),
		}
		for _, rule := range step.Rules {
			set.Cases = append(set.Cases, &Case{
				ID: rule.ID, Name: text.New(rule.Name), Rule: rule,
				Deal:    func(rng *rand.Rand) cube.State { return dealRule(rng, rule) },
				TaskFor: func(s cube.State) (Task, bool) { return ruleTask(s, rule) },
			})
		}
		sets = append(sets, set)
	}
	return sets
}

// dealRule leaves only one piece of a lower step to place. So each case ends with
// its step done, and a real cube is ready for the next scramble.
func dealRule(rng *rand.Rand, rule *rules.Rule) (s cube.State) {
	for example := range rules.Examples(rng) {
		if example.Rule != rule || rules.Reached(example.Step+1).Matter()&^example.Matter != 0 {
			continue
		}
		s = example.Cube.Apply(anyTopTurn(rng), algebra.Rotation(cube.Y).Times(rng.IntN(4))).Recentred()
		if _, ok := ruleTask(s, rule); ok {
			break
		}
	}
	return s
}

// ruleTask asks for the rest of the step, on a cube for which a rule is the next to follow.
func ruleTask(s cube.State, rule *rules.Rule) (task Task, ok bool) {
	cases, _ := rules.Solve(s) // a failure leaves none
	if len(cases) == 0 || cases[0].Rule != rule {
		return task, false
	}
	task.Goal.Pattern = rules.Reached(cases[0].Step + 1)
	for _, c := range cases {
		if c.Step == cases[0].Step {
			task.Rules = append(task.Rules, c)
			task.Answer = append(task.Answer, algebra.Stage{Name: text.New(c.Rule.Name), Moves: c.Moves()})
		}
	}
	return task, true
}
