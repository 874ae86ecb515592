package twophase

import (
	"math/bits"

	"ringcube/internal/solve/internal/domino"
)

// An inside is a position in H.
type inside struct{ corners, edges, slice uint16 }

func (s *search) permIndex(p inside) uint32 {
	class := s.CornerClass[p.corners]
	return uint32(class.Row())*domino.NumPerms + uint32(s.EdgeSym[p.edges][class.Symmetry()])
}

// finish tries phase 2 from the ends of some first phases. The table rules out nearly all at once.
func (s *search) finish(leaves []node) {
	for i := range leaves {
		s.indices[i] = s.permIndex(inside{corners: leaves[i].Corners, edges: s.Edges(leaves[i].Rest)})
	}
	s.perms.Gather(s.indices[:len(leaves)], s.nearnesses[:])
	for i := range leaves {
		if s.stopped {
			return
		}
		leaf, room := &leaves[i], s.bound-s.pre-s.length
		if least := s.perms.Distance(s.nearnesses[i]); least <= room {
			p := inside{leaf.Corners, s.Edges(leaf.Rest), leaf.Slice}
			for moves := max(least, int(s.cornerSlice[p.corners][p.slice])); moves <= room; moves++ {
				if s.solveInside(p, leaf.move, s.length, moves) {
					s.record(leaf, moves)
					break
				}
			}
		}
		// With a deadline, patience limits only the wait for a first answer.
		if s.tried++; s.tried == s.goal.Patience && (s.deadline.IsZero() || !s.best.Found) {
			s.stopped = true
		}
	}
}

// solveInside looks for exactly togo moves of H that solve p, and writes them to the path from at.
func (s *search) solveInside(p inside, last uint8, at, togo int) bool {
	if togo == 0 {
		return p == inside{}
	}
	if togo > 6 && s.tick() {
		return false
	}
	var (
		children [10]inside
		moves    [10]uint8
		indices  [10]uint32
		nearness [10]uint8
		n        int
	)
	corners, edges, slices := &s.CornerMove[p.corners], &s.EdgeMove[p.edges], &s.QuadMove[p.slice]
	for set := domino.After[last&31] & domino.Inside; set != 0; set &= set - 1 {
		m := bits.TrailingZeros32(uint32(set))
		if child := (inside{corners[m], edges[m], slices[m]}); int(s.cornerSlice[child.corners][child.slice]) < togo {
			children[n], moves[n], indices[n] = child, uint8(m), s.permIndex(child)
			n++
		}
	}
	s.perms.Gather(indices[:n], nearness[:])
	least := s.perms.Within(togo - 1)
	for i := range n {
		if nearness[i] >= least && s.solveInside(children[i], moves[i], at+1, togo-1) {
			s.path[at] = moves[i]
			return true
		}
	}
	return false
}

// record takes in a solution, following the leaf's parents back to its start.
func (s *search) record(leaf *node, phase2 int) {
	for depth := s.length - 1; depth >= 0; depth-- {
		s.path[depth], leaf = leaf.move, &s.above[depth][leaf.parent]
	}
	s.best.Moves, s.best.Found = s.seeds[s.pre][leaf.parent].solution(s.path[:s.length+phase2], s.pre), true
	s.bound, s.stopped = len(s.best.Moves)-1, s.stopped || s.satisfied()
	if s.goal.Improved != nil {
		s.goal.Improved(s.best)
	}
}
