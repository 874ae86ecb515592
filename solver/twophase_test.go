package solver

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
)

func TestTwoPhaseNeedsAtMost20Moves(t *testing.T) {
	t.Parallel()
	for i, s := range random1000(t) {
		got := mustSolve(t, s, Options{})
		if len(got.Moves) > 20 || got.Method != TwoPhase || len(got.Stages) != 2 || got.Optimal {
			t.Errorf("%v: got %v", s, got)
		}
		if i%25 == 0 && !reflect.DeepEqual(mustSolve(t, s, Options{}), got) {
			t.Errorf("%v: a second answer differs", s)
		}
	}
}

func TestTwoPhaseIsShortestWithinTenMoves(t *testing.T) {
	all := append(knowns(t, shortFile, 0, 10), known{}, known{read(t, "x y"), 0}, known{read(t, "M"), 2})
	for m := range 18 {
		all = append(all, known{cube.State{}.Apply(cube.Face(m / 3).Turn(m%3 + 1)), 1})
	}
	for _, k := range all {
		for _, options := range []Options{{}, {MaxLength: 10}, {MaxLength: 25}, {Time: time.Hour}} {
			wantShortest(t, k, options)
		}
	}
}

func TestTwoPhaseMaxLength(t *testing.T) {
	for _, k := range knowns(t, shortFile, 7, 12) {
		if got := mustSolve(t, k.State, Options{MaxLength: k.length}); len(got.Moves) != k.length {
			t.Errorf("%v: got %v, want %d moves", k.State, got, k.length)
		}
		// With a time it takes another way to the proof, which is slow beyond ten moves.
		for _, o := range []Options{{MaxLength: k.length - 1}, {MaxLength: min(k.length-1, 10), Time: time.Hour}} {
			if got, err := Solve(t.Context(), k.State, o); !errors.Is(err, ErrNoSolution) {
				t.Errorf("%v with %+v: got %v, %v", k.State, o, got, err)
			}
		}
	}
	for _, limit := range []int{19, 21, 24, 1000} {
		longest := 0
		for _, s := range random1000(t)[:4] {
			longest = max(longest, len(mustSolve(t, s, Options{MaxLength: limit}).Moves))
		}
		if longest > limit || limit > 21 && longest <= 20 {
			t.Errorf("with a limit of %d the longest has %d moves", limit, longest)
		}
	}
}

func TestTwoPhaseTime(t *testing.T) {
	s := read(t, superflip)
	mustSolve(t, s, Options{Time: time.Nanosecond}) // there is always an answer
	if _, err := Solve(t.Context(), s, Options{Time: time.Nanosecond, MaxLength: 19}); !errors.Is(err, ErrNoSolution) {
		t.Errorf("the superflip in 19: %v", err)
	}
	// With time enough it shortens until it has a proof.
	for _, k := range knowns(t, shortFile, 11, 11) {
		wantShortest(t, k, Options{Time: time.Hour})
	}
}

func TestTextbookReachesTheSubgroupAndStays(t *testing.T) {
	for _, s := range random1000(t)[:8] {
		got := mustSolve(t, s, Options{Textbook: true, MaxLength: 21})
		// One move of phase 2 is all that a solution found another way might have.
		if got.Stages[0].Name != "Reach ⟨U, D, L2, R2, F2, B2⟩" || len(got.Stages[1].Moves) < 4 {
			t.Errorf("%v: got %v", s, got)
		}
		s = s.Apply(got.Stages[0].Moves...)
		for _, m := range got.Stages[1].Moves {
			if chain.Modern.Level(s) < 2 || !chain.Modern.Allows(2, m) {
				t.Errorf("%v leaves the subgroup at %v", got, m)
			}
			s = s.Apply(m)
		}
	}
}

func TestTwoPhaseReportsEverShorterAnswers(t *testing.T) {
	reports := 0
	for _, k := range knowns(t, shortFile, 11, 11) {
		last := Progress{AtMost: 99}
		got := mustSolve(t, k.State, Options{Time: time.Hour, Progress: func(p Progress) {
			solves := k.Apply(p.Best.Moves...).Solved()
			if p.AtMost >= last.AtMost || p.AtMost != len(p.Best.Moves) || p.AtLeast > k.length || !solves {
				t.Errorf("%+v follows %+v", p, last)
			}
			last = p
			reports++
		}})
		if !reflect.DeepEqual(got.Stages, last.Best.Stages) || len(got.Moves) != k.length {
			t.Errorf("got %v after a report of %v", got, last.Best)
		}
	}
	if reports == 0 {
		t.Error("no reports")
	}
}

func TestTwoPhaseOnSymmetricPositionsAndInsideTheSubgroup(t *testing.T) {
	var states []cube.State
	for _, text := range []string{
		"U2 D2 F2 B2 L2 R2", "U D' R L' F B' U D'", "F2 B2 U D' R2 L2 U D'",
		"F L F U' R U F2 L2 U' L' B D' B' L2 U", "U' L2 F2 D' L' D U2 R U' R' U2 R2 U F' L' U R'",
	} {
		states = append(states, read(t, text))
	}
	rng := rand.New(rand.NewPCG(4, 4))
	inside, _ := cube.ParseMoves("U D U' D' R2 L2 F2 B2")
	for range 10 {
		var s cube.State
		for range 100 {
			s = s.Apply(inside[rng.IntN(len(inside))])
		}
		states = append(states, s)
	}
	for _, s := range states {
		if got := mustSolve(t, s, Options{}); len(got.Moves) > 20 {
			t.Errorf("%v: got %v", s, got)
		}
	}
	mustSolve(t, read(t, superflip), Options{MaxLength: 22})
}
