package optimal

import (
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A child is a node that has passed the table on some of its axes.
type child struct {
	parent, move uint8
	// The greatest nearness and the least on those axes, and the axis of the least.
	nearest, farthest, lead uint8
}

// A bench is the room in which a batch of children is sifted.
type bench struct {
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
func (s *searcher) expand(parents []node, depth int) []node {
	togo := s.length - depth
	reach := table.Nibbles{Depth: s.table.depth()}
	within, nearer := reach.Within(togo), reach.Within(max(togo-1, 0))

	children := s.leadAxis(parents, within)
	for round := uint8(1); round < uint8(domino.NumAxes); round++ {
		children = s.otherAxis(parents, children, round, within)
	}
	kept := s.levels[depth][:0]
	for _, ch := range children {
		if ch.nearest >= nearer {
			kept = kept[:len(kept)+1]
			next := &kept[len(kept)-1]
			next.parent, next.move, next.lead, next.banned = ch.parent, ch.move, ch.lead, 0
			next.pieces.Turn(&parents[ch.parent].pieces, ch.move)
		}
	}
	if togo > 0 && nearer > 0 {
		kept = s.siftInverses(kept, within, nearer)
	}
	for i := range kept {
		s.turnCosets(&kept[i], &parents[kept[i].parent])
	}
	return kept
}

// nearness reads an entry for a coset, with the order of its slice.
func (s *searcher) nearness(entry uint16, of domino.Coset) uint8 {
	unsolved := ^entry >> (s.orderBits[of.Slice][of.Class.Symmetry()] & 15) & 1
	return uint8(max(int(entry>>nearnessShift)-int(unsolved), 0))
}

// leadAxis tries every child on the axis on which its parent is farthest.
func (s *searcher) leadAxis(parents []node, within uint8) []child {
	for i := range parents {
		s.warmth ^= s.Warm(parents[i].cosets[parents[i].lead])
	}
	var starts [batch + 1]int
	for i := range parents {
		p := &parents[i]
		moves := s.prover.seen[p.lead][p.banned&7][p.last&31]
		s.Neighbours(p.cosets[p.lead], moves, s.indices[starts[i]:])
		starts[i+1] = starts[i] + len(moves)
	}
	n := starts[len(parents)]
	s.table.gather(s.indices[:n], s.entries[:])

	// Most fail whatever the order of the slice, so weed those out before asking for it.
	kept, i := 0, 0
	for _, at := range table.Sift(s.entries[:n], uint16(within)<<nearnessShift, ^(uint16(within) << nearnessShift), s.alive[:]) {
		for starts[i+1] <= int(at) {
			i++
		}
		p := &parents[i]
		seen := s.prover.seen[p.lead][p.banned&7][p.last&31][int(at)-starts[i]]
		nearness := s.nearness(s.entries[at], s.Turn(p.cosets[p.lead], seen))
		if s.children[kept] = (child{uint8(i), domino.Real[p.lead][seen&31], nearness, nearness, p.lead}); nearness >= within {
			kept++
		}
	}
	return s.children[:kept]
}

var nextAxis = [8]uint8{0, 1, 2, 0, 1}

// otherAxis keeps the children that are near enough on one more axis.
func (s *searcher) otherAxis(parents []node, children []child, round, within uint8) []child {
	for i, ch := range children {
		p := &parents[ch.parent]
		axis := nextAxis[(p.lead+round)&7]
		s.cosets[i] = s.Turn(p.cosets[axis], domino.Seen[axis][ch.move&31])
	}
	s.lookUp(len(children))
	kept := 0
	for i, ch := range children {
		nearness, lead := s.nearness(s.entries[i], s.cosets[i]), nextAxis[(parents[ch.parent].lead+round)&7]
		if nearness > ch.farthest {
			lead = ch.lead
		}
		if children[kept] = (child{ch.parent, ch.move, max(ch.nearest, nearness), min(ch.farthest, nearness), lead}); nearness >= within {
			kept++
		}
	}
	return children[:kept]
}

func (s *searcher) lookUp(cosets int) {
	for i, coset := range s.cosets[:cosets] {
		s.indices[i] = s.Index(coset)
	}
	s.table.gather(s.indices[:cosets], s.entries[:])
}

// siftInverses does the same for the inverse of each node, which is as far from
// solved. Its solution ends as the node's begins, so an axis on which it is not
// nearer is one that the node's next move cannot be on.
func (s *searcher) siftInverses(nodes []node, within, nearer uint8) []node {
	alive := s.alive[:len(nodes)]
	for i := range nodes {
		s.inverses[i], alive[i] = s.inverter.Invert(&nodes[i].pieces), uint16(i)
	}
	for axis := range domino.NumAxes {
		for i, at := range alive {
			s.cosets[i] = s.inverter.Coset(s.Coordinates, &s.inverses[at], axis)
		}
		s.lookUp(len(alive))
		kept := 0
		for i, at := range alive {
			nearness := s.nearness(s.entries[i], s.cosets[i])
			nodes[at].banned |= (nearness - nearer) >> 7 << axis // the sign says "not nearer", with no branch
			if alive[kept] = at; nearness >= within {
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
func (s *searcher) turnCosets(next, parent *node) {
	if next.last = next.move; next.move == parent.last {
		next.last++
	}
	for axis := range next.cosets {
		next.cosets[axis] = s.Turn(parent.cosets[axis], domino.Seen[axis][next.move&31])
	}
}
