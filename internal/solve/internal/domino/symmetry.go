package domino

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
)

// NumSymmetries is the number of rotations and reflections that keep the U–D axis.
const NumSymmetries = 16

// A symmetry says where it takes each slot.
type symmetry struct {
	corners  [8]uint8
	edges    [12]uint8
	mirror   bool // clockwise becomes anticlockwise
	sideways bool // F and B change places with L and R, so the slice's edges count flips from their other side
}

// symmetries[0] changes nothing.
var symmetries = func() (all [NumSymmetries]symmetry) {
	// Where the slots are, as x, y and z, in the order of cube.Pieces.
	round := [][2]int{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	var corners, edges [][3]int
	for _, y := range []int{1, -1, 0} {
		for i, p := range round {
			if y == 0 {
				edges = append(edges, [3]int{p[0], 0, p[1]})
				continue
			}
			before := round[(i+3)%4]
			corners = append(corners, [3]int{p[0], y, p[1]})
			edges = append(edges, [3]int{(p[0] + before[0]) / 2, y, (p[1] + before[1]) / 2})
		}
	}
	for i := range all {
		s := &all[i]
		s.sideways, s.mirror = i&8 != 0, (i^i>>1^i>>2^i>>3)&1 != 0
		image := func(p [3]int) [3]int {
			for axis := range p {
				p[axis] *= 1 - 2*(i>>axis&1)
			}
			if s.sideways {
				p[0], p[2] = p[2], p[0]
			}
			return p
		}
		for slot, p := range corners {
			s.corners[slot] = uint8(slices.Index(corners, image(p)))
		}
		for slot, p := range edges {
			s.edges[slot] = uint8(slices.Index(edges, image(p)))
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
		q.Corners[s.corners[slot]], q.Twists[s.corners[slot]] = s.corners[piece], twist
	}
	for slot, piece := range &p.Edges {
		flip := p.Flips[slot]
		if s.sideways && slot >= 8 != (piece >= 8) {
			flip ^= 1
		}
		q.Edges[s.edges[slot]], q.Flips[s.edges[slot]] = s.edges[piece], flip
	}
	return q
}

// then[a][b] is symmetry a followed by b, and reflected[a][m] the reflection of a move.
var then, reflected = func() (then [NumSymmetries][NumSymmetries]uint8, moves [NumSymmetries][32]uint8) {
	for a := range NumSymmetries {
		for b := range NumSymmetries {
			var both [12]uint8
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

func undo(sym int) int { return slices.Index(then[sym][:], 0) }

// A Class is a value of a coordinate, as the number of its set of symmetric
// values (× 16) and the symmetry that takes it to the first of them.
type Class uint32

// Row returns the number of the set, which is its row in a table.
func (c Class) Row() int { return int(c >> 4) }

// Symmetry returns the symmetry under which the position is found in its row.
func (c Class) Symmetry() int { return int(c & 15) }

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
			classes[image(value, sym)] = Class(row)<<4 | back[sym]
		}
		firsts[row] = int32(value)
		row++
	}
}

var home = coord.Home
