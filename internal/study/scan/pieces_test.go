package scan

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func randomCosts(rng *rand.Rand) (c costs) {
	for photo := range c {
		for sticker := range c[photo] {
			for colour := range Faces {
				c[photo][sticker][colour] = rng.Float64()
			}
		}
	}
	return c
}

func randomPlacing(rng *rand.Rand) placing {
	p := placing{photos: [Faces]int(rng.Perm(Faces))}
	for face := range p.quarters {
		p.quarters[face] = rng.IntN(turns)
	}
	return p
}

// slowFill tries every order of the pieces with every twist.
func slowFill(p *placing, c *costs, kind [][]cube.Sticker) (least [2]float64) {
	least = [2]float64{math.Inf(1), math.Inf(1)}
	sides := len(kind[0])
	var extend func(order []int, twists int, cost float64)
	extend = func(order []int, twists int, cost float64) {
		if len(order) == len(kind) && twists%sides == 0 {
			crossings := 0
			for i := range order {
				for _, earlier := range order[:i] {
					crossings += oneIf(earlier > order[i])
				}
			}
			least[crossings%2] = min(least[crossings%2], cost)
		}
		for piece := range kind {
			if slices.Contains(order, piece) {
				continue
			}
			for twist := range sides {
				extend(append(order, piece), twists+twist, cost+p.pieceCost(c, kind[len(order)], kind[piece], twist))
			}
		}
	}
	extend(nil, 0, 0)
	return least
}

func TestTheCheapestFillingIsThatOfTryingThemAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5 {
		c, p := randomCosts(rng), randomPlacing(rng)
		for _, kind := range [][][]cube.Sticker{kindOf(0)[:5], kindOf(numCorners)[:6]} {
			want := slowFill(&p, &c, kind)
			for parity, got := range p.fillKind(&c, kind) {
				if math.Abs(got.cost-want[parity]) > 1e-9 {
					t.Errorf("with parity %d it costs %v, and not %v", parity, got.cost, want[parity])
				}
			}
		}
	}
}

func TestAnyCostsGiveARealCubeThatCostsWhatIsSaid(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 30 {
		c := randomCosts(rng)
		f := randomPlacing(rng).fill(&c)
		var painting cube.Painting
		total := 0.0
		for place, cell := range f.from {
			painting[place] = cube.Face(f.colours[place])
			if cell.Sticker != Centre {
				total += c[cell.Photo][cell.Sticker][f.colours[place]]
			}
		}
		if _, err := painting.Read(); err != nil || math.Abs(total-f.cost) > 1e-9 {
			t.Fatalf("%v costs %v, and not %v; %v", painting, total, f.cost, err)
		}
	}
}

func TestNoCubeIsCheaperThanItsPlacingsBound(t *testing.T) {
	c := randomCosts(rand.New(rand.NewPCG(3, 0)))
	for _, p := range prospects(&c, algebra.Faces)[:40] {
		if f := p.fill(&c); f.cost < p.bound-1e-9 {
			t.Errorf("%v costs %v", p, f.cost)
		}
	}
}
