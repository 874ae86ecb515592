package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

func reach(t testing.TB, s cube.State, options Options) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), s, options)
	if err != nil {
		t.Fatalf("%v with %+v: %v", s, options, err)
	}
	return solution
}

func TestEveryMethodReachesAnyTarget(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, method := range Methods() {
		target := randomlyHeld(rng)
		s := randomlyHeld(rng)
		if method == Optimal {
			s = target.Apply(algebra.MustParse("R U x F2 M D")...)
		}
		end := s.Apply(reach(t, s, Options{Method: method, To: target}).Moves...)
		if !slices.ContainsFunc(algebra.Grips, func(g algebra.Grip) bool { return end.Then(g.State) == target }) {
			t.Errorf("%s ends at %v, not %v", method, end, target)
		}
	}
}

func TestOnlyBringsItsPiecesWhereTheTargetHasThem(t *testing.T) {
	s, target := random1000(t)[0], random1000(t)[1]
	got := reach(t, s, Options{To: target, Only: "df, RD dfr"})
	for _, name := range []string{"DF", "DR", "DFR"} {
		place, _ := algebra.PieceNamed(name)
		if s.Apply(got.Moves...).At(place) != target.At(place) || !got.Optimal {
			t.Errorf("%s is wrong after %v", name, got)
		}
	}
}

func TestNamedStepsReachTheirGroups(t *testing.T) {
	s := read(t, "R U2 F' L D B2 R' F U' L2")
	for level, only := range []string{"eo", "dr", "htr"} {
		if got := reach(t, s, Options{Only: only}); chain.Modern.Level(s.Apply(got.Moves...)) <= level || !got.Optimal {
			t.Errorf("%s: %v", only, got)
		}
	}
}

func walkIn(rng *rand.Rand, turns string) (s cube.State) {
	moves := algebra.MustParse(turns)
	for range 300 + rng.IntN(2) {
		s = s.Apply(moves[rng.IntN(len(moves))])
	}
	return s
}

func TestMovesAreKeptTo(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for turns, longest := range map[string]int{
		"U,R,F,D,L": 26, "R,U": 20, "R,U,F": 24, "U2,D2,R2,L2,F2,B2": 15, "U,R,F2": 26, "U,D": 2,
	} {
		allowed := algebra.MustParse(turns)
		s := walkIn(rng, turns)
		got := mustSolve(t, s, Options{Moves: "⟨" + turns + "⟩"})
		for _, m := range got.Moves {
			isPower := func(a cube.Move) bool { return algebra.SameLayers(a, m) && m.Turns()%a.Turns() == 0 }
			if !slices.ContainsFunc(allowed, isPower) || len(got.Moves) > longest {
				t.Errorf("%s: %v", turns, got.Moves)
			}
		}
	}
}

func TestAGoalWithNoMeaningOrOutOfReachIsRefused(t *testing.T) {
	for _, c := range []struct {
		position string
		options  Options
		want     string
	}{
		{"F", Options{Moves: "R,U"}, "cannot take"},
		{"(UBR UFL UFR)", Options{Moves: "R,U"}, "corners cannot all"},
		{"F", Options{Moves: "R,U", Only: "eo"}, "cannot reach"},
		{"R", Options{Moves: "M,U"}, "not a face"},
		{"R", Options{Only: "DU"}, "neither a piece"},
		{"R", Options{Only: "htr DF"}, "whole cube"},
		{"R", Options{Only: "cross", Method: CFOP}, "twophase or optimal"},
		{"R", Options{Count: 2, Method: Kloosterman}, "just one answer"},
		{"R U F", Options{Only: "corners", MaxLength: 2}, "longer than 2"},
	} {
		_, err := Solve(t.Context(), read(t, c.position), c.options)
		if err == nil || !strings.Contains(err.Error(), c.want) ||
			strings.Contains(c.want, "cannot") != errors.Is(err, ErrOutOfReach) {
			t.Errorf("%s with %+v: %v", c.position, c.options, err)
		}
	}
}

func TestCountGivesDifferentAnswersShortestFirst(t *testing.T) {
	random := random1000(t)[0]
	for _, c := range []struct {
		cube.State
		Options
	}{
		{random, Options{}}, {random, Options{Only: "cross"}}, {read(t, "R L"), Options{}},
		{read(t, "R U F2 L D B' R2 U"), Options{Method: Optimal}},
		{read(t, "R2 U2 F"), Options{Method: Optimal, Metric: QTM}},
		{walkIn(rand.New(rand.NewPCG(3, 3)), "R U"), Options{Moves: "R,U"}},
	} {
		c.Count = 8
		first := reach(t, c.State, c.Options)
		metric := map[Metric]algebra.Metric{QTM: algebra.QTM}[c.Metric]
		seen := map[string]bool{}
		shortest := 0
		for _, answer := range append([]Solution{first}, first.Others...) {
			length := metric.Length(answer.Moves)
			if length < shortest || merges(answer.Moves) {
				t.Errorf("%+v: %v", c.Options, answer.Moves)
			}
			shortest = length
			seen[algebra.Canonical(answer.Moves).String()] = true
		}
		if len(seen) != c.Count {
			t.Errorf("%+v: %d different answers", c.Options, len(seen))
		}
	}
}

func TestNoAnswerGoesOnFromTheSolvedCube(t *testing.T) {
	for _, other := range reach(t, read(t, "U"), Options{Count: 1000, MaxLength: 9}).Others {
		if other.Moves[0] == cube.U.Turn(-1) {
			t.Errorf("got %v", other.Moves)
		}
	}
}

func TestADeepGoalGetsAnAnswerAndThenBetterOnes(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var lengths []int
	_, err := Solve(ctx, random1000(t)[1], Options{Only: "edges UFR UFL DFR", Progress: func(p Progress) {
		if p.Best.Method != "" && !slices.Contains(lengths, p.AtMost) {
			lengths = append(lengths, p.AtMost)
		}
		if len(lengths) == 2 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || lengths[1] >= lengths[0] {
		t.Errorf("got %v, and then %v", lengths, err)
	}
}

// BenchmarkGoals leaves out the first positions, which pay for the tables.
func BenchmarkGoals(b *testing.B) {
	const warmUp, positions = 10, 100
	random := random1000(b)
	rng := rand.New(rand.NewPCG(1, 1))
	for _, o := range []Options{
		{Only: "cross"}, {Only: "eo"}, {Only: "first-block"}, {Only: "xcross"}, {Only: "corners"}, {Only: "dr"},
		{Moves: "U,R,F,D,L"}, {Moves: "R,U"}, {Moves: "R,U,F"}, {Moves: "U2,D2,R2,L2,F2,B2"},
	} {
		b.Run(o.Only+o.Moves, func(b *testing.B) {
			var times []float64
			var lengths []int
			for i := range warmUp + positions {
				s := random[i]
				if o.Moves != "" {
					s = walkIn(rng, o.Moves)
				}
				start := time.Now()
				lengths = append(lengths, len(reach(b, s, o).Moves))
				times = append(times, time.Since(start).Seconds()*1000)
			}
			var totalTime, totalLength float64
			for i := warmUp; i < len(times); i++ {
				totalTime += times[i]
				totalLength += float64(lengths[i])
			}
			b.ReportMetric(times[0], "first-ms")
			b.ReportMetric(totalTime/positions, "mean-ms")
			b.ReportMetric(slices.Max(times[warmUp:]), "worst-ms")
			b.ReportMetric(totalLength/positions, "moves")
			b.ReportMetric(float64(slices.Max(lengths)), "longest")
		})
	}
}
