package optimal

import (
	"ringcube/internal/solve/internal/domino"
)

// A child is a move from a node of the batch.
type child struct{ parent, move uint8 }

// A sieve is the room in which a batch of children is sifted. Each is written to the
// next place whether it passes or not, since a branch on that could not be predicted.
type sieve struct {
	children   [fanOut]child
	front      [domino.NumAxes][fanOut]sighting // of each child, by the axis's offset from the lead
	inverses   [fanOut]domino.Inverted
	alive      [fanOut]uint16 // the children that have passed so far
	cosets     [fanOut]domino.Coset
	axes       [fanOut]domino.Axis
	cells      [fanOut]domino.Cell
	indices    [fanOut]uint32
	entries    [fanOut]entry
	prefetched uint32 // meaningless, but keeps the reads of Warm from being optimised away
}

// nextAxis takes the sum of two axes round to an axis. The mask only spares a bounds check.
var nextAxis = [nextAxisMask + 1]uint8{0, 1, 2, 0, 1}

const nextAxisMask = 7

// expand returns the children that may still be solved in the moves left. The whole batch is
// tried on one axis, what is left of it on the next, and so on; and then the same for the inverses.
func (s *depthSearch) expand(parents []node, depth int) []node {
	toGo := s.length - depth
	least := s.table.least(toGo)
	alive := s.list(parents)
	for offset := range uint8(domino.NumAxes) {
		alive = s.siftFront(parents, alive, offset, least)
	}
	nodes := s.room(depth)[:len(alive)]
	for i, at := range alive {
		s.begin(&nodes[i], parents, at)
	}
	alive = s.siftCorners(nodes, toGo)
	for _, at := range alive {
		s.inverses[at] = s.inverter.Invert(&nodes[at].pieces)
	}
	for offset := uint8(1); offset < uint8(domino.NumAxes); offset++ {
		alive = s.siftBack(nodes, alive, offset, least)
	}
	return s.chooseEnds(nodes, alive, toGo)
}

// list lists the children of a batch.
func (s *depthSearch) list(parents []node) []uint16 {
	var warmed uint32
	for i := range parents {
		front := &parents[i].front.sightings
		warmed ^= s.Warm(front[0].Cell) ^ s.Warm(front[1].Cell) ^ s.Warm(front[2].Cell)
	}
	s.prefetched = warmed
	n := 0
	for i := range parents {
		for moves := parents[i].moves; moves != 0; moves &= moves - 1 {
			s.children[n] = child{uint8(i), moves.First()}
			s.alive[n] = uint16(n)
			n++
		}
	}
	return s.alive[:n]
}

// siftFront keeps the children that are near enough on the axis that is offset from their parents' lead.
func (s *depthSearch) siftFront(parents []node, alive []uint16, offset uint8, least int) []uint16 {
	c := s.Coordinates
	cells := s.cells[:len(alive)]
	indices := s.indices[:len(alive)]
	for i, at := range alive {
		ch := s.children[at]
		p := &parents[ch.parent]
		from := p.front.sightings[nextAxis[(p.lead+offset)&nextAxisMask]].Cell
		cell := c.Turn(from, domino.Framed[from.Frame&domino.FrameMask][ch.move&domino.MoveMask])
		cells[i] = cell
		indices[i] = cell.Index()
	}
	s.table.gather(indices, s.entries[:])
	kept := 0
	for i, at := range alive {
		seen := sighting{cells[i], s.entries[i]}
		s.front[offset][at] = seen
		alive[kept] = at
		if seen.nearness() >= least {
			kept++
		}
	}
	return alive[:kept]
}

// begin makes the node of a child that has passed at its front.
func (s *depthSearch) begin(n *node, parents []node, at uint16) {
	ch := s.children[at]
	p := &parents[ch.parent]
	for offset := range uint8(domino.NumAxes) {
		n.front.sightings[nextAxis[(p.lead+offset)&nextAxisMask]] = s.front[offset][at]
	}
	n.front.last = ch.move
	if ch.move == p.front.last {
		n.front.last++ // the same quarter turn again makes the half turn
	}
	n.back = p.back
	n.pieces.Turn(&p.pieces, ch.move)
	n.inverted = p.inverted
	n.parent, n.move = ch.parent, ch.move
	n.opening = p.opening
}

// cornersTell is the most moves to go at which the corners rule out enough nodes to be worth asking.
const cornersTell = 8

// siftCorners lists the nodes whose corners may be solved in time. It catches what H is blind to.
func (s *depthSearch) siftCorners(nodes []node, toGo int) []uint16 {
	kept := 0
	least := s.corners.Within(toGo)
	for i := range nodes {
		s.alive[kept] = uint16(i)
		if toGo > cornersTell || s.corners.At(s.CornerIndex(nodes[i].pieces.InverseCorners())) >= least {
			kept++
		}
	}
	return s.alive[:kept]
}

// siftBack keeps the nodes whose inverses are near enough on the axis that is offset from their moves'.
// On a move's own axis the inverse stays as it was.
func (s *depthSearch) siftBack(nodes []node, alive []uint16, offset uint8, least int) []uint16 {
	cells := s.cells[:len(alive)]
	indices := s.indices[:len(alive)]
	cosets := s.cosets[:len(alive)]
	axes := s.axes[:len(alive)]
	for i, at := range alive {
		axes[i] = domino.Axis(nextAxis[(axisOf[nodes[at].move&domino.MoveMask]+offset)&nextAxisMask])
		cosets[i] = s.inverter.Coset(&s.inverses[at], axes[i])
	}
	var warmed uint32
	for _, coset := range cosets {
		warmed ^= s.WarmCoset(coset)
	}
	s.prefetched = warmed
	for i, coset := range cosets {
		cells[i] = s.CellOf(coset, axes[i])
		indices[i] = cells[i].Index()
	}
	s.table.gather(indices, s.entries[:])
	kept := 0
	for i, at := range alive {
		seen := sighting{cells[i], s.entries[i]}
		nodes[at].back.sightings[seen.Frame.Axis()] = seen
		alive[kept] = at
		if seen.nearness() >= least {
			kept++
		}
	}
	return alive[:kept]
}

// sightRoots completes nodes that have only their pieces, and returns those that are worth expanding.
func (s *depthSearch) sightRoots(nodes []node, toGo int) []node {
	alive := s.alive[:len(nodes)]
	for i := range alive {
		alive[i] = uint16(i)
	}
	for range 2 { // each end, while it is at the back
		for i := range nodes {
			nodes[i].turnRound()
			s.inverses[i] = s.inverter.Invert(&nodes[i].pieces)
		}
		for offset := range uint8(domino.NumAxes) {
			s.siftBack(nodes, alive, offset, anyNearness)
		}
	}
	return s.chooseEnds(nodes, alive, toGo)
}
