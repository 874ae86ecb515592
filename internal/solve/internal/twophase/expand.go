package twophase

import (
	"bytes"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// successors gives the moves worth making, as each symmetry sees them, after each real move.
type successors [domino.NumSymmetries][domino.MoveSlots]domino.MoveSet

func successorsWithin(moves domino.MoveSet) (all successors) {
	for sym := range all {
		for last, after := range domino.After {
			all[sym][last] = (after & moves).Image(&domino.Framed[sym])
		}
	}
	return all
}

func (s *successors) of(n *node) domino.MoveSet { return s[n.Frame.Symmetry()][n.move&domino.MoveMask] }

// entering are the moves next to phase 2; see finish.go. A move of H would belong to that phase.
const entering = domino.Clockwise &^ domino.Inside

var (
	anyMove  = successorsWithin(domino.AllMoves)
	lastMove = successorsWithin(entering)
)

// expand returns the children that can still reach H in time. They are the same, and
// in the same order, whichever way they are found.
func (s *phaseSearch) expand(parents []node, depth int) []node {
	toGo := s.length - depth
	following := &anyMove
	if toGo == 0 {
		following = &lastMove
	}
	find := s.probe
	if toGo < s.slopes.reach {
		find = s.slide
	}
	children := find(parents, following, toGo, &s.levels[depth])
	if depth == 1 && toGo > 0 && s.pre == 0 {
		return s.dropMirrored(parents, children)
	}
	return children
}

// probe works out all the children's places in the table, then reads them all, and only then looks at any.
func (s *phaseSearch) probe(parents []node, following *successors, toGo int, children *[fanOut]node) []node {
	for i := range parents {
		s.prefetched ^= s.Warm(parents[i].Cell)
		s.tries[i] = following.of(&parents[i])
	}
	if toGo == s.slopes.reach && len(s.hints) > 0 {
		for i := range parents {
			if int(parents[i].distance) > toGo {
				s.tries[i] &= s.hints.of(parents[i].Index())
			}
		}
	}
	n := 0
	for i := range parents {
		copy(s.parents[n:n+domino.NumMoves], repeated[i][:])
		n += s.Neighbours(parents[i].Cell, s.tries[i], s.moves[n:], s.indices[n:])
	}
	s.Phase1.Gather(s.indices[:n], s.nearnesses[:])
	least, span := s.window(toGo)
	survivors := table.Sift(s.nearnesses[:n], least, span, s.survivors[:])
	for i, at := range survivors {
		s.turn(&children[i], parents, s.parents[at], s.moves[at])
		children[i].distance = table.Nearest - s.nearnesses[at]
	}
	return children[:len(survivors)]
}

// repeated has each parent's number once for every move, to be written in one go.
var repeated = func() (rows [batch][domino.NumMoves]uint8) {
	for i := range rows {
		copy(rows[i][:], bytes.Repeat([]byte{uint8(i)}, domino.NumMoves))
	}
	return rows
}()

// slide takes the children from their parents' slopes.
func (s *phaseSearch) slide(parents []node, following *successors, toGo int, children *[fanOut]node) []node {
	for i := range parents {
		s.slopesAt[i] = s.slopes.at(slotOf(parents[i].Index()))
	}
	n := 0
	for i := range parents {
		p, slope := &parents[i], s.slopesAt[i]
		if !slope.isOf(p.Index()) {
			slope = s.slopes.find(p.Index())
		}
		moves := following.of(p) & slope.within(int(p.distance), toGo)
		for ; moves != 0; moves &= moves - 1 {
			s.parents[n] = uint8(i)
			s.moves[n] = moves.First()
			n++
		}
		s.slopesAt[i] = slope
	}
	for i := range n {
		parent, m := s.parents[i], s.moves[i]
		s.turn(&children[i], parents, parent, m)
		children[i].distance = parents[parent].distance + s.slopesAt[parent].rise(m)
	}
	return children[:n]
}

// within returns the moves that leave a coset at some distance within toGo of H, and not in H too soon.
func (s slope) within(distance, toGo int) domino.MoveSet {
	moves := s.nearer()
	if distance <= toGo {
		moves |= s.level()
	}
	if distance < toGo {
		moves = domino.AllMoves
	}
	if distance <= 1 && 0 < toGo && toGo < detour {
		moves &^= [...]domino.MoveSet{s.level(), s.nearer()}[distance]
	}
	return moves
}

// rise returns what a move adds to the distance, modulo 256.
func (s slope) rise(m uint8) uint8 { return 1 - uint8(s.level()>>m&1) - 2*uint8(s.nearer()>>m&1) }

// turn makes a child, but for its distance.
func (s *phaseSearch) turn(child *node, parents []node, parent, framed uint8) {
	p := &parents[parent]
	m := domino.Unframed[p.Frame&domino.FrameMask][framed&domino.MoveMask]
	child.Cell = s.Turn(p.Cell, framed)
	child.Rest = s.TurnRest(p.Rest, m)
	child.parent = uint16(parent)
	child.move = m
}
