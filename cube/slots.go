package cube

import "slices"

// The number of stickers on each kind of piece that moves.
const (
	edgeSides   = 2
	cornerSides = 3
)

// The places of each slot, in the order that twists and flips count them.
var (
	cornerSlots = [][]Sticker{
		slotAt(U, R, F), slotAt(U, F, L), slotAt(U, L, B), slotAt(U, B, R),
		slotAt(D, F, R), slotAt(D, L, F), slotAt(D, B, L), slotAt(D, R, B),
	}
	edgeSlots = [][]Sticker{
		slotAt(U, R), slotAt(U, F), slotAt(U, L), slotAt(U, B),
		slotAt(D, R), slotAt(D, F), slotAt(D, L), slotAt(D, B),
		slotAt(F, R), slotAt(F, L), slotAt(B, L), slotAt(B, R),
	}
	centreSlots = [][]Sticker{slotAt(U), slotAt(R), slotAt(F), slotAt(D), slotAt(L), slotAt(B)}
	movingSlots = slices.Concat(cornerSlots, edgeSlots)
)

// slotAt returns the places of the slot where some faces meet, one on each.
func slotAt(faces ...Face) (places []Sticker) {
	var position vector
	for _, f := range faces {
		axis, layer := f.Layer()
		position[axis] = layer
	}
	for _, f := range faces {
		places = append(places, stickerAt(position, f.normal()))
	}
	return places
}

// For each place: the places of its slot, the slot's number, and which side of it the place is.
var pieceOf, slotOf, sideOf = func() (pieces [NumStickers][]Sticker, slots, sides [NumStickers]uint8) {
	for _, kind := range [][][]Sticker{cornerSlots, edgeSlots, centreSlots} {
		for slot, places := range kind {
			for side, place := range places {
				pieces[place] = places
				slots[place] = uint8(slot)
				sides[place] = uint8(side)
			}
		}
	}
	return pieces, slots, sides
}()
