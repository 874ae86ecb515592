package scan

import (
	"math"
	"math/bits"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

const numCorners, numEdges = 8, 12

// slots are the places of the corners and then of the edges, each from the side that twists and flips are
// counted from. A piece goes by the slot that is its home.
var slots = func() (all [][]cube.Sticker) {
	for _, kind := range []algebra.Kind{algebra.Corner, algebra.Edge} {
		for _, first := range algebra.Pieces {
			if algebra.KindOf(first) == kind {
				all = append(all, first.Piece())
			}
		}
	}
	return all
}()

// kindOf returns the slots, and so the pieces, of the same kind as one.
func kindOf(slot int) [][]cube.Sticker {
	if slot < numCorners {
		return slots[:numCorners]
	}
	return slots[numCorners:]
}

// colourOn returns the colour that a twisted piece shows on a side of its slot.
func (p *placing) colourOn(side int, piece []cube.Sticker, twist int) int {
	return p.photos[piece[(side+twist)%len(piece)].Face()]
}

func (p *placing) pieceCost(c *costs, slot, piece []cube.Sticker, twist int) (cost float64) {
	for side, place := range slot {
		cell := p.cell(place)
		cost += c[cell.Photo][cell.Sticker][p.colourOn(side, piece, twist)]
	}
	return cost
}

// fill returns the cheapest cube that turns can solve: every piece is used once, the twists and the flips each add
// up to nothing, and the corners and the edges are in orders of the same parity.
func (p placing) fill(c *costs) fit {
	f := fit{placing: p}
	for place := range cube.NumStickers {
		f.from[place] = p.cell(place)
		f.colours[place] = p.photos[place.Face()]
	}
	corners := p.fillKind(c, kindOf(0))
	edges := p.fillKind(c, kindOf(numCorners))
	parity := oneIf(corners[1].cost+edges[1].cost < corners[0].cost+edges[0].cost)
	f.cost = corners[parity].cost + edges[parity].cost
	for slot, chosen := range append(corners[parity].choices, edges[parity].choices...) {
		for side, place := range slots[slot] {
			f.colours[place] = p.colourOn(side, kindOf(slot)[chosen.piece], int(chosen.twist))
		}
	}
	return f
}

// A choice is what goes into one slot.
type choice struct{ piece, twist uint8 }

// A filling is a choice for each slot of one kind.
type filling struct {
	choices []choice
	cost    float64
}

// fillKind returns the cheapest even filling of some slots, and the cheapest odd one.
//
// The slots are filled in order. All that matters of those before is which pieces they used, the sum of
// their twists, and their parity; so the cheapest way to each such state is all that is kept.
func (p *placing) fillKind(c *costs, kind [][]cube.Sticker) (best [2]filling) {
	sides := len(kind[0])
	state := func(used uint, twists, parity int) int { return (int(used)*sides+twists)*2 + parity }
	// Each piece that is used already and comes later in the order is one more crossing.
	crossings := func(used uint, piece int) int { return bits.OnesCount(used>>piece) % 2 }
	var pieceCosts [numEdges][numEdges][3]float64
	for slot := range kind {
		for i := range len(kind) * sides {
			pieceCosts[slot][i/sides][i%sides] = p.pieceCost(c, kind[slot], kind[i/sides], i%sides)
		}
	}
	all := uint(1)<<len(kind) - 1
	least := slices.Repeat([]float64{math.Inf(1)}, state(all+1, 0, 0))
	last := make([]choice, len(least))
	least[0] = 0
	for used := range all {
		slot := bits.OnesCount(used)
		for free := all &^ used; free != 0; free &= free - 1 {
			piece := bits.TrailingZeros(free)
			crossed := crossings(used, piece)
			for twist, cost := range pieceCosts[slot][piece][:sides] {
				for before := range 2 * sides {
					next := state(used|1<<piece, (before/2+twist)%sides, before%2^crossed)
					if total := least[state(used, 0, 0)+before] + cost; total < least[next] {
						least[next] = total
						last[next] = choice{uint8(piece), uint8(twist)}
					}
				}
			}
		}
	}
	for parity := range best {
		best[parity] = filling{make([]choice, len(kind)), least[state(all, 0, parity)]}
		used := all
		twists := 0
		odd := parity
		for slot := len(kind) - 1; slot >= 0; slot-- {
			chosen := last[state(used, twists, odd)]
			best[parity].choices[slot] = chosen
			used &^= 1 << chosen.piece
			twists = (twists + sides - int(chosen.twist)) % sides
			odd ^= crossings(used, int(chosen.piece))
		}
	}
	return best
}
