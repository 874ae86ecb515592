package twophase

import (
	"context"
	"time"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A node is a position on the way to H.
type node struct {
	domino.Coset
	domino.Rest
	parent uint16 // in the level above; of a root, its seed
	move   uint8
}

const (
	// batch is how many nodes are expanded together: enough to keep the memory
	// busy, and few enough to waste little when the first of them is the answer.
	batch    = 16
	fanOut   = batch * domino.NumMoves
	maxDepth = 32
	// detour is the length of the shortest way out of H and back that cannot be
	// done within H. A path that enters H with fewer moves to go is pointless.
	detour = 5
	// pollEvery is the number of batches between looks at the clock and the context.
	pollEvery = 32
)

// A task is the part of a search that is new for each position.
type task struct {
	ctx context.Context
	*Tables
	*domino.Coordinates
	cornerSlice *cornerSlice
	goal        Goal

	deadline    time.Time
	best        Result
	bound       int // the longest solution still of interest
	pre, length int // of the first phases being listed
	tried       int // first phases
	ticks       int
	prefetched  domino.Class // meaningless, but keeps the reads of Warm from being optimised away
	stopped     bool
}

// A phaseSearch is a task and the memory that it works in.
type phaseSearch struct {
	task
	seeds  [maxPreMoves + 1][]start
	roots  [maxPreMoves + 1][]node
	levels [maxDepth][fanOut]node
	above  [maxDepth][]node // the batch being expanded at each depth
	path   [2 * maxDepth]uint8

	// The children of a batch, before they are sifted.
	survivors  [fanOut]uint16
	indices    [fanOut]uint32
	nearnesses [fanOut]uint8
}

func (s *phaseSearch) nearness(n *node) uint8 { return s.Phase1.At(s.Index(n.Coset)) }

// window returns the range of nearness in which a node with so many moves to go is worth keeping.
func (s *phaseSearch) window(toGo int) (least, span uint8) {
	least = s.Phase1.Within(toGo)
	if 0 < toGo && toGo < detour {
		return least, table.Nearest - 1 - least
	}
	return least, table.Nearest - least
}

// begin lists the first phases of a length from some roots.
func (s *phaseSearch) begin(roots []node, pre, length int) {
	s.pre = pre
	s.length = length
	least, span := s.window(length)
	for len(roots) > 0 && !s.stopped {
		n := min(len(roots), fanOut)
		for i := range n {
			s.indices[i] = s.Index(roots[i].Coset)
		}
		s.Phase1.Gather(s.indices[:n], s.nearnesses[:])
		kept := s.levels[0][:0]
		for i := range n {
			if s.nearnesses[i]-least <= span {
				kept = append(kept, roots[i])
			}
		}
		s.descend(kept, 0)
		roots = roots[n:]
	}
}

// descend is a depth-first search that takes a batch of nodes at each step. It
// meets the first phases in the same order as one that takes them singly.
func (s *phaseSearch) descend(nodes []node, depth int) {
	if depth == s.length {
		s.finish(nodes)
		return
	}
	for len(nodes) > 0 && s.pre+s.length <= s.bound && !s.shouldStop() {
		n := min(len(nodes), batch)
		s.above[depth] = nodes[:n]
		nodes = nodes[n:]
		s.descend(s.expand(s.above[depth], depth+1), depth+1)
	}
}

// expand returns the children that can still reach H in time. It works out all
// their places in the table, then reads them all, and only then looks at any.
func (s *phaseSearch) expand(parents []node, depth int) []node {
	c := s.Coordinates
	toGo := s.length - depth
	following := &anyMove
	if toGo == 0 {
		following = &lastMove
	}
	for i := range parents {
		s.prefetched ^= c.Warm(parents[i].Coset)
	}
	var starts [batch + 1]int // where the children of each parent begin
	n := 0
	for i := range parents {
		moves := following[parents[i].move&domino.MoveMask]
		c.Neighbours(parents[i].Coset, moves, s.indices[n:])
		n += len(moves)
		starts[i+1] = n
	}
	s.Phase1.Gather(s.indices[:n], s.nearnesses[:])

	least, span := s.window(toGo)
	kept := s.levels[depth][:0]
	i := 0
	for _, child := range table.Sift(s.nearnesses[:n], least, span, s.survivors[:]) {
		for starts[i+1] <= int(child) {
			i++
		}
		p := &parents[i]
		m := following[p.move&domino.MoveMask][int(child)-starts[i]]
		rest := domino.Rest{Corners: c.CornerMove[p.Corners][m], Up: c.QuadMove[p.Up][m], Down: c.QuadMove[p.Down][m]}
		kept = append(kept, node{c.Turn(p.Coset, m), rest, uint16(i), m})
	}
	return kept
}

// These list the moves worth making after each.
var (
	anyMove = domino.AllMoves.Following()
	// A first phase that ended with a move of H would have been in H already.
	lastMove = (domino.AllMoves &^ domino.Inside).Following()
)

// shouldStop reports whether the search should stop, looking up only now and then.
func (s *phaseSearch) shouldStop() bool {
	s.ticks++
	if s.ticks%pollEvery == 0 {
		late := !s.deadline.IsZero() && (s.best.Found || !s.goal.Settle) && time.Now().After(s.deadline)
		s.stopped = s.stopped || late || s.ctx.Err() != nil
	}
	return s.stopped
}
