package cube_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"ringcube/cube"
)

func assemble(t *testing.T, p cube.Pieces) cube.State {
	t.Helper()
	s, err := p.State()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPiecesOfF(t *testing.T) {
	want := cube.Pieces{ // as in Kociemba's cubie model
		Corners: [8]uint8{1, 5, 2, 3, 0, 4, 6, 7},
		Twists:  [8]uint8{1, 2, 0, 0, 2, 1, 0, 0},
		Edges:   [12]uint8{0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11},
		Flips:   [12]uint8{0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0},
	}
	if got := after(t, "F").Pieces(); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := want.Invariants(); got != (cube.Invariants{CornerParity: 1, EdgeParity: 1}) {
		t.Errorf("invariants %+v", got)
	}
}

func TestPiecesRoundTrip(t *testing.T) {
	rng, all := seeded(), allMoves(t)
	for range 500 {
		s := cube.State{}.Apply(pick(rng, all, 40)...)
		if got := assemble(t, s.Pieces()); got != s.Recentred() {
			t.Fatalf("%v comes back as %v", s.Recentred(), got)
		}
	}
}

func TestPiecesThatDoNotFit(t *testing.T) {
	for name, spoil := range map[string]func(*cube.Pieces){
		"a corner twice":    func(p *cube.Pieces) { p.Corners[0] = 1 },
		"a thirteenth edge": func(p *cube.Pieces) { p.Edges[3] = 12 },
		"a twist of 3":      func(p *cube.Pieces) { p.Twists[7] = 3 },
		"a flip of 2":       func(p *cube.Pieces) { p.Flips[0] = 2 },
	} {
		p := cube.State{}.Pieces()
		spoil(&p)
		if _, err := p.State(); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

// Of the 12 ways to reassemble a cube, Check accepts one and names the faults of the rest.
func TestCheckEveryOrbit(t *testing.T) {
	rng := seeded()
	for i := range 12 * 20 {
		twist := uint8(i % 3)
		flip := uint8(i / 3 % 2)
		swap := i/6%2 == 1
		p := cube.Random(rng).Pieces()
		corner, edge := rng.IntN(7), rng.IntN(12)
		p.Twists[corner] = (p.Twists[corner] + twist) % 3
		p.Flips[edge] ^= flip
		if swap {
			p.Corners[corner], p.Corners[7] = p.Corners[7], p.Corners[corner]
		}
		var causes string
		if impossible, ok := errors.AsType[*cube.ImpossibleError](assemble(t, p).Check()); ok {
			causes = impossible.Error()
		}
		for word, want := range map[string]bool{
			" anticlockwise": twist == 1,
			" clockwise":     twist == 2,
			"flipped":        flip == 1,
			"swapped":        swap,
		} {
			if strings.Contains(causes, word) != want {
				t.Fatalf("twist %d, flip %d, swap %t: %q", twist, flip, swap, causes)
			}
		}
	}
}

func TestRandomIsUniform(t *testing.T) {
	const samples = 24000
	var visits [cube.NumStickers][cube.NumStickers]float64
	odd := 0.0
	rng := seeded()
	for range samples {
		s := cube.Random(rng)
		if err := s.Check(); err != nil {
			t.Fatal(err)
		}
		odd += float64(s.Pieces().Invariants().CornerParity)
		for place := range cube.NumStickers {
			visits[place][s.At(place)]++
		}
	}
	if math.Abs(odd-samples/2) > 4*math.Sqrt(samples)/2 {
		t.Errorf("%v of %d positions are odd", odd, samples)
	}
	// Each place on a corner or an edge should see each of 24 stickers equally often.
	for place := range cube.NumStickers {
		sides, chiSquare := len(place.Piece()), 0.0
		for sticker := range cube.NumStickers {
			if sides > 1 && len(sticker.Piece()) == sides {
				excess := visits[place][sticker] - samples/24
				chiSquare += excess * excess / (samples / 24)
			}
		}
		if chiSquare > 60 { // by chance once in 26,000, with 23 degrees of freedom
			t.Errorf("%v: χ² = %.0f", place, chiSquare)
		}
	}
}
