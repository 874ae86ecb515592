package pattern

import (
	"math/bits"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// Narrowed returns a pattern that keeps, for each corner's and edge's stickers, only the
// places that they have on some real cube that meets p and has its centres at home.
// If only cubes that no turns can solve meet p, it goes by those instead.
// It reports false if the pieces cannot be put together so at all.
func (p Pattern) Narrowed() (_ Pattern, ok bool) {
	corners := newDeal(&p, algebra.Corner)
	edges := newDeal(&p, algebra.Edge)
	if corners.outcomes() == 0 || edges.outcomes() == 0 {
		return p, false
	}
	// A real cube has no net twist or flip, and equal parities.
	wanted := corners.outcomes() & edges.outcomes() & untwisted
	if wanted == 0 {
		wanted = anyOutcome
	}
	var places [cube.NumStickers]algebra.Set
	corners.addPlaces(wanted, &places)
	edges.addPlaces(wanted, &places)
	for _, centre := range placesOfKind[algebra.Centre].List() {
		places[centre] = p.Places(centre)
	}
	return New(func(s cube.Sticker) algebra.Set { return places[s] }), true
}

// A deal is every way of giving the corners, or the edges, one to each slot.
//
// Slots are filled in order, so all that matters about a partial deal is the set
// of pieces used and its outcome so far: the twist and the parity. That makes
// 12! × 2¹² deals a walk over 4,096 sets.
type deal struct {
	sides int            // of each piece
	slots []cube.Sticker // the first sticker of each slot, and so of the piece with the same number
	fits  [][]fit        // for each slot
	reach []outcomes     // for each set of pieces used
}

// A fit is a piece, and how far it is turned in the slot.
type fit struct{ piece, turn int }

// outcomes is a set, with bit 2×twist+parity for each.
type outcomes uint8

const (
	nothingDealt outcomes = 0b000001
	untwisted    outcomes = 0b000011
	evenOutcomes outcomes = 0b010101
	oddOutcomes  outcomes = 0b101010
	anyOutcome            = evenOutcomes | oddOutcomes
)

func newDeal(p *Pattern, kind algebra.Kind) *deal {
	d := &deal{sides: int(kind)}
	for _, piece := range algebra.Pieces {
		if algebra.KindOf(piece) == kind {
			d.slots = append(d.slots, piece)
		}
	}
	for _, slot := range d.slots {
		d.fits = append(d.fits, d.fitsAt(p, slot))
	}
	d.reach = make([]outcomes, 1<<len(d.slots))
	d.reach[0] = nothingDealt
	for used, soFar := range d.reach[:len(d.reach)-1] {
		if soFar == 0 {
			continue
		}
		for _, f := range d.fits[nextSlot(used)] {
			if bit := 1 << f.piece; used&bit == 0 {
				d.reach[used|bit] |= d.after(soFar, used, f)
			}
		}
	}
	return d
}

func (d *deal) fitsAt(p *Pattern, slot cube.Sticker) (fits []fit) {
	for piece, first := range d.slots {
		for turn := range d.sides {
			if p.Fits(first, algebra.Round(slot, turn)) {
				fits = append(fits, fit{piece, turn})
			}
		}
	}
	return fits
}

func nextSlot(used int) int { return bits.OnesCount(uint(used)) }

// after returns the outcomes after one more piece.
func (d *deal) after(o outcomes, used int, f fit) outcomes {
	inversions := bits.OnesCount(uint(used >> f.piece)) // one for each higher piece before it
	if inversions%2 == 1 {
		o = (o&evenOutcomes)<<1 | (o&oddOutcomes)>>1
	}
	// Adding to the twist rotates the set, two bits for each side.
	width, by := 2*d.sides, 2*f.turn
	rotated := uint(o)<<by | uint(o)>>(width-by)
	return outcomes(rotated & (1<<width - 1))
}

// before is the inverse of after.
func (d *deal) before(o outcomes, used int, f fit) outcomes {
	return d.after(o, used, fit{f.piece, (d.sides - f.turn) % d.sides})
}

// outcomes returns those of the whole deals.
func (d *deal) outcomes() outcomes { return d.reach[len(d.reach)-1] }

// addPlaces gives each sticker the places that it has in some deal with a wanted outcome.
func (d *deal) addPlaces(wanted outcomes, places *[cube.NumStickers]algebra.Set) {
	all := len(d.reach) - 1
	useful := make([]outcomes, all+1) // those of reach that can still end as wanted
	useful[all] = d.reach[all] & wanted
	for used := all - 1; used >= 0; used-- {
		if d.reach[used] == 0 {
			continue
		}
		slot := nextSlot(used)
		for _, f := range d.fits[slot] {
			bit := 1 << f.piece
			if used&bit != 0 {
				continue
			}
			if leading := d.reach[used] & d.before(useful[used|bit], used, f); leading != 0 {
				useful[used] |= leading
				places[d.slots[f.piece]] |= algebra.SetOf(algebra.Round(d.slots[slot], f.turn))
			}
		}
	}
	// The other stickers of a piece follow its first.
	for _, first := range d.slots {
		for _, place := range places[first].List() {
			for side := 1; side < d.sides; side++ {
				places[algebra.Round(first, side)] |= algebra.SetOf(algebra.Round(place, side))
			}
		}
	}
}
