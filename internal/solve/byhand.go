package solve

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/text"
)

// byHand runs a method that people learn, which is data for package stages.
func byHand(describe func() stages.Method) runner {
	sharedEngine := table.Lazy(func() *stages.Engine { return stages.New(describe()) })
	return func(ctx context.Context, s cube.State, o Options) (Solution, error) {
		engine, err := sharedEngine(ctx)
		if err != nil {
			return Solution{}, err
		}
		parts, steps, err := engine.Solve(ctx, s)
		solution := newSolution(o.Method, algebra.AsTyped(parts...), false)
		for _, step := range steps {
			solution.Steps = append(solution.Steps, Step{
				step.Stage, step.Moves, text.Verbatim(step.Text), algebra.SetOf(step.Placing...), algebra.SetOf(step.Matter...),
			})
		}
		return solution, err
	}
}
