package solver

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestOptimalGivesTheKnownLengths(t *testing.T) {
	t.Parallel()
	for _, k := range append(knowns(t, shortFile, 0, 14), known{}) {
		wantShortest(t, k, Options{Method: Optimal, Progress: func(p Progress) {
			wronglyProven := p.Best.Optimal && p.AtMost != k.length
			if p.AtLeast > k.length || p.AtMost != len(p.Best.Moves) || p.Building || wronglyProven {
				t.Errorf("%v is at %d, but: %+v", k.State, k.length, p)
			}
		}})
	}
}

func TestOptimalDoesNotDependOnThreads(t *testing.T) {
	for _, k := range knowns(t, shortFile, 11, 12) {
		one := mustSolve(t, k.State, Options{Method: Optimal, Threads: 1})
		two := mustSolve(t, k.State, Options{Method: Optimal, Threads: 2})
		if !slices.Equal(one.Moves, two.Moves) {
			t.Errorf("%v on one thread, %v on two", one.Moves, two.Moves)
		}
	}
}

func TestOptimalLimits(t *testing.T) {
	k := knowns(t, shortFile, 12, 12)[0]
	for _, o := range []Options{{MaxLength: 12}, {Time: time.Hour}, {Time: -1, MaxLength: -1, Threads: -1}} {
		o.Method = Optimal
		wantShortest(t, k, o)
	}
	if _, err := Solve(t.Context(), k.State, Options{Method: Optimal, MaxLength: 11}); !errors.Is(err, ErrNoSolution) {
		t.Errorf("too few moves: %v", err)
	}
	hurried := Options{Method: Optimal, Time: time.Millisecond, NoBuild: true}
	if _, err := Solve(t.Context(), random1000(t)[0], hurried); !errors.Is(err, ErrNoSolution) {
		t.Errorf("too little time: %v", err)
	}
}
