package optimal

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
)

// chooseEnds turns each living node to the end with fewer moves worth trying, and drops it if one end has none.
func (s *depthSearch) chooseEnds(nodes []node, alive []uint16, toGo int) []node {
	least := s.table.least(toGo - 1)
	kept := 0
	for _, at := range alive {
		n := &nodes[at]
		if toGo > 0 {
			front := s.prover.after[n.front.last&domino.MoveMask] & n.back.spares(least)
			back := s.prover.after[n.back.last&domino.MoveMask] & n.front.spares(least)
			if front == 0 || back == 0 {
				continue
			}
			n.moves = front
			if back.Len()*tie+n.back.nearness() < front.Len()*tie+n.front.nearness() {
				n.turnRound()
				n.moves = back
			}
			n.lead = n.front.farthest()
			s.task[n.opening].work += uint32(n.moves.Len())
		}
		nodes[kept] = *n
		kept++
	}
	return nodes[:kept]
}

// tie is how much nearness is as bad as one more move to try.
const tie = 1

func (n *node) turnRound() {
	n.front, n.back = n.back, n.front
	n.pieces = n.pieces.Inverse()
	n.inverted = !n.inverted
}

func (e *end) nearness() int {
	return e.sightings[0].nearness() + e.sightings[1].nearness() + e.sightings[2].nearness()
}

func (e *end) farthest() (axis uint8) {
	least := e.sightings[0].nearness()
	for other := uint8(1); other < uint8(domino.NumAxes); other++ {
		if nearness := e.sightings[other].nearness(); nearness < least {
			axis, least = other, nearness
		}
	}
	return axis
}

// spares returns the moves at the other end that may leave this one with the least nearness.
//
// Such a move comes before this end's position. If it is a move of H it leaves the coset as it
// is, and at most reorders the slice: so the entry at hand already tells how near it would be.
func (e *end) spares(least int) domino.MoveSet {
	moves := domino.AllMoves
	for _, seen := range &e.sightings {
		pairs := seen.entry.pairsWith(least)
		around := &premoves.around[seen.Order]
		framed := around[0][pairs&lowPairs] | around[1][pairs>>halfOfPairs&lowPairs]
		moves &= premoves.real[seen.Frame&domino.FrameMask][framed%numKinds]
	}
	return moves
}

// The moves of H are of five kinds, each a bit: the turns of U and D, and each of the other half turns.
const (
	numKinds    = 1 << 5
	halfOfPairs = domino.NumPairs / 2
	lowPairs    = 1<<halfOfPairs - 1
)

// premoves holds the two steps of spares.
var premoves = func() (t struct {
	// around gives the kinds that lead from an order into some pairs, taken half at a time.
	around [domino.NumOrders][2][lowPairs + 1]uint8
	// real gives the moves of some kinds, with all those outside H, as they are on the cube.
	real [domino.FrameSlots][numKinds]domino.MoveSet
}) {
	kinds := []domino.MoveSet{0}
	for _, m := range domino.Inside.List() {
		if axisOf[m] == 0 {
			kinds[0] |= 1 << m
		} else {
			kinds = append(kinds, 1<<m)
		}
	}
	for kind, moves := range kinds {
		for order := range domino.Order(domino.NumOrders) {
			pair := order.AfterPremove(moves.First()).Pair()
			for pairs := range lowPairs + 1 {
				t.around[order][pair/halfOfPairs][pairs] |= uint8(pairs>>(pair%halfOfPairs)&1) << kind
			}
		}
		for frame := range domino.NumFrames {
			for set := range numKinds {
				allowed := domino.AllMoves&^domino.Inside | moves*domino.MoveSet(set>>kind&1)
				t.real[frame][set] |= allowed.Image(&domino.Unframed[frame])
			}
		}
	}
	return t
}()

// axisOf gives the axis that sees each move as a turn of U or D.
var axisOf = func() (axes [domino.MoveSlots]uint8) {
	for axis := range domino.NumAxes {
		for m := range domino.NumMoves {
			if algebra.AxisOf(domino.Moves[domino.Seen[axis][m]]) == cube.Y {
				axes[m] = uint8(axis)
			}
		}
	}
	return axes
}()
