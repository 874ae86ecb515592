package cube

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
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

// The places of each slot, in the order that twists and flips count them.
var (
	cornerSlots = slots("URF UFL ULB UBR DFR DLF DBL DRB")
	edgeSlots   = slots("UR UF UL UB DR DF DL DB FR FL BL BR")
	centreSlots = slots("U R F D L B")
)

func slots(names string) (all [][]Sticker) {
	for name := range strings.FieldsSeq(names) {
		var faces []Face
		var layers [3]int
		for _, letter := range name {
			f := Face(strings.IndexRune(faceLetters, letter))
			axis, layer := f.Layer()
			faces, layers[axis] = append(faces, f), layer
		}
		var slot []Sticker
		for _, f := range faces {
			slot = append(slot, stickerAt(layers, f.normal()))
		}
		all = append(all, slot)
	}
	return all
}

// For each place: the places of its slot, the slot's number, and which side of it the place is.
var pieceOf, slotOf, sideOf = func() (piece [NumStickers][]Sticker, slot, side [NumStickers]uint8) {
	for _, kind := range [][][]Sticker{cornerSlots, edgeSlots, centreSlots} {
		for i, places := range kind {
			for j, p := range places {
				piece[p], slot[p], side[p] = places, uint8(i), uint8(j)
			}
		}
	}
	return piece, slot, side
}()

// Pieces returns the position of each piece relative to the centres.
func (s State) Pieces() (p Pieces) {
	s = s.Recentred()
	read := func(slots [][]Sticker, pieces, turns []uint8) {
		for i, places := range slots {
			sticker, sides := s.At(places[0]), uint8(len(places))
			pieces[i], turns[i] = slotOf[sticker], (sides-sideOf[sticker])%sides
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
	fit := func(slots [][]Sticker, pieces, turns []uint8) bool {
		for piece, stickers := range slots {
			i := slices.Index(pieces, uint8(piece))
			if i < 0 || int(turns[i]) >= len(stickers) {
				return false
			}
			for side, sticker := range stickers {
				s.put(slots[i][(side+int(turns[i]))%len(stickers)], sticker)
			}
		}
		return true
	}
	if !fit(cornerSlots, p.Corners[:], p.Twists[:]) || !fit(edgeSlots, p.Edges[:], p.Flips[:]) {
		return State{}, errors.New("cube: each piece must appear once, with a twist below 3 or a flip below 2")
	}
	return s, nil
}

// Invariants are the sums that no turn can change. Turns can solve a cube
// exactly when Twist and Flip are 0 and the two parities are equal.
type Invariants struct {
	Twist, Flip              int // the sums of all twists mod 3 and all flips mod 2
	CornerParity, EdgeParity int // 0 for an even permutation, 1 for an odd one
}

// Invariants computes the sums and parities of the pieces.
func (p Pieces) Invariants() Invariants {
	return Invariants{sum(p.Twists[:]) % 3, sum(p.Flips[:]) % 2, parity(p.Corners[:]), parity(p.Edges[:])}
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
			pieces[i], turns[i] = uint8(piece), uint8(rng.IntN(sides))
		}
		turns[0] = uint8((sides - sum(turns[1:])%sides) % sides)
	}
	deal(p.Corners[:], p.Twists[:], 3)
	deal(p.Edges[:], p.Flips[:], 2)
	if parity(p.Corners[:]) != parity(p.Edges[:]) {
		p.Edges[0], p.Edges[1] = p.Edges[1], p.Edges[0]
	}
	s, _ := p.State() // every piece was dealt once
	return s
}
