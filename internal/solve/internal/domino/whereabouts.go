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
