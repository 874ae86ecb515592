package twophase

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
)

// symmetryPaysAt is the length of first phase from which a look for symmetry costs nothing to speak of.
const symmetryPaysAt = 12

// noticeSymmetry leaves out the views that are reflections of earlier ones, and the first moves that a view's
// own symmetry takes to earlier ones. The hardest positions tend to be symmetric, and would be searched many times.
func (s *phaseSearch) noticeSymmetry() {
	var seen []cube.Pieces
	for inverted := range s.views {
		for axis := range s.views[inverted] {
			v := &s.views[inverted][axis]
			if slices.Contains(seen, v.pieces) {
				v.moves = 0
			}
			for sym := range domino.NumSymmetries {
				image := domino.Reflect(&v.pieces, sym)
				seen = append(seen, image)
				if image == v.pieces {
					v.moves &^= takenToEarlier(sym)
				}
			}
		}
	}
}

func takenToEarlier(sym int) (moves domino.MoveSet) {
	for m := range uint8(domino.NumMoves) {
		if domino.Framed[sym][m] < m {
			moves |= 1 << m
		}
	}
	return moves
}

// dropMirrored removes the first moves that noticeSymmetry has left out.
func (s *phaseSearch) dropMirrored(roots, children []node) []node {
	return slices.DeleteFunc(children, func(child node) bool {
		return !s.viewOf(&s.seeds[roots[child.parent].parent]).moves.Has(child.move)
	})
}
