package solve

import (
	"context"
	"errors"
	"math"
	"runtime"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/optimal"
	"ringcube/internal/text"
)

// shortest finds a shortest solution and proves it so.
var shortest = &Method{
	Name:        "optimal",
	Title:       "Optimal",
	About:       "The fewest moves, proven; may take minutes",
	Quarters:    &Variant{Title: "Optimal, QTM", About: "The fewest quarter turns; may take longer"},
	Proves:      true,
	run:         solveOptimally,
	largeTables: func(metric algebra.Metric) largeTables { return proverFor(metric).Large },
	heading: func(s Solution, _ int) text.Message {
		if s.Optimal {
			return text.New("Optimal: no solution is shorter")
		}
		return text.New("The best found, not proven shortest")
	},
}

func proverFor(metric algebra.Metric) *optimal.Prover {
	if metric == algebra.QTM {
		return optimal.QuarterTurns
	}
	return optimal.HalfTurns
}

func solveOptimally(ctx context.Context, s cube.State, o Options) (Solution, error) {
	oneStage := func(moves cube.Moves) []algebra.Stage {
		return []algebra.Stage{{Name: text.New("stage::Solve"), Moves: moves}}
	}
	return exhaust(ctx, s, o, neverEnough, oneStage)
}

// A stager cuts a solution into its stages.
type stager func(cube.Moves) []algebra.Stage

// exhaust searches until it has a proof, or an answer of enough moves or fewer.
func exhaust(ctx context.Context, s cube.State, o Options, enough int, stagesOf stager) (Solution, error) {
	prover := proverFor(o.Metric)
	progressOf := func(p optimal.Progress) Progress {
		length := prover.Metric.Length(p.Best)
		return Progress{
			Best:     newSolution(o.Method, stagesOf(p.Best), p.AtLeast >= length),
			AtLeast:  p.AtLeast,
			AtMost:   length,
			Building: p.Building,
			Done:     p.Done,
			Unsaved:  p.Unsaved,
		}
	}
	goal := proofGoal(o, enough)
	goal.Report = func(p optimal.Progress) {
		if o.Progress != nil {
			o.Progress(progressOf(p))
		}
	}
	reached, err := prover.Solve(ctx, s, goal)
	last := progressOf(reached)
	switch {
	case errors.Is(err, optimal.ErrOutOfTime):
		return Solution{}, text.Errorf(
			"%w: after %v the shortest is known to have from %d to %d moves; the best found is %v",
			ErrNoSolution, o.Time, last.AtLeast, last.AtMost, last.Best.Moves)
	case err != nil:
		return Solution{}, err
	case last.AtMost > goal.Longest:
		return Solution{}, errLongerThan(o.MaxLength)
	}
	return last.Best, nil
}

func proofGoal(o Options, enough int) optimal.Goal {
	goal := optimal.Goal{
		Longest: math.MaxInt,
		Enough:  enough,
		Threads: runtime.GOMAXPROCS(0),
		Time:    max(o.Time, 0),
		Build:   !o.NoBuild && enough == neverEnough,
	}
	if o.MaxLength > 0 {
		goal.Longest = o.MaxLength
	}
	if o.Threads > 0 {
		goal.Threads = o.Threads
	}
	return goal
}
