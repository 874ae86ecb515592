package solve

import (
	"cmp"
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/twophase"
	"ringcube/internal/text"
)

// twoPhase is Kociemba's algorithm.
var twoPhase = &Method{
	Name:        "twophase",
	Title:       "Two-phase",
	About:       "About 19 moves, at once",
	Descent:     &Descent{Chain: chain.Modern, Levels: []int{0, 2, chain.Solved}},
	Shortens:    true,
	run:         solveInTwoPhases,
	largeTables: func(algebra.Metric) largeTables { return twophase.Deep },
	heading: func(s Solution, stage int) text.Message {
		return text.New("Phase %d: %v", stage+1, s.Stages[stage].Name)
	},
}

const (
	godsNumber = 20
	// patience is a few seconds' work, in first phases.
	patience = 100_000_000
	// Below rareLength a position may well have no solution, which only an
	// exhaustive search can show in reasonable time.
	rareLength = 19
	// Up to listedLength, the answers for a position near solved are quick to list in full.
	listedLength = 13
	// neverEnough is a length that no answer comes down to, so that a search goes on.
	neverEnough = -1
)

func solveInTwoPhases(ctx context.Context, s cube.State, o Options) (Solution, error) {
	o.Metric = algebra.HTM
	phases := func(moves cube.Moves) []algebra.Stage { return twophase.Phases(moves, o.Textbook) }
	if o.Count > 1 {
		const searches = 3 // for the first answer, for those near it, and for the rest
		o.Time = (o.Time + searches - 1) / searches
	}
	first, err := firstInTwoPhases(ctx, s, o, phases)
	if err != nil || o.Count <= 1 || len(first.Moves) == 0 {
		return first, err
	}
	known := []cube.Moves{first.Moves}
	if first.Optimal && len(first.Moves) <= twophase.Provable && !o.Textbook {
		nearby := o
		nearby.MaxLength = min(cmp.Or(o.MaxLength, listedLength), listedLength)
		known, err = following(ctx, s, nearby, first.Moves, phases)
		if err != nil || len(known) == o.Count {
			return o.solutionOf(known, first.AtLeast, phases), err
		}
	}
	goal := twoPhaseGoal(o)
	goal.Count, goal.Known = o.Count, known
	goal.Provable = 0
	goal.Patience = patience
	goal.Unwanted = func(moves cube.Moves) bool { return solvesEarly(s, moves) }
	result, err := twophase.Solve(ctx, s, goal)
	if err != nil {
		return Solution{}, err
	}
	return o.solutionOf(result.All, first.AtLeast, phases), nil
}

func firstInTwoPhases(ctx context.Context, s cube.State, o Options, phases stager) (Solution, error) {
	if o.Time <= 0 && 0 < o.MaxLength && o.MaxLength < rareLength && !o.Textbook {
		return exhaust(ctx, s, o, o.MaxLength, phases)
	}
	solution := func(r twophase.Result) Solution { return o.solutionOf(r.All, r.AtLeast, phases) }
	goal := twoPhaseGoal(o)
	if o.Progress != nil {
		goal.Improved = func(r twophase.Result) {
			o.Progress(Progress{Best: solution(r), AtLeast: r.AtLeast, AtMost: len(r.Moves)})
		}
	}
	result, err := twophase.Solve(ctx, s, goal)
	switch {
	case err != nil:
		return Solution{}, err
	case result.Found:
		return solution(result), nil
	case result.AtLeast > o.MaxLength:
		return Solution{}, errLongerThan(o.MaxLength)
	}
	return Solution{}, text.Errorf("%w: no solution of %v moves or fewer was found in %v",
		ErrNoSolution, text.Digits(o.MaxLength), o.Time)
}

func twoPhaseGoal(o Options) twophase.Goal {
	goal := twophase.Goal{Time: o.Time, Textbook: o.Textbook, Provable: twophase.Provable}
	switch {
	case o.MaxLength > 0:
		goal.Longest = min(o.MaxLength, twophase.Longest)
		goal.Enough = goal.Longest
	case o.Time > 0:
		goal.Longest = twophase.Longest
		goal.Enough = neverEnough
		goal.Settle = true
	default:
		goal.Longest = godsNumber
		goal.Enough = godsNumber
		goal.Patience = patience
		goal.Settle = true
	}
	return goal
}
