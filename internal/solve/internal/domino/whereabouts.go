package domino

import (
	"ringcube/cube"
)

// Whereabouts is the place of the first sticker of each corner and then each
// edge. It is the form from which the cosets of a position's inverse are
// quickest to read: what the inverse has in a slot is where the position has
// that slot's piece, so each piece adds its own part to each coordinate.
type Whereabouts [numCorners + numEdges]cube.Sticker

// placeSlots and placeMask are to places as MoveSlots and MoveMask are to moves.
const (
	placeSlots = 64
	placeMask  = placeSlots - 1
)

// slots lists the places of each corner and edge, in the order of cube.Pieces.
var slots = func() (all [len(Whereabouts{})][]cube.Sticker) {
	for i := range all {
		p := home
		if i < numCorners {
			p.Twists[i] = 1
		} else {
			p.Flips[i-numCorners] = 1
		}
		turned, _ := p.State() // every piece is there
		all[i] = turned.Cycles()[0][0].Piece()
	}
	return all
}()

var destinations = func() (to [MoveSlots][placeSlots]cube.Sticker) {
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
	to := &destinations[m&MoveMask]
	for i, place := range from {
		w[i] = to[place&placeMask]
	}
}

// slotAt gives the slot that has each place. If a piece's first sticker is at a
// place, sentBack gives where the inverse has the first sticker of that slot's own piece.
var slotAt, sentBack = func() (slot [placeSlots]uint8, back [len(Whereabouts{})][placeSlots]cube.Sticker) {
	for i, own := range slots {
		for side, place := range own {
			slot[place] = uint8(i)
			for piece, stickers := range slots {
				back[piece][place] = stickers[(len(own)-side)%len(stickers)]
			}
		}
	}
	return slot, back
}()

// Inverse returns the whereabouts of the position's inverse.
func (w *Whereabouts) Inverse() (inverse Whereabouts) {
	for piece, place := range w {
		inverse[slotAt[place&placeMask]] = sentBack[piece][place&placeMask]
	}
	return inverse
}

// InverseCorners returns the permutation and the twists of the inverse's corners.
func (w *Whereabouts) InverseCorners() (perm, twist uint16) {
	var p [numCorners]uint8
	var turns [numCorners]uint8
	for piece, place := range w[:numCorners] {
		p[piece] = slotAt[place&placeMask]
		turns[piece] = twistBack[place&placeMask]
	}
	return rankPerm(p[:]), rankTurns(turns[:], 3)
}

// twistBack gives the twist of the inverse's corner whose first sticker is at a place.
var twistBack = func() (turns [placeSlots]uint8) {
	for _, own := range slots[:numCorners] {
		for side, place := range own {
			turns[place] = uint8((len(own) - side) % len(own))
		}
	}
	return turns
}()
