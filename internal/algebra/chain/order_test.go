package chain

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"ringcube/cube"
)

func TestOrdersFallByTheNumbersOfCosets(t *testing.T) {
	if got := Modern.Order(0).String(); got != "43252003274489856000" {
		t.Errorf("G0 has %s positions", got)
	}
	for level, cosets := range []int64{2048, 1082565, 29400, 663552} {
		if want := new(big.Int).Mul(Modern.Order(level+1), big.NewInt(cosets)); Modern.Order(level).Cmp(want) != 0 {
			t.Errorf("G%d has %v positions, want %v", level, Modern.Order(level), want)
		}
	}
}

// The colours of a stage must look finished exactly when the stage is.
func TestRolesAreInOrderExactlyInTheNextGroup(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		c, s := Chain(i%2), cube.State{}
		for range rng.IntN(8) {
			s = s.Apply(cube.Face(rng.IntN(6)).Turn(1 + rng.IntN(2)))
		}
		good, sorted := true, true
		for place := range cube.NumStickers {
			good = good && c.Role(1, s.At(place), place) != BadEdge
			sorted = sorted && c.Role(2, s.At(place), place) == c.Role(2, place, place)
		}
		if level := c.Level(s); good != (level >= 1) || sorted != (level >= 2) {
			t.Fatalf("%v on chain %d: level %d, but good is %v and sorted %v", s, c, level, good, sorted)
		}
	}
}
