package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
)

var chains = map[Method]chain.Chain{Thistlethwaite: chain.Modern, Thistlethwaite1981: chain.Original}

// descend solves s and checks the answer, stage by stage, against the method's chain.
func descend(t *testing.T, s cube.State, method Method) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), s, Options{Method: method})
	if err != nil || solution.Method != method || len(solution.Stages) != 4 {
		t.Fatalf("%v: got %v, %v", s, solution, err)
	}
	chain, now := chains[method], s
	var all cube.Moves
	for level, stage := range solution.Stages {
		for _, m := range stage.Moves {
			if !chain.Allows(level, m) {
				t.Errorf("%v: %v is not in %s", s, m, chain.Generators(level))
			}
		}
		now = now.Apply(stage.Moves...)
		all = append(all, stage.Moves...)
		if chain.Level(now) <= level {
			t.Errorf("%v: %v does not reach %s", s, stage, chain.Name(level+1))
		}
	}
	if !now.Solved() || !slices.Equal(all, solution.Moves) || merges(all) {
		t.Errorf("%v: got %v", s, solution)
	}
	return solution
}

func TestRandomPositionsAverageAtMost29Moves(t *testing.T) {
	states := random1000(t)
	for method := range chains {
		t.Run(string(method), func(t *testing.T) {
			t.Parallel()
			total := 0
			for _, s := range states {
				total += len(descend(t, s, method).Moves)
			}
			if mean := float64(total) / float64(len(states)); mean > 29 {
				t.Errorf("the mean length is %.2f", mean)
			}
		})
	}
}

func TestEveryGrip(t *testing.T) {
	for method := range chains {
		for _, tilt := range []string{"", "x", "x2", "x'", "z", "z'"} {
			for _, spin := range []string{"y", "y2", "y'", "y y'"} {
				grip := tilt + " " + spin
				if got := descend(t, read(t, grip), method); len(got.Moves) != 0 || !got.Optimal {
					t.Errorf("a solved cube after %s gets %v", grip, got)
				}
				if got := descend(t, read(t, "R M u F' E2 S b L "+grip), method); got.Optimal {
					t.Errorf("%v is called optimal", got)
				}
			}
		}
	}
}

func TestOneTurnIsUndoneByOne(t *testing.T) {
	for method := range chains {
		for face := range cube.Face(6) {
			for turns := 1; turns <= 3; turns++ {
				if got := descend(t, cube.State{}.Apply(face.Turn(turns)), method); len(got.Moves) != 1 {
					t.Errorf("%s undoes %v by %v", method, face.Turn(turns), got.Moves)
				}
			}
		}
	}
}

func TestHardPositions(t *testing.T) {
	for _, test := range []struct {
		method   Method
		scramble string
		first    int // the length of the first stage
	}{
		{Thistlethwaite1981, "R' B2 D2 B2 D2 U B' L' F L2 B2 F R F' D U R2 F' L F2", 7},
		{Thistlethwaite, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", 7}, // the superflip
	} {
		if got := descend(t, read(t, test.scramble), test.method).Stages[0]; len(got.Moves) != test.first {
			t.Errorf("%s: got %v, want %d moves", test.scramble, got, test.first)
		}
	}
}

func TestGoroutinesGetTheSameAnswer(t *testing.T) {
	s := cube.Random(rand.New(rand.NewPCG(1, 1)))
	var solutions [8]Solution
	var wg sync.WaitGroup
	for i := range solutions {
		wg.Go(func() { solutions[i], _ = Solve(t.Context(), s, Options{}) })
	}
	wg.Wait()
	want := mustSolve(t, s, Options{})
	for _, got := range solutions {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	p := cube.State{}.Pieces()
	p.Flips[0] = 1
	flipped, _ := p.State()
	if _, err := Solve(t.Context(), flipped, Options{}); err == nil || err.Error() != flipped.Check().Error() {
		t.Errorf("a flipped edge: %v", err)
	}

	_, err := Solve(t.Context(), cube.State{}, Options{Method: "magic"})
	if err == nil || !strings.Contains(err.Error(), "twophase, optimal, thistlethwaite, thistlethwaite-1981") {
		t.Errorf("an unknown method: %v", err)
	}

	_, err = Solve(t.Context(), cube.State{}, Options{Metric: "stm"})
	if err == nil || !strings.Contains(err.Error(), "htm and qtm") {
		t.Errorf("an unknown metric: %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Scramble(ctx, rand.New(rand.NewPCG(1, 1))); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled context: %v", err)
	}
}

func TestScrambleReachesTheRandomPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	twin := rand.New(rand.NewPCG(3, 3))
	for range 50 {
		moves, err := Scramble(t.Context(), rng)
		if want := cube.Random(twin); err != nil || (cube.State{}).Apply(moves...) != want || merges(moves) {
			t.Fatalf("got %q, %v for %v", moves, err, want)
		}
	}
}
