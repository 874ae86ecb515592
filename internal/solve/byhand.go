package solve

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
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
		parts, found, err := engine.Solve(ctx, s)
		var steps []Step
		for _, step := range found {
			steps = append(steps, Step{
				Stage: step.Stage, Moves: step.Moves, Text: step.Text, Placing: step.Placing, Matter: step.Matter,
			})
		}
		return steppedSolution(o.Method, parts, steps), err
	}
}

func steppedSolution(method *Method, stages []algebra.Stage, steps []Step) Solution {
	solution := newSolution(method, stages, false)
	solution.Steps = steps
	return solution
}

// asHeld runs on a position whose centres may have moved.
func (run runner) asHeld(ctx context.Context, s cube.State, o Options) (Solution, error) {
	solution, err := run(ctx, s.Recentred(), o)
	solution.renameStickers(s.Recentred(), s)
	return solution, err
}

// then returns a runner that goes on from where this one ends, however the cube is held by then.
func (run runner) then(next runner) runner {
	return func(ctx context.Context, s cube.State, o Options) (Solution, error) {
		first, err := run(ctx, s, o)
		if err != nil {
			return Solution{}, err
		}
		second, err := next.asHeld(ctx, s.Apply(first.Moves...), o)
		for i := range second.Steps {
			second.Steps[i].Stage += len(first.Stages)
		}
		return steppedSolution(o.Method, append(first.Stages, second.Stages...),
			append(first.Steps, second.Steps...)), err
	}
}
