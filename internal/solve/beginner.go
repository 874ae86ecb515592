package solve

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
)

// Beginner solves layer by layer, by the rules that a person is taught.
var Beginner = &Method{
	Name:   "beginner",
	Title:  "Beginner",
	About:  "Seven steps, by rules that you can learn",
	ByHand: true,
	run:    followRules,
}

func followRules(ctx context.Context, s cube.State, o Options) (Solution, error) {
	cases, err := rules.Solve(s)
	if err != nil {
		return Solution{}, err
	}
	stages := make([]algebra.Stage, len(rules.Steps))
	for i, step := range rules.Steps {
		stages[i].Name = text.New(step.Name)
	}
	var steps []Step
	for _, c := range cases {
		stages[c.Step].Moves = append(stages[c.Step].Moves, c.Moves()...)
		steps = append(steps, Step{
			Stage: c.Step, Moves: c.Moves(), Text: c.Rule.Words(rules.AnyColours),
			Placing: c.Placing, Matter: c.Matter, Rule: c.Rule.ID,
		})
	}
	return steppedSolution(o.Method, stages, steps), ctx.Err()
}
