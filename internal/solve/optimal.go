package solve

import (
	"context"
	"errors"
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
	heading:     provenHeading,
}

func proverFor(metric algebra.Metric) *optimal.Prover {
	if metric == algebra.QTM {
		return optimal.QuarterTurns
	}
	return optimal.HalfTurns
}

func solveOptimally(ctx context.Context, s cube.State, o Options) (Solution, error) {
	if o.Count > 1 {
		o.Time -= o.Time / 2 // the rest is for the other answers
	}
	first, err := exhaust(ctx, s, o, neverEnough, oneStage)
	if err != nil || o.Count <= 1 {
		return first, err
	}
	all, err := following(ctx, s, o, first.Moves, oneStage)
	return o.solutionOf(all, first.AtLeast, oneStage), err
}

// following lists a shortest solution and those after it, until there are enough or the limits are reached.
func following(ctx context.Context, s cube.State, o Options, first cube.Moves, stagesOf stager) ([]cube.Moves, error) {
	all := []cube.Moves{first}
	if len(first) == 0 {
		return all, nil
	}
	least := o.Metric.Length(first)
	goal := proofGoal(o, neverEnough)
	goal.Report = func(p optimal.Progress) {
		o.report(Progress{
			Best: o.solutionOf(all, least, stagesOf), AtLeast: least, AtMost: least,
			Building: p.Building, Done: p.Done, Unsaved: p.Unsaved,
		})
	}
	err := proverFor(o.Metric).Each(ctx, s, least, goal, func(moves cube.Moves) bool {
		if !solvesEarly(s, moves) {
			all, _ = algebra.KeepShortest(all, moves, o.Count, o.Metric)
		}
		return len(all) < o.Count
	})
	if errors.Is(err, optimal.ErrOutOfTime) {
		return all, nil
	}
	return all, err
}

// solvesEarly reports whether some moves go on after the cube is solved.
func solvesEarly(s cube.State, moves cube.Moves) bool {
	for _, m := range moves {
		if s.Solved() {
			return true
		}
		s = s.Apply(m)
	}
	return false
}

func errUnproven(o Options, last Progress) error {
	return text.Errorf("%w: after %v the shortest is known to have from %d to %d moves; the best found is %v",
		ErrNoSolution, o.Time, last.AtLeast, last.AtMost, last.Best.Moves)
}

// exhaust searches until it has a proof, or an answer of enough moves or fewer.
func exhaust(ctx context.Context, s cube.State, o Options, enough int, stagesOf stager) (Solution, error) {
	prover := proverFor(o.Metric)
	progressOf := func(p optimal.Progress) Progress {
		length := prover.Metric.Length(p.Best)
		return Progress{
			Best:     o.solutionOf([]cube.Moves{p.Best}, p.AtLeast, stagesOf),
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
		return Solution{}, errUnproven(o, last)
	case err != nil:
		return Solution{}, err
	case last.AtMost > goal.Longest:
		return Solution{}, errLongerThan(o.MaxLength)
	}
	return last.Best, nil
}

// timeInHand is the part of the time, one in so many, that is kept for noticing that it is up.
const timeInHand = 32

func proofGoal(o Options, enough int) optimal.Goal {
	goal := optimal.Goal{
		Longest: optimal.Longest,
		Enough:  enough,
		Threads: runtime.GOMAXPROCS(0),
		Time:    max(o.Time-o.Time/timeInHand, 0),
		Build:   !o.NoBuild && enough == neverEnough,
	}
	if o.MaxLength > 0 {
		goal.Longest = min(o.MaxLength, goal.Longest)
	}
	if o.Threads > 0 {
		goal.Threads = o.Threads
	}
	return goal
}
