package optimal

import (
	"math"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A child is a node that has passed the table on some of its axes.
type child struct {
	parent, move uint8
	// The greatest nearness and the least on those axes, and the axis of the least.
	nearest, farthest, lead uint8
}

// A sieve is the room in which a batch of children is sifted. Each is written to the
// next place whether it passes or not, since a branch on that could not be predicted.
type sieve struct {
	children [fanOut]child
	inverses [fanOut]domino.Inverted
	cosets   [fanOut]domino.Coset
	indices  [fanOut]uint32
	entries  [fanOut]uint16
	alive    [fanOut]uint16
}

// expand returns the children that may still be solved in the moves left. The
// whole batch is tried on one axis, what is left of it on the next, and so on.
//
// The last move of a solution is in the H of its own axis. So on that axis the
// position is not just within the moves left, but nearer by one.
func (s *depthSearch) expand(parents []node, depth int) []node {
	toGo := s.length - depth
	reach := table.Nibbles{Depth: s.table.depth()}
	within := reach.Within(toGo)
	nearer := reach.Within(max(toGo-1, 0))

	children := s.leadAxis(parents, within)
	for offset := uint8(1); offset < uint8(domino.NumAxes); offset++ {
		children = s.otherAxis(parents, children, offset, within)
	}
	kept := s.levels[depth][:0]
	for _, ch := range children {
		if ch.nearest >= nearer {
			kept = kept[:len(kept)+1]
			next := &kept[len(kept)-1]
			next.parent = ch.parent
			next.move = ch.move
			next.lead = ch.lead
			next.banned = 0
			next.pieces.Turn(&parents[ch.parent].pieces, ch.move)
		}
	}
	if toGo > 0 && nearer > 0 {
		kept = s.siftInverses(kept, within, nearer)
	}
	for i := range kept {
		s.turnCosets(&kept[i], &parents[kept[i].parent])
	}
	return kept
}

// nearness reads an entry for a coset, with the order of its slice.
func (s *depthSearch) nearness(entry uint16, of domino.Coset) uint8 {
	unsolved := ^entry >> (s.orderBits[of.Slice][of.Class.Symmetry()] & entryBitMask) & 1
	return uint8(max(int(entry>>nearnessShift)-int(unsolved), 0))
}

// leadAxis tries every child on the axis on which its parent is farthest.
func (s *depthSearch) leadAxis(parents []node, within uint8) []child {
	for i := range parents {
		s.prefetched ^= s.Warm(parents[i].cosets[parents[i].lead])
	}
	var starts [batch + 1]int
	for i := range parents {
		p := &parents[i]
		moves := s.prover.successors[p.lead][p.banned&allBanned][p.last&domino.MoveMask]
		s.Neighbours(p.cosets[p.lead], moves, s.indices[starts[i]:])
		starts[i+1] = starts[i] + len(moves)
	}
	n := starts[len(parents)]
	s.table.gather(s.indices[:n], s.entries[:])

	// Most fail whatever the order of the slice, so weed those out before asking for it.
	least := uint16(within) << nearnessShift
	kept, i := 0, 0
	for _, at := range table.Sift(s.entries[:n], least, math.MaxUint16-least, s.alive[:]) {
		for starts[i+1] <= int(at) {
			i++
		}
		p := &parents[i]
		seen := s.prover.successors[p.lead][p.banned&allBanned][p.last&domino.MoveMask][int(at)-starts[i]]
		nearness := s.nearness(s.entries[at], s.Turn(p.cosets[p.lead], seen))
		s.children[kept] = child{uint8(i), domino.Real[p.lead][seen&domino.MoveMask], nearness, nearness, p.lead}
		if nearness >= within {
			kept++
		}
	}
	return s.children[:kept]
}

// nextAxis takes the sum of two axes round to an axis. The mask only spares a bounds check.
var nextAxis = [nextAxisMask + 1]uint8{0, 1, 2, 0, 1}

const nextAxisMask = 7

// otherAxis keeps the children that are near enough on the axis that is offset from the lead.
func (s *depthSearch) otherAxis(parents []node, children []child, offset, within uint8) []child {
	for i, ch := range children {
		p := &parents[ch.parent]
		axis := nextAxis[(p.lead+offset)&nextAxisMask]
		s.cosets[i] = s.Turn(p.cosets[axis], domino.Seen[axis][ch.move&domino.MoveMask])
	}
	s.lookUp(len(children))
	kept := 0
	for i, ch := range children {
		nearness := s.nearness(s.entries[i], s.cosets[i])
		lead := nextAxis[(parents[ch.parent].lead+offset)&nextAxisMask]
		if nearness > ch.farthest {
			lead = ch.lead
		}
		children[kept] = child{ch.parent, ch.move, max(ch.nearest, nearness), min(ch.farthest, nearness), lead}
		if nearness >= within {
			kept++
		}
	}
	return children[:kept]
}

func (s *depthSearch) lookUp(cosets int) {
	for i, coset := range s.cosets[:cosets] {
		s.indices[i] = s.Index(coset)
	}
	s.table.gather(s.indices[:cosets], s.entries[:])
}

// siftInverses does the same for the inverse of each node, which is as far from
// solved. Its solution ends as the node's begins, so an axis on which it is not
// nearer is one that the node's next move cannot be on.
func (s *depthSearch) siftInverses(nodes []node, within, nearer uint8) []node {
	alive := s.alive[:len(nodes)]
	for i := range nodes {
		s.inverses[i] = s.inverter.Invert(&nodes[i].pieces)
		alive[i] = uint16(i)
	}
	for axis := range domino.NumAxes {
		for i, at := range alive {
			s.cosets[i] = s.inverter.Coset(s.Coordinates, &s.inverses[at], axis)
		}
		s.lookUp(len(alive))
		kept := 0
		for i, at := range alive {
			nearness := s.nearness(s.entries[i], s.cosets[i])
			notNearer := (nearness - nearer) >> 7 // the sign, which needs no branch
			nodes[at].banned |= notNearer << axis
			alive[kept] = at
			if nearness >= within {
				kept++
			}
		}
		alive = alive[:kept]
	}
	kept := nodes[:0]
	for _, at := range alive {
		if nodes[at].banned != allBanned {
			kept = append(kept, nodes[at])
		}
	}
	return kept
}

// turnCosets completes a node whose move is set.
func (s *depthSearch) turnCosets(next, parent *node) {
	next.last = next.move
	if next.move == parent.last {
		next.last++ // the same quarter turn again makes the half turn
	}
	for axis := range next.cosets {
		next.cosets[axis] = s.Turn(parent.cosets[axis], domino.Seen[axis][next.move&domino.MoveMask])
	}
}
