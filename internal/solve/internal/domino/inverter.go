package domino

import (
	"slices"
	"sync"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

const (
	axisBits = 16 // of each field of an Inverted
	slotBits = 4  // for one edge of the slice
)

// An Inverted is the coordinates of an inverse along all three axes, side by side.
type Inverted struct {
	twists, flips uint64
	slices        uint64 // the slot of each of the slice's edges
}

// An Inverter holds what each piece in each place adds to an Inverted.
type Inverter struct {
	parts [len(Whereabouts{})][placeSlots]Inverted
	quads [1 << axisBits]uint16 // by the slots of the slice's edges
}

// GetInverter returns the Inverter.
var GetInverter = sync.OnceValue(func() *Inverter {
	v := &Inverter{}
	for i, own := range slots {
		for place := range cube.NumStickers {
			if algebra.KindOf(place) != algebra.KindOf(own[0]) {
				continue
			}
			for axis := range NumAxes {
				v.parts[i][place].addAlong(axis, own[0], place)
			}
		}
	}
	for quad := range numQuads {
		v.quads[slotsOfQuad(quad)] = uint16(quad)
	}
	return v
})

// slotOf returns the index in Whereabouts of the corner or edge that has a place.
func slotOf(place cube.Sticker) int {
	return slices.IndexFunc(slots[:], func(slot []cube.Sticker) bool { return slot[0] == algebra.First(place) })
}

// addAlong adds, for one axis, what the inverse has because a piece's first sticker is at a place.
func (part *Inverted) addAlong(axis Axis, first, place cube.Sticker) {
	// In the inverse, the slot and the piece change roles.
	slotSticker := grips[axis].Where(first)
	pieceSticker := grips[axis].Where(place)
	slot := slotOf(slotSticker)
	sides := int(algebra.KindOf(first))
	turn := uint8((algebra.Side(slotSticker) - algebra.Side(pieceSticker) + sides) % sides)

	var p cube.Pieces
	if slot < numCorners {
		p.Twists[slot] = turn
	} else {
		p.Flips[slot-numCorners] = turn
	}
	shift := axisBits * axis
	part.twists |= uint64(twists.get(&p)) << shift
	part.flips |= uint64(flips.get(&p)) << shift
	if inSlice := slotOf(pieceSticker) - numCorners - firstSliceEdge; inSlice >= 0 {
		part.slices |= uint64(slot-numCorners) << (slotBits * inSlice) << shift
	}
}

// slotsOfQuad returns a quad of the slice's edges in the form of Inverted.slices.
func slotsOfQuad(quad int) (packed int) {
	p := home
	unrankSlice(&p, quad)
	for slot, piece := range p.Edges {
		if piece >= firstSliceEdge {
			packed |= slot << (slotBits * (piece - firstSliceEdge))
		}
	}
	return packed
}

// Invert adds up the parts.
func (v *Inverter) Invert(w *Whereabouts) Inverted {
	var twists, flips, slices uint64
	for i, place := range w[:numCorners] {
		twists += v.parts[i][place&placeMask].twists
	}
	for i, place := range w[numCorners:] {
		part := &v.parts[numCorners+i][place&placeMask]
		flips += part.flips
		slices += part.slices
	}
	return Inverted{twists, flips, slices}
}

// Coset returns the coset of an inverse along an axis.
func (v *Inverter) Coset(of *Inverted, axis Axis) Coset {
	shift := axisBits * axis & 63 // the mask tells the compiler that the shift is within a word
	return Coset{v.quads[uint16(of.slices>>shift)], uint16(of.flips >> shift), uint16(of.twists >> shift)}
}
