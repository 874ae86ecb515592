package cube

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// misread gives some stickers the colours that look like their own.
func misread(rng *rand.Rand, p Painting, stickers int) Painting {
	twins := map[Face]Face{R: L, L: R, U: D, D: U}
	for _, place := range rng.Perm(len(p)) {
		if twin, ok := twins[p[place]]; ok && stickers > 0 && Sticker(place) != Sticker(place).Face().centre() {
			p[place] = twin
			stickers--
		}
	}
	return p
}

func TestColoursThatLookAlikeAreSuspectedFirst(t *testing.T) {
	const cubes = 300
	// What is left are ties: another misreading of the same kind fits just as well.
	for stickers, leastFirst := range map[int]int{1: 99, 2: 80} {
		rng := rand.New(rand.NewPCG(1, uint64(stickers)))
		first := 0
		for range cubes {
			var actual Painting
			s := Random(rng)
			for place := range NumStickers {
				actual[place] = s.At(place).Face()
			}
			given := misread(rng, actual, stickers)
			_, err := given.Read()
			impossible, ok := errors.AsType[*ImpossibleError](err)
			if !ok { // two slips can make another real cube
				continue
			}
			rank := slices.IndexFunc(impossible.Repairs, func(r Repair) bool { return r.Painting == actual })
			if rank < 0 {
				t.Fatalf("%v is not among the repairs of %v", actual, given)
			}
			if rank == 0 {
				first++
			}
			for place, colour := range impossible.Repairs[0].Painting {
				if colour != given[place] && misreading(colour, given[place]) != lookAlike {
					t.Errorf("%v: the first repair is to %s", given, impossible.Repairs[0].Description)
				}
			}
		}
		t.Logf("with %d wrong, the true repair is first for %d of %d", stickers, first, cubes)
		if 100*first < leastFirst*cubes {
			t.Errorf("want %d%%", leastFirst)
		}
	}
}
