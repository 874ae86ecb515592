package algebra

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
)

func movesOf(stages []Stage) (moves cube.Moves) {
	for _, stage := range stages {
		moves = append(moves, stage.Moves...)
	}
	return moves
}

func TestMirror(t *testing.T) {
	got := movesOf(MirrorStages([]Stage{{Moves: MustParse("R L' U F' r M E S x y z")}}))
	if want := "L' R U' F l' M E' S' x y' z'"; got.String() != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRewritingStagesAgreesWithRewritingTheWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	few := MustParse("R R' R2 L M U U' x")
	for range 2000 {
		stages := make([]Stage, 4)
		for range 12 {
			stage := &stages[rng.IntN(len(stages))]
			stage.Moves = append(stage.Moves, few[rng.IntN(len(few))])
		}
		all := movesOf(stages)
		if got := movesOf(SimplifyStages(stages)); !slices.Equal(got, Simplify(all)) {
			t.Fatalf("%v simplifies to %v", all, got)
		}
		if got := movesOf(InvertStages(stages)); !slices.Equal(got, all.Inverse()) {
			t.Fatalf("%v inverts to %v", all, got)
		}
		if mirrored := movesOf(MirrorStages(stages)); Order(Effect(mirrored...)) != Order(Effect(all...)) {
			t.Fatalf("%v and its mirror image %v differ in order", all, mirrored)
		}
	}
}
