package platform

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/solve"
	"ringcube/internal/solve/solvetest"
	"ringcube/internal/study/find"
	"ringcube/internal/study/generators"
)

func TestMain(m *testing.M) { solvetest.Main(m) }

// withWorker returns a platform whose work is packed up and unpacked, as for a browser.
func withWorker() *Platform {
	p := &Platform{}
	p.SendWorkTo(Serve)
	return p
}

// told is all that a screen takes from a solution.
func told(s solve.Solution) string {
	all := fmt.Sprint(s.Method, s.Moves, s.Headed(), s.Steps, s.Optimal, s.AtLeast, s.Descent())
	for _, other := range s.Others {
		all += told(other)
	}
	return all
}

func TestAWorkerSolvesAsTheProgramDoes(t *testing.T) {
	from := cube.Random(rand.New(rand.NewPCG(1, 0))).Apply(algebra.MustParse("x y")...)
	all := []solve.Options{
		{},
		{Only: "cross", Count: 3},
		{To: algebra.Effect(algebra.MustParse("M2 E2 S2")...), Textbook: true},
	}
	for _, m := range solve.Methods() {
		if m.ByHand {
			all = append(all, solve.Options{Method: m, First: []cube.Face{cube.R}})
		}
	}
	for _, o := range all {
		o.NoBuild = true
		want, _ := solve.Solve(t.Context(), from, o)
		got, err := withWorker().Solve(t.Context(), from, o)
		if err != nil || len(want.Moves) == 0 || told(got) != told(want) {
			t.Errorf("%+v: %v\n%s\nand not\n%s", o, err, told(got), told(want))
		}
	}
}

func TestAWorkerTellsOfProgressAndOfFaults(t *testing.T) {
	from := algebra.Effect(algebra.MustParse("R U F D2 L B' R2 U' F L2 D B")...)
	var best solve.Solution
	options := solve.Options{Progress: func(p solve.Progress) { best = p.Best }}
	if _, err := withWorker().Solve(t.Context(), from, options); err != nil || !from.Apply(best.Moves...).Solved() {
		t.Errorf("the last news was %v: %v", best.Moves, err)
	}
	if _, err := withWorker().Solve(t.Context(), from, solve.Options{Moves: "U, R"}); err == nil {
		t.Error("two faces have solved it")
	}
}

func TestAWorkerCountsAsTheProgramDoes(t *testing.T) {
	gens, _ := generators.Parse("R2, U2, F2")
	for _, only := range []string{"", "corners"} {
		goal, _ := generators.ParseOnly(only)
		p := Population{gens, generators.PartOf(goal), algebra.HTM, subgroup.Limits{Depth: -1, Memory: 1 << 24}}
		layers := 0
		want, _ := CountHere(t.Context(), p, nil)
		got, err := withWorker().Count(t.Context(), p, func(subgroup.Census) { layers++ })
		if err != nil || !want.Complete || !reflect.DeepEqual(got, want) || layers == 0 {
			t.Errorf("%q: %v, after %d reports\n%v\nand not\n%v", only, err, layers, got, want)
		}
	}
}

func TestAWorkerFindsAsTheProgramDoes(t *testing.T) {
	target, _, _ := find.Parse("R U R' U' ?edges", "")
	var found [2][]string
	for i, p := range []*Platform{{Find: FindHere}, withWorker()} {
		options := find.Options{MaxLength: 6, Progress: func(int, float64) {}}
		options.Found = func(r find.Result) error {
			found[i] = append(found[i], fmt.Sprint(r))
			return nil
		}
		if err := p.Find(t.Context(), target, find.Turns(target), options); err != nil {
			t.Fatal(err)
		}
	}
	if len(found[0]) == 0 || !slices.Equal(found[0], found[1]) {
		t.Errorf("found %v", found)
	}
}

func TestOnlyATableThatHasBeenBuiltByALivingWorkerIsPrepared(t *testing.T) {
	var outcome error
	p := &Platform{}
	p.SendWorkTo(func(context.Context, Call, func([]byte)) ([]byte, error) { return []byte("true"), outcome })
	for _, outcome = range []error{context.Canceled, nil} {
		err := p.Prepare(t.Context(), solve.Options{})
		if !errors.Is(err, outcome) || p.Prepared(solve.Options{}) != (outcome == nil) {
			t.Errorf("it is wrong after %v", outcome)
		}
	}
	outcome = ErrWorkerStopped
	if _, err := p.Count(t.Context(), Population{}, nil); err == nil || p.Prepared(solve.Options{}) {
		t.Error("the table has outlived its worker")
	}
}
