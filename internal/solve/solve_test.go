package solve

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/solvetest"
	"ringcube/internal/text"
)

func TestMain(m *testing.M) { solvetest.Main(m) }

func mustSolve(t *testing.T, s cube.State, m *Method) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), s, Options{Method: m, Textbook: true})
	if err != nil {
		t.Fatalf("%v: %v", m, err)
	}
	return solution
}

func TestEveryMethodIsAsItIsDescribed(t *testing.T) {
	start := algebra.Effect(algebra.MustParse("R U2 F' L D B2 R'")...)
	for _, m := range Methods() {
		if named, _ := Named(m.Name); named != m || m.Title == "" || m.About == "" {
			t.Errorf("%v needs a name of its own, a title and a description", m)
		}
		solution := mustSolve(t, start, m)
		if solution.Method != m || m.Proves && !solution.Optimal {
			t.Errorf("%v: got %+v", m, solution)
		}
		if m.Descent == nil {
			continue
		}
		if len(m.Descent.Levels) != len(solution.Stages)+1 {
			t.Fatalf("%v has %d stages for the levels %v", m, len(solution.Stages), m.Descent.Levels)
		}
		s := start
		for i, stage := range solution.Stages {
			s = s.Apply(stage.Moves...)
			if want := m.Descent.Levels[i+1]; m.Descent.Chain.Level(s) < want {
				t.Errorf("%v: %v does not reach level %d", m, stage, want)
			}
		}
	}
}

func TestTheDefaultIsTheFirstMethod(t *testing.T) {
	if got := mustSolve(t, cube.State{}, nil).Method; got != Methods()[0] {
		t.Errorf("got %v", got)
	}
	if m, ok := Named(""); ok {
		t.Errorf("%v has no name", m)
	}
}

func TestHeadings(t *testing.T) {
	s := algebra.Effect(algebra.MustParse("R U")...)
	unproven := mustSolve(t, s, shortest)
	unproven.Optimal = false
	for want, solution := range map[string]Solution{
		"Phase 1: Reach ⟨U, D, L2, R2, F2, B2⟩": mustSolve(t, s, twoPhase),
		"Optimal: no solution is shorter":       mustSolve(t, s, shortest),
		"The best found, not proven shortest":   unproven,
		"1  Orient edges":                       mustSolve(t, s, modernThistlethwaite),
		"1  Bottom cross":                       mustSolve(t, s, Beginner),
	} {
		got := solution.Headed()[0]
		plain := solution.Stages[0]
		if got.Name.String() != want || plain.Name.String() == want || !slices.Equal(got.Moves, plain.Moves) {
			t.Errorf("%v is headed %v, want %q", plain, got, want)
		}
	}
}

func TestAWrongAnswerDoesNotGetPastTheReplay(t *testing.T) {
	idle := &Method{
		Name: "idle",
		run:  func(context.Context, cube.State, Options) (Solution, error) { return Solution{}, nil },
	}
	if _, err := Solve(t.Context(), algebra.Effect(cube.R.Turn(1)), Options{Method: idle}); err == nil {
		t.Error("no error")
	}
}

func TestHeadingsAndStepsReadTheSameOnceSaved(t *testing.T) {
	s := cube.Random(rand.New(rand.NewPCG(1, 1)))
	for _, m := range Methods() {
		if m.Proves || m.Shortens {
			continue // they are slow, and have no steps
		}
		solution := mustSolve(t, s, m)
		var saved, restored []text.Message
		for _, stage := range solution.Headed() {
			saved = append(saved, stage.Name)
		}
		for _, step := range solution.Steps {
			saved = append(saved, step.Text)
		}
		data, err := json.Marshal(saved)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(data, &restored); err != nil {
			t.Fatal(err)
		}
		if fmt.Sprint(restored) != fmt.Sprint(saved) {
			t.Errorf("%v: got %v, want %v", m, restored, saved)
		}
	}
}
