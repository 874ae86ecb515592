package player

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func typed(moves string) *Timeline { return OfMoves(cube.State{}, nil).WithText(moves) }

func TestAChangedMoveLeavesTheRestOfTheTextAsItWas(t *testing.T) {
	d := cube.D.Turn(-1)
	for _, c := range []struct {
		line *Timeline
		want string
	}{
		{typed("(R U)2  F2 // one\nL").Spliced(4, 5, d), "(R U)2  D' // one\nL"},
		{typed("R U' F // one").Spliced(1, 2), "R F // one"},
		{typed("(R U) F").Spliced(1, 1, d), "(R D' U) F"},
		{typed("RUR'").Spliced(0, 0, d), "D' RUR'"},
		{typed("(R U)2 // one").Spliced(2, 3, d), "R U D' U // one"}, // a repeat has to be written out
		{typed("R // one\nU // two").Spliced(1, 2), "R // one\n// two"},
		{typed("").Spliced(0, 0, d), "D'"},
	} {
		if got := c.line.MovesText(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestWhateverIsDoneATimelinesTextMakesTheSameTimeline(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	p := New(typed("[R, U] x // first\n(F D2')3 M // second\nr").WithSetUp("L B y"))
	for range 300 {
		line := p.Timeline()
		m := everyMove[rng.IntN(len(everyMove))]
		at := rng.IntN(len(line.Moves) + 1)
		switch rng.IntN(5) {
		case 0:
			p.Edit(line.Spliced(at, at, m), at)
		case 1:
			p.Edit(line.Spliced(max(at-1, 0), at), 0)
		case 2:
			p.Seek(float64(max(at, len(line.Moves)-1)))
			p.Turn(m)
		case 3:
			p.Undo()
		default:
			p.ToEnd()
			p.Turn(m)
		}
		line = p.Timeline()
		again := typed(line.MovesText()).WithSetUp(line.SetUpText())
		if !slices.Equal(again.Moves, line.Moves) || again.At(0) != line.At(0) {
			t.Fatalf("%v is written as %q", line.Moves, line.MovesText())
		}
	}
}

func TestASetUpIsMovesWhileTheyAreKnownAndFewAndOtherwiseColours(t *testing.T) {
	line := typed("U F").WithSetUp("R")
	if got := line.SetUpAfter(1); got != "R U" {
		t.Errorf("after one move it is %q", got)
	}
	unknown := OfMoves(algebra.Effect(cube.U.Turn(1)), line.Moves)
	const colours = "WWWWWWWWW BBBRRRRRR RRRGGGGGG YYYYYYYYY GGGOOOOOO OOOBBBBBB"
	if got := unknown.SetUpText(); got != colours || unknown.SetUpAfter(1) != "" {
		t.Errorf("it is %q, and then %q", got, unknown.SetUpAfter(1))
	}
	if line.WithSetUp(colours).At(0) != unknown.At(0) {
		t.Error("the colours do not read back")
	}
}
