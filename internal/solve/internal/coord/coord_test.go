package coord

import (
	"math/rand/v2"
	"testing"

	"ringcube/cube"
)

func TestMultiplyAgreesWithStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		s, u := cube.Random(rng), cube.Random(rng)
		var product cube.Pieces
		a, b := s.Pieces(), u.Pieces()
		Multiply(&product, &a, &b)
		if product != s.Then(u).Pieces() {
			t.Fatalf("%v then %v gives %v", s, u, product)
		}
	}
}

func TestCoordinatesFollowTheStickers(t *testing.T) {
	var quarters, halves cube.Moves
	for face := range cube.Face(6) {
		quarters = append(quarters, face.Turn(1))
		halves = append(halves, face.Turn(2))
	}
	for name, test := range map[string]struct {
		feature Feature
		moves   cube.Moves
		size    int
	}{
		"nothing":       {Nothing, quarters, 1},
		"flips":         {Flips, quarters, 2048},
		"twists":        {Twists, quarters, 2187},
		"slice":         {Slice(cube.Z), quarters, 495},
		"corners":       {Corners, quarters, 40320},
		"corner cosets": {Feature{Key: Corners.Key, Modulo: halves}, quarters, 420},
		"edges":         {Edges, halves, 6912},
	} {
		c := New(test.feature, test.moves)
		if c.Size() != test.size {
			t.Errorf("%s: %d values, want %d", name, c.Size(), test.size)
		}
		rng := rand.New(rand.NewPCG(2, 2))
		s, value := cube.State{}, uint16(0)
		for range 1000 {
			m := rng.IntN(len(test.moves))
			s = s.Apply(test.moves[m])
			value = c.Next(value)[m]
			if p := s.Pieces(); c.Of(&p) != value {
				t.Fatalf("%s: the move table gives %d for %v, the pieces %d", name, value, s, c.Of(&p))
			}
		}
	}
}
