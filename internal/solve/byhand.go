package solve

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/solve/internal/table"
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
		solution := newSolution(o.Method, parts, false)
		for _, step := range steps {
			solution.Steps = append(solution.Steps, Step(step))
		}
		return solution, err
	}
}
