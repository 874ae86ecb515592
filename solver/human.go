package solver

import (
	"context"

	"ringcube/cube"
	"ringcube/solver/internal/stages"
	"ringcube/solver/internal/table"
)

// byHand runs a method that people learn.
func byHand(data func() stages.Method) func(context.Context, cube.State, Options) (Solution, error) {
	engine := table.Lazy(func() *stages.Engine { return stages.New(data()) })
	return func(ctx context.Context, s cube.State, o Options) (Solution, error) {
		e, err := engine(ctx)
		if err != nil {
			return Solution{}, err
		}
		parts, steps, err := e.Solve(ctx, s)
		solution := newSolution(o.Method, parts, false)
		for _, step := range steps {
			solution.Steps = append(solution.Steps, Step(step))
		}
		return solution, err
	}
}

// renameSteps gives the steps' stickers back the names that they have in s,
// which a method sees only recentred.
func renameSteps(steps []Step, s cube.State) {
	if len(steps) == 0 {
		return
	}
	recentred := s.Recentred()
	for _, step := range steps {
		for _, stickers := range [][]cube.Sticker{step.Placing, step.Matter} {
			for i, home := range stickers {
				stickers[i] = s.At(recentred.Where(home))
			}
		}
	}
}
