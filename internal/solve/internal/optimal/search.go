package optimal

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
)

// A sighting is a position's coset along one axis, and what the table says of it.
type sighting struct {
	domino.Cell
	entry entry
}

// An end is one end of the moves that are still to be found. The first move of a position's
// solution undoes the last of its inverse's, so each end is the front of one of the two.
type end struct {
	sightings [domino.NumAxes]sighting
	last      uint8 // the move made here, or the half turn that it completes
}

// A node is a position or its inverse: whichever has fewer moves worth trying.
type node struct {
	front, back end
	pieces      domino.Whereabouts // of the front
	moves       domino.MoveSet     // worth trying at the front
	lead        uint8              // the axis on which the front is farthest from H, which rules out most children
	inverted    bool               // the front is that of the inverse of what is being solved
	parent      uint8              // in the batch above
	move        uint8              // made at the parent's front
	opening     uint8              // in the task
}

const (
	batch     = 64 // nodes expanded together; see twophase
	fanOut    = batch * domino.NumMoves
	maxDepth  = Longest
	pollEvery = 64 // batches between calls of stop
)

var solved = domino.WhereaboutsOf(cube.State{})

// A depthSearch is one thread's part of the search for the solutions of an exact length.
type depthSearch struct {
	*domino.Coordinates
	*round
	inverter *domino.Inverter

	task   []opening
	found  []cube.Moves // in the task
	levels [maxDepth + 1][]node
	above  [maxDepth][]node // the batch being expanded at each depth
	ticks  int
	halted bool
	sieve
}

// search returns every solution that begins with one of some openings, and adds up their work.
func (s *depthSearch) search(task []opening) []cube.Moves {
	s.task = task
	s.found = nil
	depth := int(task[0].length)
	roots := s.room(depth)[:len(task)]
	for i := range task {
		task[i].work = 0
		roots[i] = node{pieces: s.position, opening: uint8(i)}
		roots[i].front.last = task[i].last
		roots[i].back.last = domino.NoMove
		for _, m := range task[i].moves[:depth] {
			roots[i].pieces.Turn(&roots[i].pieces, m)
		}
	}
	s.descend(s.sightRoots(roots, s.length-depth), depth)
	return s.found
}

// room returns the memory for the nodes at a depth.
func (s *depthSearch) room(depth int) []node {
	if s.levels[depth] == nil {
		s.levels[depth] = make([]node, fanOut)
	}
	return s.levels[depth]
}

// descend searches below the nodes, a batch at a time.
func (s *depthSearch) descend(nodes []node, depth int) {
	if depth == s.length {
		s.collect(nodes)
		return
	}
	for len(nodes) > 0 && !s.halted {
		s.ticks++
		if s.ticks%pollEvery == 0 {
			s.halted = s.stopped()
		}
		n := len(nodes) / (1 + (len(nodes)-1)/batch) // batches of one size, so that none is tiny
		s.above[depth] = nodes[:n]
		nodes = nodes[n:]
		s.descend(s.expand(s.above[depth], depth+1), depth+1)
	}
}

func (s *depthSearch) collect(leaves []node) {
	for i := range leaves {
		if leaves[i].pieces == solved {
			s.found = append(s.found, s.spell(&leaves[i]))
		}
	}
}

// spell follows a leaf's parents back, from the middle of its solution outwards.
func (s *depthSearch) spell(n *node) (moves cube.Moves) {
	opening := &s.task[n.opening]
	for depth := s.length - 1; depth >= int(opening.length); depth-- {
		parent := &s.above[depth][n.parent]
		if parent.inverted {
			moves = append(moves, domino.Moves[domino.Inverse(n.move)])
		} else {
			moves = slices.Insert(moves, 0, domino.Moves[n.move])
		}
		n = parent
	}
	return algebra.Canonical(append(opening.spell(), moves...))
}
