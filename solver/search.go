package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"

	"ringcube/cube"
	"ringcube/solver/internal/optimal"
	"ringcube/solver/internal/twophase"
)

const (
	godsNumber = 20
	// patience is one to three seconds' work, in first phases.
	patience = 3_000_000
	// Below rareLength a position may well have no solution, which only an
	// exhaustive search can show in reasonable time.
	rareLength = 19
)

func solveInTwoPhases(ctx context.Context, s cube.State, o Options) (Solution, error) {
	if o.Time <= 0 && 0 < o.MaxLength && o.MaxLength < rareLength && !o.Textbook {
		o.Metric = HTM
		return exhaust(ctx, s, o, o.MaxLength, func(moves cube.Moves) []cube.Stage { return twophase.Phases(moves, false) })
	}
	solution := func(r twophase.Result) Solution {
		return newSolution(TwoPhase, twophase.Phases(r.Moves, o.Textbook), r.AtLeast >= len(r.Moves))
	}
	goal := twophase.Goal{Longest: godsNumber, Enough: godsNumber, Patience: patience, Settle: true, Textbook: o.Textbook}
	if o.MaxLength > 0 {
		longest := min(o.MaxLength, twophase.Longest)
		goal.Longest, goal.Enough, goal.Patience, goal.Settle = longest, longest, 0, false
	} else if o.Time > 0 {
		// Any answer first, since time may be short; then ever shorter ones.
		goal.Longest, goal.Enough, goal.Patience = godsNumber+1, -1, patience/1500
	}
	if o.Progress != nil {
		goal.Improved = func(r twophase.Result) {
			o.Progress(Progress{Best: solution(r), AtLeast: r.AtLeast, AtMost: len(r.Moves)})
		}
	}
	goal.Time = o.Time
	r, err := twophase.Solve(ctx, s, goal)
	switch {
	case err != nil:
		return Solution{}, err
	case r.Found:
		return solution(r), nil
	case r.AtLeast > o.MaxLength:
		return Solution{}, fmt.Errorf("%w: every solution is longer than %d", ErrNoSolution, o.MaxLength)
	}
	return Solution{}, fmt.Errorf("%w: no solution of %d moves or fewer was found in %v", ErrNoSolution, o.MaxLength, o.Time)
}

func solveOptimally(ctx context.Context, s cube.State, o Options) (Solution, error) {
	return exhaust(ctx, s, o, -1, func(moves cube.Moves) []cube.Stage { return []cube.Stage{{Name: "Solve", Moves: moves}} })
}

func (m Metric) search() *optimal.Metric {
	if m == QTM {
		return optimal.QuarterTurns
	}
	return optimal.HalfTurns
}

// exhaust searches until it has a proof, or an answer of enough moves or fewer.
func exhaust(ctx context.Context, s cube.State, o Options, enough int, stages func(cube.Moves) []cube.Stage) (Solution, error) {
	metric := o.Metric.search()
	progress := func(p optimal.Progress) Progress {
		length := metric.Length(p.Best)
		out := Progress{newSolution(o.Method, stages(p.Best), p.AtLeast >= length), p.AtLeast, length, p.Building, p.Done, ""}
		if p.Unsaved != nil {
			out.Note = p.Unsaved.Error()
		}
		return out
	}
	goal := optimal.Goal{Longest: math.MaxInt, Enough: enough, Time: max(o.Time, 0), Build: !o.NoBuild && enough < 0, Report: func(p optimal.Progress) {
		if o.Progress != nil {
			o.Progress(progress(p))
		}
	}}
	if goal.Threads = cmp.Or(max(o.Threads, 0), runtime.GOMAXPROCS(0)); o.MaxLength > 0 {
		goal.Longest = o.MaxLength
	}
	last, err := metric.Solve(ctx, s, goal)
	switch p := progress(last); {
	case errors.Is(err, optimal.ErrOutOfTime):
		return Solution{}, fmt.Errorf("%w: after %v the shortest is known to have from %d to %d moves; the best found is %v",
			ErrNoSolution, o.Time, p.AtLeast, p.AtMost, p.Best.Moves)
	case err != nil:
		return Solution{}, err
	case p.AtMost > goal.Longest:
		return Solution{}, fmt.Errorf("%w: every solution is longer than %d", ErrNoSolution, o.MaxLength)
	default:
		return p.Best, nil
	}
}
