package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

var (
	cross      = MustPieces("DF DR DB DL")
	topCorners = MustPieces("UFR UFL UBL UBR")
	allEdges   = MustPieces("UF UR UB UL FR FL BL BR DF DR DB DL")
)

func after(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func sticker(name string) cube.Sticker {
	s, _ := algebra.PieceNamed(name)
	return s
}

func TestWhatMeetsAPattern(t *testing.T) {
	for _, c := range []struct {
		name         string
		pattern      Pattern
		meets, fails string
		matter       int
		fixed        int
	}{
		{"solved", Pattern{}, "R4", "U", 54, 54},
		{"a position", Exactly(after("R U")), "R U", "U' R'", 54, 54},
		{"the cross", Placed(cross), "R U R'", "D", 8, 8},
		{"good edges", Alike(allEdges), "R U F2 L D", "F", 12, 0},
		{"both", Placed(cross).And(Alike(topCorners)), "U", "R U R'", 12, 8},
		{"less", Placed(cross).Without(algebra.PieceOf(sticker("DF"))), "F", "R", 6, 6},
	} {
		if !c.pattern.MetBy(after(c.meets)) || c.pattern.MetBy(after(c.fails)) {
			t.Errorf("%s must be met by %s and not by %s", c.name, c.meets, c.fails)
		}
		matter := c.pattern.Matter().Len()
		fixed := c.pattern.Fixed().Len()
		if matter != c.matter || fixed != c.fixed {
			t.Errorf("%s: %d stickers matter and %d are fixed", c.name, matter, fixed)
		}
	}
}

func TestEqualPatternsCompareEqual(t *testing.T) {
	if Exactly(cube.State{}) != (Pattern{}) || Placed(algebra.All) != (Pattern{}) || Placed(0) != Alike(0) {
		t.Error("one pattern has two forms")
	}
}

func TestClasses(t *testing.T) {
	edge := MustPieces("DF")
	got := Alike(topCorners).And(Placed(edge)).Classes()
	if want := []Class{{topCorners, topCorners}, {edge, edge}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	// Any sticker of a piece pins its first one too.
	got = Alike(algebra.SetOf(sticker("FD"))).Classes()
	if want := []Class{{edge, edge}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEditsAndTheirNotation(t *testing.T) {
	var solved Pattern
	cycle := solved.WithCycle(sticker("UL"), sticker("UF"), sticker("DR"))
	if cycle != Exactly(after("R' U' R U R U R U' R' U'")) {
		t.Errorf("the cycle is %v", cycle)
	}
	for want, p := range map[string]Pattern{
		"":                    solved,
		"(UL UF DR)":          cycle,
		"(UL UF DR) UFR+":     cycle.WithTurn(sticker("UFR")),
		"(UL DR) ?UF":         cycle.WithFree(sticker("UF"), true),
		"(UL DR)":             cycle.WithFree(sticker("UF"), false),
		"?centres":            solved.WithFree(sticker("U"), true),
		"(U F) (UF)":          solved.WithCycle(sticker("U"), sticker("F")),
		"UFR- ...":            Placed(0).WithTurn(sticker("UFR")).WithTurn(sticker("UFR")),
		"?UBL ?UBR ?UFL ?UFR": solved.Without(algebra.Moved(after("U")) & anywhere(sticker("UFR"))),
	} {
		if p.String() != want {
			t.Errorf("got %q, want %q", p, want)
		}
	}
}

func TestNarrowingFindsTheLastPieces(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lastPieces := algebra.PieceOf(sticker("UF")) | algebra.PieceOf(sticker("UFR")) | algebra.PieceOf(sticker("DBL"))
	for range 20 {
		position := cube.Random(rng)
		narrow, ok := Exactly(position).Without(lastPieces).Narrowed()
		// Parity places the two corners, but they may still be twisted against each other.
		if !ok || !narrow.MetBy(position) || narrow.Fixed().Len() != 48 || narrow.Places(sticker("UFR")).Len() != 3 {
			t.Fatalf("%v is narrowed to %v", position, narrow)
		}
	}
}

func TestNarrowingWhatNoRealCubeMeets(t *testing.T) {
	twisted := Pattern{}.WithTurn(sticker("UFR"))
	if narrow, ok := twisted.Without(algebra.PieceOf(sticker("UF"))).Narrowed(); !ok || narrow.Fixed().Len() != 52 {
		t.Errorf("a twisted corner: got %v, %v", narrow, ok)
	}
	crowded := New(func(cube.Sticker) algebra.Set { return algebra.All &^ algebra.PieceOf(sticker("UF")) })
	if _, ok := crowded.Narrowed(); ok {
		t.Error("twelve edges fit in eleven slots")
	}
}
