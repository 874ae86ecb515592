package app

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/job"
	"ringcube/internal/solve"
	"ringcube/internal/study/lesson"
)

// prepareSolver builds the solver's tables before they are needed: the large one only if it can be kept.
func (a *App) prepareSolver() {
	if !a.env.Platform.Diskless {
		a.env.Activity.BuildTable(solve.Options{})
		return
	}
	anyCube := cube.Random(a.env.Rand)
	a.env.Jobs.Start(new(job.Job), func(ctx context.Context, _ func(func())) func() {
		_, _ = a.env.Platform.Solve(ctx, anyCube, solve.Options{}) // a fault will be told when a solution is asked for
		return func() {}
	})
}

// readLessonsAhead is for a program with one thread, where reading them all at once would be a stall.
func (a *App) readLessonsAhead() {
	if a.env.Platform.Worker == nil {
		return
	}
	a.env.Jobs.Start(new(job.Job), func(ctx context.Context, _ func(func())) func() {
		lesson.ReadAhead(ctx)
		return func() {}
	})
}
