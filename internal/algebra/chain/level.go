package chain

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// Level returns the smallest group of the chain that holds the position,
// relative to its centres. An impossible cube is in none, and gets 0.
func (c Chain) Level(s cube.State) int {
	p := c.ToModern(s.Recentred()).Pieces()
	sums := p.Invariants()
	switch {
	case p.Flips != [12]uint8{} || sums.Twist != 0 || sums.CornerParity != sums.EdgeParity:
		return 0
	case p.Twists != [8]uint8{} || !holdsOwnEdges(p, sliceE):
		return 1
	case !c.inThirdGroup(p):
		return 2
	case !s.Solved():
		return 3
	}
	return Solved
}

func (c Chain) inThirdGroup(p cube.Pieces) bool {
	if c == Kloosterman {
		const top = 4 // of the corners, and of the edges
		return slices.Max(p.Corners[:top]) < top && slices.Max(p.Edges[:top]) < top
	}
	return holdsOwnEdges(p, sliceM) && slices.Contains(halfTurnCorners, p.Corners)
}

// The edge slots of two slices, as numbered in [cube.Pieces].
var (
	sliceE = []uint8{8, 9, 10, 11}
	sliceM = []uint8{1, 3, 5, 7}
)

func holdsOwnEdges(p cube.Pieces, slice []uint8) bool {
	for _, slot := range slice {
		if !slices.Contains(slice, p.Edges[slot]) {
			return false
		}
	}
	return true
}

// halfTurnCorners lists the 96 arrangements of the corners that half turns
// reach. They are only a third of the even ones that keep each corner in its
// tetrad; the others have a "tetrad twist", which is easier listed than defined.
var halfTurnCorners = func() [][8]uint8 {
	states := []cube.State{{}}
	found := [][8]uint8{states[0].Pieces().Corners}
	for i := 0; i < len(states); i++ {
		for _, face := range algebra.Faces {
			s := states[i].Apply(face.Turn(2))
			if corners := s.Pieces().Corners; !slices.Contains(found, corners) {
				states = append(states, s)
				found = append(found, corners)
			}
		}
	}
	return found
}()
