package solve

import (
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
	// neverEnough is a length that no answer comes down to, so that a search goes on.
	neverEnough = -1
)

func solveInTwoPhases(ctx context.Context, s cube.State, o Options) (Solution, error) {
	phases := func(moves cube.Moves) []algebra.Stage { return twophase.Phases(moves, o.Textbook) }
	if o.Time <= 0 && 0 < o.MaxLength && o.MaxLength < rareLength && !o.Textbook {
		o.Metric = algebra.HTM
		return exhaust(ctx, s, o, o.MaxLength, phases)
	}
	solution := func(r twophase.Result) Solution {
		return newSolution(o.Method, phases(r.Moves), r.AtLeast >= len(r.Moves))
	}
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
