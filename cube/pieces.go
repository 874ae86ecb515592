package cube

import (
	"math/rand/v2"
	"slices"

	"ringcube/internal/text"
)

// Pieces describes a position by its 8 corners and 12 edges, relative to the
// centres. Slots, and the pieces at home in them, are numbered in the orders
//
//	UFR UFL UBL UBR DFR DFL DBL DBR
//	UR UF UL UB DR DF DL DB FR FL BL BR
type Pieces struct {
	Corners [8]uint8  // the corner in each slot
	Twists  [8]uint8  // where its U or D sticker is: 0 to 2, clockwise from the slot's U or D side
	Edges   [12]uint8 // the edge in each slot
	Flips   [12]uint8 // 0 if its first sticker is on the slot's first side (U or D, else F or B), or 1
}

// Pieces returns the position of each piece relative to the centres.
func (s State) Pieces() (p Pieces) {
	s = s.Recentred()
	read := func(slots [][]Sticker, pieces, turns []uint8) {
		for i, places := range slots {
			sticker := s.At(places[0])
			sides := uint8(len(places))
			pieces[i] = slotOf[sticker]
			turns[i] = (sides - sideOf[sticker]) % sides
		}
	}
	read(cornerSlots, p.Corners[:], p.Twists[:])
	read(edgeSlots, p.Edges[:], p.Flips[:])
	return p
}

// State assembles the pieces round centres at home, as one would with a
// screwdriver: turns need not be able to reach the result (see [State.Check]).
// It fails if a piece is missing, or a twist or flip is out of range.
func (p Pieces) State() (State, error) {
	var s State
	cornersFit := s.fit(cornerSlots, p.Corners[:], p.Twists[:])
	edgesFit := s.fit(edgeSlots, p.Edges[:], p.Flips[:])
	if !cornersFit || !edgesFit {
		return State{}, text.Errorf("cube: each piece must appear once, with a twist below 3 or a flip below 2")
	}
	return s, nil
}

// fit puts the pieces of one kind in their slots, and reports whether it could.
func (s *State) fit(slots [][]Sticker, pieces, turns []uint8) bool {
	for piece, stickers := range slots {
		slot := slices.Index(pieces, uint8(piece))
		if slot < 0 || int(turns[slot]) >= len(stickers) {
			return false
		}
		for side, sticker := range stickers {
			turnedSide := (side + int(turns[slot])) % len(stickers)
			s.put(slots[slot][turnedSide], sticker)
		}
	}
	return true
}

// Invariants are the sums that no turn can change. Turns can solve a cube
// exactly when Twist and Flip are 0 and the two parities are equal.
type Invariants struct {
	Twist, Flip              int // the sums of all twists mod 3 and all flips mod 2
	CornerParity, EdgeParity int // 0 for an even permutation, 1 for an odd one
}

// Invariants computes the sums and parities of the pieces.
func (p Pieces) Invariants() Invariants {
	return Invariants{
		Twist:        sum(p.Twists[:]) % cornerSides,
		Flip:         sum(p.Flips[:]) % edgeSides,
		CornerParity: parity(p.Corners[:]),
		EdgeParity:   parity(p.Edges[:]),
	}
}

func sum(values []uint8) (total int) {
	for _, v := range values {
		total += int(v)
	}
	return total
}

func parity(perm []uint8) (odd int) {
	for i, a := range perm {
		for _, b := range perm[i+1:] {
			if a > b {
				odd ^= 1
			}
		}
	}
	return odd
}

// Random returns one of the 43,252,003,274,489,856,000 reachable positions,
// each as likely as any other.
func Random(rng *rand.Rand) State {
	var p Pieces
	deal := func(pieces, turns []uint8, sides int) {
		for i, piece := range rng.Perm(len(pieces)) {
			pieces[i] = uint8(piece)
			turns[i] = uint8(rng.IntN(sides))
		}
		// The first piece makes the turns sum to nothing.
		turns[0] = uint8((sides - sum(turns[1:])%sides) % sides)
	}
	deal(p.Corners[:], p.Twists[:], cornerSides)
	deal(p.Edges[:], p.Flips[:], edgeSides)
	if parity(p.Corners[:]) != parity(p.Edges[:]) {
		p.Edges[0], p.Edges[1] = p.Edges[1], p.Edges[0]
	}
	s, _ := p.State() // every piece was dealt once
	return s
}
