package domino

import (
	"math/bits"
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
)

// NumSymmetries is the number of rotations and reflections that keep the U–D axis.
const NumSymmetries = 16

// A symmetry says where it takes each slot.
type symmetry struct {
	corners  [numCorners]uint8
	edges    [numEdges]uint8
	mirror   bool // clockwise becomes anticlockwise
	sideways bool // F and B change places with L and R, so the slice's edges count flips from their other side
}

// A point is where a slot is, as x, y and z.
type point [3]int

// slotPoints returns where the corners and the edges are, in the order of cube.Pieces.
func slotPoints() (corners, edges []point) {
	round := []struct{ x, z int }{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	for _, y := range []int{1, -1} {
		for i, p := range round {
			before := round[(i+len(round)-1)%len(round)]
			corners = append(corners, point{p.x, y, p.z})
			edges = append(edges, point{(p.x + before.x) / 2, y, (p.z + before.z) / 2})
		}
	}
	for _, p := range round {
		edges = append(edges, point{p.x, 0, p.z})
	}
	return corners, edges
}

// Each of the three low bits of a symmetry's number reverses an axis, and then
// this one exchanges x and z. Each of the four is a reflection.
const sidewaysBit = 8

func (p point) under(sym int) point {
	for axis := range p {
		if sym>>axis&1 == 1 {
			p[axis] = -p[axis]
		}
	}
	if sym&sidewaysBit != 0 {
		p[0], p[2] = p[2], p[0]
	}
	return p
}

// symmetries[0] changes nothing.
var symmetries = func() (all [NumSymmetries]symmetry) {
	corners, edges := slotPoints()
	for sym := range all {
		s := &all[sym]
		s.sideways = sym&sidewaysBit != 0
		s.mirror = bits.OnesCount(uint(sym))%2 == 1
		for slot, p := range corners {
			s.corners[slot] = uint8(slices.Index(corners, p.under(sym)))
		}
		for slot, p := range edges {
			s.edges[slot] = uint8(slices.Index(edges, p.under(sym)))
		}
	}
	return all
}()

// Reflect returns the position as it looks under a symmetry. If some moves solve
// p, their reflections solve the result.
func Reflect(p *cube.Pieces, sym int) (q cube.Pieces) {
	s := &symmetries[sym]
	for slot, piece := range &p.Corners {
		twist := p.Twists[slot]
		if s.mirror {
			twist = (3 - twist) % 3
		}
		image := s.corners[slot]
		q.Corners[image] = s.corners[piece]
		q.Twists[image] = twist
	}
	for slot, piece := range &p.Edges {
		flip := p.Flips[slot]
		if s.sideways && (slot >= firstSliceEdge) != (piece >= firstSliceEdge) {
			flip ^= 1
		}
		image := s.edges[slot]
		q.Edges[image] = s.edges[piece]
		q.Flips[image] = flip
	}
	return q
}

// then[a][b] is symmetry a followed by b, and reflected[a][m] the reflection of a move.
var then, reflected = func() (then [NumSymmetries][NumSymmetries]uint8, moves [NumSymmetries][MoveSlots]uint8) {
	for a := range NumSymmetries {
		for b := range NumSymmetries {
			var both [numEdges]uint8
			for slot, image := range symmetries[a].edges {
				both[slot] = symmetries[b].edges[image]
			}
			then[a][b] = uint8(slices.IndexFunc(symmetries[:], func(s symmetry) bool { return s.edges == both }))
		}
		for m := range Effects {
			moves[a][m] = uint8(slices.Index(Effects, Reflect(&Effects[m], a)))
		}
	}
	return then, moves
}()

// undo returns the inverse of a symmetry.
func undo(sym int) int { return slices.Index(then[sym][:], 0) }

// A Class is a value of a coordinate, as the number of its set of symmetric
// values (× 16) and the symmetry that takes it to the first of them.
type Class uint32

// The symmetry is in the low bits of a Class.
const (
	symmetryBits = 4
	symmetryMask = NumSymmetries - 1
)

// Row returns the number of the set, which is its row in a table.
func (c Class) Row() int { return int(c >> symmetryBits) }

// Symmetry returns the symmetry under which the position is found in its row.
func (c Class) Symmetry() int { return int(c & symmetryMask) }

// classify groups the values of a coordinate, and notes the first of each group.
func classify(classes []Class, firsts []int32, image func(value, sym int) int) {
	const none = ^Class(0)
	for value := range classes {
		classes[value] = none
	}
	row := 0
	var back [NumSymmetries]Class
	for sym := range back {
		back[sym] = Class(undo(sym))
	}
	for value := range classes {
		if classes[value] != none {
			continue
		}
		for sym := NumSymmetries - 1; sym >= 0; sym-- {
			classes[image(value, sym)] = Class(row)<<symmetryBits | back[sym]
		}
		firsts[row] = int32(value)
		row++
	}
}

var home = coord.Home

// SymmetriesOf returns the frames in which a position looks the same as it is.
func SymmetriesOf(s cube.State) (frames []Frame) {
	own := s.Pieces()
	for axis := range NumAxes {
		seen := axis.View(s).Pieces()
		for sym := range NumSymmetries {
			if Reflect(&seen, sym) == own {
				frames = append(frames, Frame(int(axis)<<symmetryBits|sym))
			}
		}
	}
	return frames
}
