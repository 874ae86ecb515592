package domino

import (
	"slices"
	"sync"

	"ringcube/cube"
)

// Whereabouts is the place of the first sticker of each corner and then each
// edge. It is the form from which the cosets of a position's inverse are
// quickest to read: what the inverse has in a slot is where the position has
// that slot's piece, so each piece adds its own part to each coordinate.
type Whereabouts [8 + 12]cube.Sticker

// slots lists the places of each corner and edge, in the order of cube.Pieces.
var slots = func() (all [len(Whereabouts{})][]cube.Sticker) {
	for i := range all {
		p := home
		if i < 8 {
			p.Twists[i] = 1
		} else {
			p.Flips[i-8] = 1
		}
		turned, _ := p.State() // every piece is there
		all[i] = turned.Cycles()[0][0].Piece()
	}
	return all
}()

var destinations = func() (to [32][64]cube.Sticker) {
	for m, move := range Moves {
		for place := range cube.NumStickers {
			to[m][place] = move.To(place)
		}
	}
	return to
}()

// WhereaboutsOf returns where a position has its pieces.
func WhereaboutsOf(s cube.State) (w Whereabouts) {
	for i, slot := range slots {
		w[i] = s.Where(slot[0])
	}
	return w
}

// Turn sets w to what a move makes of from.
func (w *Whereabouts) Turn(from *Whereabouts, m uint8) {
	to := &destinations[m&31]
	for i, place := range from {
		w[i] = to[place&63]
	}
}

// An Inverted is the coordinates of an inverse along all three axes, 16 bits to an axis.
type Inverted struct {
	twists, flips uint64
	slices        uint64 // the slot of each of the slice's edges, in 4 bits
}

// An Inverter holds what each piece in each place adds to an Inverted.
type Inverter struct {
	parts [len(Whereabouts{})][64]Inverted
	quads [1 << 16]uint16
}

// GetInverter returns the Inverter.
var GetInverter = sync.OnceValue(func() *Inverter {
	v := &Inverter{}
	locate := func(place cube.Sticker) (slot, side int) {
		piece := place.Piece()
		return slices.IndexFunc(slots[:], func(s []cube.Sticker) bool { return s[0] == piece[0] }), slices.Index(piece, place)
	}
	for i, own := range slots {
		for place := range cube.NumStickers {
			for axis := Axis(0); axis < NumAxes && len(place.Piece()) == len(own); axis++ {
				slot, slotSide := locate(grips[axis].Where(own[0]))
				piece, pieceSide := locate(grips[axis].Where(place))
				p, part, shift := cube.Pieces{}, &v.parts[i][place], 16*axis
				if turn := uint8((slotSide - pieceSide + len(own)) % len(own)); slot < 8 {
					p.Twists[slot] = turn
				} else {
					p.Flips[slot-8] = turn
				}
				part.twists |= uint64(twists.get(&p)) << shift
				part.flips |= uint64(flips.get(&p)) << shift
				if piece >= 16 {
					part.slices |= uint64(slot-8) << (4 * (piece - 16)) << shift
				}
			}
		}
	}
	for quad := range numQuads {
		p, key := home, 0
		unrankSlice(&p, quad)
		for slot, piece := range p.Edges {
			if piece >= 8 {
				key |= slot << (4 * (piece - 8))
			}
		}
		v.quads[key] = uint16(quad)
	}
	return v
})

// Invert adds up the parts.
func (v *Inverter) Invert(w *Whereabouts) Inverted {
	var twists, flips, slices uint64
	for i, place := range w[:8] {
		twists += v.parts[i][place&63].twists
	}
	for i, place := range w[8:] {
		part := &v.parts[8+i][place&63]
		flips, slices = flips+part.flips, slices+part.slices
	}
	return Inverted{twists, flips, slices}
}

// Coset returns the coset of an inverse along an axis.
func (v *Inverter) Coset(c *Coordinates, of *Inverted, axis Axis) Coset {
	shift := 16 * axis & 63
	quad := v.quads[uint16(of.slices>>shift)]
	return Coset{c.cosetClass[uint32(quad)/NumOrders*numFlips+uint32(uint16(of.flips>>shift))], uint16(of.twists >> shift), quad}
}
