package paint

import (
	"math/bits"
	"slices"

	"ringcube/cube"
)

// A deal is every way of giving the corners, or the edges, one to each slot.
//
// Slots are filled in order, so all that matters about a partial deal is the set
// of pieces used and its outcome so far: the twist and the parity. That makes
// 12! × 2¹² deals a walk over 4,096 sets.
type deal struct {
	slots [][]cube.Sticker // slot i is also the stickers of piece i
	fits  [][]fit          // for each slot
	reach []outcomes       // for each set of pieces used
}

// A fit is a piece, and how far it is turned in the slot.
type fit struct{ piece, turn int }

// outcomes is a set, with bit 2×twist+parity for each.
type outcomes uint8

const (
	untwisted  outcomes = 0b11
	anyOutcome outcomes = 0b111111
)

func newDeal(s *Sheet, home *[7]cube.Face, sides int) *deal {
	d := &deal{}
	for place := range cube.NumStickers {
		if piece := place.Piece(); len(piece) == sides && piece[0] == place {
			d.slots = append(d.slots, piece)
		}
	}
	d.fits = make([][]fit, len(d.slots))
	for i, slot := range d.slots {
		for piece := range d.slots {
			for turn := range sides {
				f, agrees := fit{piece, turn}, true
				for side, place := range slot {
					agrees = agrees && (s[place] == Blank || home[s[place]] == d.shows(f, side))
				}
				if agrees {
					d.fits[i] = append(d.fits[i], f)
				}
			}
		}
	}
	d.reach = make([]outcomes, 1<<len(d.slots))
	d.reach[0] = 1
	for used, so := range d.reach[:len(d.reach)-1] {
		for _, f := range d.fits[bits.OnesCount(uint(used))] {
			if so != 0 && used>>f.piece&1 == 0 {
				d.reach[used|1<<f.piece] |= d.shift(so, used, f.piece, f.turn)
			}
		}
	}
	return d
}

// shows returns the home face of the sticker that a fit puts on one side of its slot.
func (d *deal) shows(f fit, side int) cube.Face {
	piece := d.slots[f.piece]
	return piece[(side+len(piece)-f.turn)%len(piece)].Face()
}

// shift returns the outcomes after one more piece.
func (d *deal) shift(o outcomes, used, piece, turn int) outcomes {
	if bits.OnesCount(uint(used>>piece))%2 == 1 { // each higher piece before it is an inversion
		o = o&0b010101<<1 | o&0b101010>>1
	}
	width := 2 * len(d.slots[0])
	return outcomes((uint(o)<<(2*turn) | uint(o)>>(width-2*turn)) & (1<<width - 1))
}

func (d *deal) outcomes() outcomes { return d.reach[len(d.reach)-1] }

// possibilities adds to each place the home faces that it shows in some deal that ends in goal.
func (d *deal) possibilities(goal outcomes, faces *[cube.NumStickers]uint8) {
	sides, all := len(d.slots[0]), len(d.reach)-1
	useful := make([]outcomes, all+1) // those of reach that can still end in goal
	useful[all] = d.reach[all] & goal
	for used := all - 1; used >= 0; used-- {
		slot := bits.OnesCount(uint(used))
		for _, f := range d.fits[slot] {
			if d.reach[used] == 0 || used>>f.piece&1 == 1 {
				continue
			}
			if from := d.reach[used] & d.shift(useful[used|1<<f.piece], used, f.piece, (sides-f.turn)%sides); from != 0 {
				useful[used] |= from
				for side, place := range d.slots[slot] {
					faces[place] |= 1 << d.shows(f, side)
				}
			}
		}
	}
}

func (d *deal) faults(s *Sheet) (faults []Fault) {
	painted := func(slot int) []cube.Sticker {
		return slices.DeleteFunc(slices.Clone(d.slots[slot]), func(p cube.Sticker) bool { return s[p] == Blank })
	}
	holder := map[int]int{}
	for slot, fits := range d.fits {
		switch len(fits) {
		case 0:
			faults = append(faults, Fault{NoSuchPiece, painted(slot)})
		case 1:
			if other, ok := holder[fits[0].piece]; ok {
				faults = append(faults, Fault{Twice, slices.Concat(painted(other), painted(slot))})
			}
			holder[fits[0].piece] = slot
		}
	}
	return faults
}
