package twophase

import (
	"context"
	"time"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A node is a position on the way to H.
type node struct {
	domino.Cell
	domino.Rest
	parent   uint16 // in the level above; of a root, its seed
	move     uint8
	distance uint8 // from H, or as much of it as the table knows
}

const (
	// batch is how many nodes are expanded together: enough to keep the memory
	// busy, and few enough to waste little when the first of them is the answer.
	batch    = 32
	fanOut   = batch * domino.NumMoves
	maxDepth = 32
	// detour is the length of the shortest way out of H and back that cannot be
	// done within H. A path that enters H with fewer moves to go is pointless.
	detour = 5
	// pollEvery is the number of batches between looks at the clock and the context.
	pollEvery = 16
)

// A task is the part of a search that is new for each position.
type task struct {
	ctx context.Context
	*Tables
	*domino.Coordinates
	cornerSlice *cornerSlice
	inverter    *domino.Inverter
	goal        Goal

	deadline      time.Time
	best          Result
	bound         int // the longest solution still of interest
	longestSecond int // phase
	pre, length   int // of the first phases being listed
	tried         int // first phases
	ticks         int
	prefetched    uint32 // meaningless, but keeps the reads of Warm from being optimised away
	stopped       bool
}

// A phaseSearch is a task and the memory that it works in.
type phaseSearch struct {
	task
	position domino.Whereabouts
	views    [2][domino.NumAxes]view // of the position and of its inverse
	seeds    []start                 // waiting to be begun
	cosets   [fanOut]domino.Coset    // of each
	cells    [fanOut]domino.Cell     // of each
	levels   [maxDepth][fanOut]node
	above    [maxDepth][]node // the batch being expanded at each depth
	path     [2 * maxDepth]uint8

	// The children of a batch, before they are sifted.
	tries      [batch]domino.MoveSet
	slopesAt   [batch]slope
	parents    [fanOut]uint8
	moves      [fanOut]uint8 // framed
	survivors  [fanOut]uint16
	indices    [fanOut]uint32
	nearnesses [fanOut]uint8
}

// window returns the range of nearness in which a node with so many moves to go is worth keeping.
func (s *phaseSearch) window(toGo int) (least, span uint8) {
	least = s.Phase1.Within(toGo)
	if 0 < toGo && toGo < detour {
		return least, table.Nearest - 1 - least
	}
	return least, table.Nearest - least
}

// begin lists the first phases from the seeds that are waiting.
func (s *phaseSearch) begin() {
	n := len(s.seeds)
	for i, coset := range s.cosets[:n] {
		s.cells[i] = s.CellOf(coset, 0) // the search goes by the moves that the seed's axis sees
		s.indices[i] = s.cells[i].Index()
	}
	s.Phase1.Gather(s.indices[:n], s.nearnesses[:])
	least, span := s.window(s.length)
	roots := s.levels[0][:0]
	for _, at := range table.Sift(s.nearnesses[:n], least, span, s.survivors[:]) {
		rest, _ := domino.RestOf(new(s.piecesOf(&s.seeds[at])))
		roots = append(roots, node{s.cells[at], rest, at, domino.NoMove, table.Nearest - s.nearnesses[at]})
	}
	if !s.shouldStop() {
		s.descend(roots, 0)
	}
	s.seeds = s.seeds[:0]
}

// descend is a depth-first search that takes a batch of nodes at each step. It
// meets the first phases in the same order as one that takes them singly.
func (s *phaseSearch) descend(nodes []node, depth int) {
	if depth == s.length {
		s.finish(nodes)
		return
	}
	for len(nodes) > 0 && s.pre+s.length <= s.bound && !s.shouldStop() {
		n := len(nodes) / (1 + (len(nodes)-1)/batch) // batches of one size, so that none is tiny
		s.above[depth] = nodes[:n]
		nodes = nodes[n:]
		s.descend(s.expand(s.above[depth], depth+1), depth+1)
	}
}

// shouldStop reports whether the search should stop, looking up only now and then.
func (s *phaseSearch) shouldStop() bool {
	s.ticks++
	if s.ticks%pollEvery == 0 {
		s.stopped = s.stopped || s.late()
	}
	return s.stopped
}
