package twophase

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
)

// The hardest positions tend to be symmetric, and would be searched many times over.

func (s *phaseSearch) noticeSymmetry() {
	s.dropTwins(0)
	s.dropTwins(1)
	s.symmetric = len(s.roots[0]) < len(s.seeds[0]) || len(s.roots[1]) < len(s.seeds[1])
}

// dropTwins removes the starts that are reflections of earlier ones.
func (s *phaseSearch) dropTwins(pre int) {
	seen := map[cube.Pieces]bool{}
	s.roots[pre] = slices.DeleteFunc(s.roots[pre], func(root node) bool {
		seed := &s.seeds[pre][root.parent]
		if seen[seed.pieces] {
			return true
		}
		for sym := range domino.NumSymmetries {
			seen[domino.Reflect(&seed.pieces, sym)] = true
			if pre > 0 {
				seen[domino.Reflect(new(seed.otherWayRound().pieces), sym)] = true
			}
		}
		return false
	})
}

// dropMirrored removes the first moves that a symmetry of their own start takes to earlier ones.
func (s *phaseSearch) dropMirrored(roots, children []node) []node {
	return slices.DeleteFunc(children, func(child node) bool {
		pieces := &s.seeds[s.pre][roots[child.parent].parent].pieces
		for sym := range domino.NumSymmetries {
			if domino.Framed[sym][child.move] < child.move && domino.Reflect(pieces, sym) == *pieces {
				return true
			}
		}
		return false
	})
}
