package optimal

import (
	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
)

// A node is a position: its coset along each axis, and its pieces.
type node struct {
	cosets [domino.NumAxes]domino.Coset
	pieces domino.Whereabouts
	parent uint8 // in the batch above
	move   uint8
	last   uint8 // the move, or the half turn that it completes
	lead   uint8 // the axis on which it is farthest from H, which rules out most children
	banned uint8 // a bit for each axis that the next move cannot be on
}

const (
	batch     = 48 // nodes expanded together; see twophase
	fanOut    = batch * domino.NumMoves
	maxDepth  = 26 // the diameter in quarter turns
	pollEvery = 64 // batches between calls of stop
	allBanned = 1<<domino.NumAxes - 1
)

var solved = domino.WhereaboutsOf(cube.State{})

// A depthSearch is one thread's part of the search for a solution of an exact length.
type depthSearch struct {
	*domino.Coordinates
	inverter  *domino.Inverter
	orderBits [][domino.NumSymmetries]uint8
	prover    *Prover
	table     bounds
	length    int
	stop      func() bool

	path       [maxDepth]uint8
	levels     [maxDepth + 1][fanOut]node
	ticks      int
	halted     bool
	prefetched domino.Class // meaningless, but keeps the reads of Warm from being optimised away
	sieve
}

// solveAfter looks for a solution that begins with an opening.
func (s *depthSearch) solveAfter(root node, opening []uint8) (moves cube.Moves, found bool) {
	start := root
	for i, move := range opening {
		parent := start
		s.path[i] = move
		start.move = move
		start.pieces.Turn(&parent.pieces, move)
		s.turnCosets(&start, &parent)
	}
	if s.descend([]node{start}, len(opening)) == nil {
		return nil, false
	}
	for _, move := range s.path[:s.length] {
		moves = append(moves, domino.Moves[move])
	}
	return moves, true
}

// descend searches below the nodes, a batch at a time. It returns the one that
// leads to a solution, whose moves from there on are then in path, or nil.
func (s *depthSearch) descend(nodes []node, depth int) *node {
	if depth == s.length {
		return firstSolved(nodes)
	}
	for len(nodes) > 0 && !s.halted {
		s.ticks++
		if s.ticks%pollEvery == 0 {
			s.halted = s.stop()
		}
		parents := nodes[:min(len(nodes), batch)]
		if child := s.descend(s.expand(parents, depth+1), depth+1); child != nil {
			s.path[depth] = child.move
			return &parents[child.parent]
		}
		nodes = nodes[len(parents):]
	}
	return nil
}

func firstSolved(nodes []node) *node {
	for i := range nodes {
		if nodes[i].pieces == solved {
			return &nodes[i]
		}
	}
	return nil
}
