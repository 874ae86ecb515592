package twophase

import (
	"context"
	"math/bits"

	"ringcube/cube"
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

func (s *phaseSearch) turnInside(p inside, m uint8) inside {
	return inside{s.CornerMove[p.corners][m], s.EdgeMove[p.edges][m], s.QuadMove[p.slice][m]}
}

// leastInside returns a lower bound on the moves of H that solve a position.
func (s *phaseSearch) leastInside(p inside) int {
	return max(s.perms.Distance(s.perms.At(s.permIndex(p))), int(s.cornerSlice[p.corners][p.slice]))
}

// Within returns a shortest way to solve a position of H with the moves of H. It fails only if ctx ends.
func Within(ctx context.Context, position cube.State) (moves cube.Moves, err error) {
	tables, err := Best(ctx)
	if err != nil {
		return nil, err
	}
	err = tables.lend(ctx, Goal{}, func(s *phaseSearch) {
		pieces := position.Pieces()
		p := s.replay(&pieces)
		length := s.leastInside(p)
		for !s.solveInside(p, domino.NoMove, 0, length) && !s.stopped {
			length++
		}
		for _, m := range s.path[:length] {
			moves = append(moves, domino.Moves[m])
		}
	})
	return moves, err
}
