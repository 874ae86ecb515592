package loops

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func read(t *testing.T, source string) Reading {
	t.Helper()
	r, err := Read(source)
	if err != nil {
		t.Fatalf("%q: %v", source, err)
	}
	return r
}

func TestPermutationsAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		source, cycles string
		order          int
		impossible     bool
	}{
		{"(1 2)(3 4 5)", "(1 2)(3 4 5)", 6, false},
		{"（１，２） * (5,3,4)", "(1 2)(3 4 5)", 6, false},
		{"(1 2)(2 3)", "(1 3 2)", 3, false},
		{"(7)()", "()", 1, false},
		{"M", "(U2 F2 D2 B8)(U5 F5 D5 B5)(U8 F8 D8 B2)", 4, false},
		{"(U1 U3)", "(U1 U3)", 2, true},
		{"(UF UB)", "(U2 U8)(F2 B2)", 2, true},
		{"UFR+", "(U9 R1 F3)", 3, true},
		{"UF+ UFR-", "(U8 F2)(U9 F3 R1)", 6, true},
		{"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "(U8 F2)", 2, true},
	} {
		r := read(t, c.source)
		if r.String() != c.cycles || r.Order() != c.order || (r.Impossible != "") != c.impossible {
			t.Errorf("%q gives %v of order %d, %q", c.source, r.Perm, r.Order(), r.Impossible)
		}
	}
}

func TestFaultsArePlaced(t *testing.T) {
	for source, want := range map[string]string{
		"(1 2 1)":                     "column 6: 1 is in this cycle twice",
		"(1 2)(3":                     "column 6: this ( is never closed",
		"(123)":                       "put spaces between",
		"(0 1)":                       "the cards are 1 to 60",
		"(1 99999999999999999999999)": "the cards are 1 to 60",
		"(1 2) 3":                     "column 7: write each cycle",
		"((1 2))":                     "column 2: write each cycle",
		"R Q":                         "not a move",
	} {
		if _, err := Read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, not %q", source, err, want)
		}
	}
}

func TestLoopsAgreeWithTheCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		a, b := cube.Random(rng), cube.Random(rng)
		p := Of(a)
		if _, differs := p.Then(Of(b)).Differs(Of(a.Then(b))); differs || p.Order() != algebra.Order(a) {
			t.Fatalf("%v has the wrong product or order", a)
		}
		if _, differs := p.Times(3).Differs(Of(a.Then(a).Then(a))); differs {
			t.Fatalf("%v has the wrong cube", a)
		}
		corners := p.Tally(algebra.Corner)
		edges := p.Tally(algebra.Edge)
		sums := cube.Invariants{
			Twist: corners.Sum % 3, Flip: edges.Sum % 2, CornerParity: corners.Swaps % 2, EdgeParity: edges.Swaps % 2,
		}
		if !p.HasPieces() || sums != a.Pieces().Invariants() {
			t.Fatalf("%v adds up to %v", a, sums)
		}
		for _, loop := range p.PieceLoops() {
			if p.Times(loop.Period()).Moved()&loop.Set() != 0 {
				t.Fatalf("%v is not home after %d", p.Notation(loop), loop.Period())
			}
		}
	}
}

func TestBothWaysOfSwappingMakeTheLoop(t *testing.T) {
	p := read(t, "(1 2)(3 5 4)(6 9 7 10 8)").Perm
	for _, loop := range p.Loops() {
		for _, swaps := range [][]Swap{loop.Swaps(), loop.RoundaboutSwaps()} {
			var made Perm
			for _, swap := range swaps {
				made = made.Then(p.Swap(swap[0], swap[1]))
			}
			if made.String() != p.Notation(loop) {
				t.Errorf("%v make %v, not %v", swaps, made, p.Notation(loop))
			}
		}
	}
}

func TestAShiftByOnePlaceBreaksPieces(t *testing.T) {
	p := read(t, "(F3 F2 F1 L3 L2 L1 B3 B2 B1 R3 R2 R1)").Perm
	if p.HasPieces() || p.Broken() != Of(algebra.Effect(cube.U.Turn(1))).Moved() {
		t.Errorf("the broken stickers are %v", p.Broken().List())
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"(1 2)(3 4 5)", "(UF UR) UFR+", "(U1 U3 R2)", "R U", "(UF FU)", "(U R)(UF UB)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		r, err := Read(source)
		if err != nil {
			return
		}
		if !slices.Equal(slices.Sorted(slices.Values(r.to)), identity(r.Len(), false).to) {
			t.Fatalf("%q gives %v, which is no permutation", source, r.to)
		}
		if !r.OfCube && read(t, r.String()).String() != r.String() {
			t.Fatalf("%v does not read back", r.Perm)
		}
	})
}
