package thistlethwaite

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
)

func TestTheThirdStageHasThePublishedDepths(t *testing.T) {
	want := []int{1, 4, 22, 82, 292, 986, 2001, 1312, 200}
	if got := layersPlan.build(2).distances.Counts(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachOfKloostermansStagesReachesItsGroup(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		s := cube.Random(rng)
		stages, err := Solve(t.Context(), s, chain.Kloosterman)
		if err != nil {
			t.Fatal(err)
		}
		for level, stage := range stages {
			s = s.Apply(stage.Moves...)
			forbidden := func(m cube.Move) bool { return !chain.Kloosterman.Allows(level, m) }
			if chain.Kloosterman.Level(s) <= level || slices.ContainsFunc(stage.Moves, forbidden) {
				t.Fatalf("stage %d of %v", level+1, stages)
			}
		}
	}
}
