package twophase

import (
	"math/bits"

	"ringcube/internal/solve/internal/domino"
)

const (
	// movesOfH is the most children that a position has in phase 2.
	movesOfH = 10
	// A second phase of up to brief moves is searched too quickly to need a look at the clock.
	brief = 6
)

// An inside is a position in H.
type inside struct{ corners, edges, slice uint16 }

func (s *phaseSearch) permIndex(p inside) uint32 {
	class := s.CornerClass[p.corners]
	return uint32(class.Row())*domino.NumPerms + uint32(s.EdgeSym[p.edges][class.Symmetry()])
}

// finish tries phase 2 from the ends of some first phases. The table rules out nearly all at once.
func (s *phaseSearch) finish(leaves []node) {
	for i := range leaves {
		s.indices[i] = s.permIndex(inside{corners: leaves[i].Corners, edges: s.Edges(leaves[i].Rest)})
	}
	s.perms.Gather(s.indices[:len(leaves)], s.nearnesses[:])
	for i := range leaves {
		if s.stopped {
			return
		}
		leaf := &leaves[i]
		room := s.bound - s.pre - s.length
		if least := s.perms.Distance(s.nearnesses[i]); least <= room {
			p := inside{leaf.Corners, s.Edges(leaf.Rest), leaf.Slice()}
			for moves := max(least, int(s.cornerSlice[p.corners][p.slice])); moves <= room; moves++ {
				if s.solveInside(p, leaf.move, s.length, moves) {
					s.record(leaf, moves)
					break
				}
			}
		}
		s.tried++
		// With a deadline, patience limits only the wait for a first answer.
		if s.tried == s.goal.Patience && (s.deadline.IsZero() || !s.best.Found) {
			s.stopped = true
		}
	}
}

// solveInside looks for exactly toGo moves of H that solve p, and writes them to the path from at.
func (s *phaseSearch) solveInside(p inside, last uint8, at, toGo int) bool {
	if toGo == 0 {
		return p == inside{}
	}
	if toGo > brief && s.shouldStop() {
		return false
	}
	var (
		children [movesOfH]inside
		moves    [movesOfH]uint8
		indices  [movesOfH]uint32
		nearness [movesOfH]uint8
		n        int
	)
	corners := &s.CornerMove[p.corners]
	edges := &s.EdgeMove[p.edges]
	slices := &s.QuadMove[p.slice]
	for set := domino.After[last&domino.MoveMask] & domino.Inside; set != 0; set &= set - 1 {
		m := bits.TrailingZeros32(uint32(set))
		child := inside{corners[m], edges[m], slices[m]}
		if int(s.cornerSlice[child.corners][child.slice]) < toGo {
			children[n] = child
			moves[n] = uint8(m)
			indices[n] = s.permIndex(child)
			n++
		}
	}
	s.perms.Gather(indices[:n], nearness[:])
	least := s.perms.Within(toGo - 1)
	for i := range n {
		if nearness[i] >= least && s.solveInside(children[i], moves[i], at+1, toGo-1) {
			s.path[at] = moves[i]
			return true
		}
	}
	return false
}

// record takes in a solution, following the leaf's parents back to its start.
func (s *phaseSearch) record(leaf *node, phase2 int) {
	for depth := s.length - 1; depth >= 0; depth-- {
		s.path[depth] = leaf.move
		leaf = &s.above[depth][leaf.parent]
	}
	seed := &s.seeds[s.pre][leaf.parent]
	s.best.Moves = seed.solution(s.path[:s.length+phase2], s.pre)
	s.best.Found = true
	s.bound = len(s.best.Moves) - 1
	s.stopped = s.stopped || s.satisfied()
	if s.goal.Improved != nil {
		s.goal.Improved(s.best)
	}
}
