package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func randomlyHeld(rng *rand.Rand) cube.State {
	return cube.Random(rng).Apply(algebra.Grips[rng.IntN(len(algebra.Grips))].Moves...)
}

func TestTheRulesSolveTenThousandCubesInAnyGrip(t *testing.T) {
	const cubes, longestMean = 10_000, 160
	rng := rand.New(rand.NewPCG(1, 1))
	total, longest := 0, 0
	for range cubes {
		s := randomlyHeld(rng)
		cases, err := Solve(s)
		if err != nil {
			t.Fatal(err)
		}
		var moves cube.Moves
		for _, c := range cases {
			moves = append(moves, c.Moves()...)
		}
		if !s.Apply(moves...).Solved() {
			t.Fatalf("%v does not solve %v", moves, s)
		}
		if written := " " + moves.String() + " "; strings.Contains(written, " y' y ") {
			t.Fatalf("%v turns the cube back and forth", moves)
		}
		total += algebra.STM.Length(moves)
		longest = max(longest, algebra.STM.Length(moves))
	}
	t.Logf("the mean is %.1f moves, and the longest %d", float64(total)/cubes, longest)
	if total > longestMean*cubes {
		t.Errorf("the mean is over %d", longestMean)
	}
}

// leadsTo is what each rule's Then promises: the rules that may come next within its step, with "" for none.
var leadsTo = map[string][]string{
	"dot": {"ell"}, "ell": {""}, "line": {""},
	"fish": {"fish", ""}, "no-corner-up": {"fish"}, "two-corners-up": {"fish"},
	"one-pair": {"four-pairs", ""}, "no-pair": {"one-pair"}, "four-pairs": {""},
	"edge-to-back": {""}, "edge-to-right": {""}, "no-side": {"edge-to-back", "edge-to-right"},
}

// A person may take any of the choices, and not only the solver's.
func TestEveryChoiceKeepsItsPromise(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	met := map[*Rule]bool{}
	for range 1000 {
		s, fishes := randomlyHeld(rng), 0
		for cases := 0; !s.Solved(); cases++ {
			choices := Choices(s)
			if len(choices) == 0 || len(choices) > 4 || cases > mostCases/2 {
				t.Fatalf("%v has %d choices after %d cases", s, len(choices), cases)
			}
			c := choices[rng.IntN(len(choices))]
			met[c.Rule] = true
			s = s.Apply(c.Moves()...)
			fishes += strings.Count(c.Rule.ID, "fish")
			if !promiseKept(c, s) || fishes > 2 {
				t.Fatalf("%s, after %v, gives %v", c.Rule.ID, c.Hold, s)
			}
		}
	}
	for _, step := range Steps {
		for _, rule := range step.Rules {
			if named, _ := Named(rule.ID); !met[rule] || named != rule {
				t.Errorf("%s is never used, or shares its identifier", rule.ID)
			}
		}
	}
}

func promiseKept(c Case, after cube.State) bool {
	var astray, onTop algebra.Set
	for place := range cube.NumStickers {
		if after.Recentred().At(place) != place {
			astray |= algebra.SetOf(after.At(place))
		}
		if cube.U.Turn(1).Carries(place) {
			onTop |= algebra.SetOf(after.At(place))
		}
	}
	switch step := StepOf(after); {
	case step < c.Step:
		return false
	case step > c.Step && Steps[c.Step].OnTop:
		return slices.Contains(leadsTo[c.Rule.ID], "")
	case Steps[c.Step].OnTop:
		return slices.Contains(leadsTo[c.Rule.ID], Choices(after)[0].Rule.ID)
	case c.Rule.frees:
		return c.Placing&^onTop == 0 && c.Matter&astray == c.Placing
	}
	return c.Matter&astray == 0
}

func TestACaseIsReadBackFromItsMoves(t *testing.T) {
	for _, step := range Steps {
		for _, rule := range step.Rules {
			c := rule.Example().Case
			c.Hold = algebra.MustParse("y U")
			got, ok := CaseOf(rule.ID, c.Moves())
			if !ok || c.Rule != rule || !slices.Equal(got.Hold, c.Hold) || got.Step != c.Step {
				t.Errorf("%s: %+v is read back as %+v", rule.ID, c, got)
			}
			if words := rule.Words(AnyColours).String(); strings.Contains(words, "%") {
				t.Errorf("%s says %q", rule.ID, words)
			}
		}
	}
	if _, ok := CaseOf("fish", algebra.MustParse("R U")); ok {
		t.Error("R U is taken for the fish")
	}
}

func TestEachRepetitionIsWrittenOut(t *testing.T) {
	rule, _ := Named("corner-up")
	if got := rule.Written(); got != "(R U R' U') (R U R' U') (R U R' U')" {
		t.Errorf("got %s", got)
	}
}
