package optimal

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
)

// chooseEnds turns each living node to the end with fewer moves worth trying, and drops it if one end has none.
func (s *depthSearch) chooseEnds(nodes []node, alive []uint16, toGo int) []node {
	least := s.table.least(toGo - 1)
	weight := weights[min(toGo, len(weights)-1)]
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
			// Children are ruled out at the front, and the sooner the farther that is from H.
			if back.Len()+n.back.nearness() < front.Len()+n.front.nearness() {
				n.turnRound()
				n.moves = back
			}
			n.lead = n.front.farthest()
			s.task[n.opening].work += uint32(n.moves.Len()) * weight
		}
		nodes[kept] = *n
		kept++
	}
	return nodes[:kept]
}

// weights is what a child adds to its opening's work, by its parent's moves to go. The deeper
// the table has let the search get, the more that says of the opening.
var weights = [...]uint32{64, 64, 64, 64, 64, 64, 64, 64, 64, 16, 4, 1}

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
	return e.sightings[0].spares(least) & e.sightings[1].spares(least) & e.sightings[2].spares(least)
}

func (s *sighting) spares(least int) domino.MoveSet {
	pairs := s.entry.pairsWith(least)
	around := &premoves.around[s.Order%orderSlots]
	kinds := around[0][pairs&lowPairs] | around[1][pairs>>halfOfPairs&lowPairs]
	return premoves.real[s.Frame&domino.FrameMask][kinds%numKinds]
}

// The moves of H are of five kinds, each a bit: the turns of U and D, and each of the other half turns.
const (
	orderSlots  = 32 // a power of two, which spares a bounds check
	numKinds    = 1 << 5
	halfOfPairs = domino.NumPairs / 2
	lowPairs    = 1<<halfOfPairs - 1
)

// premoves holds the two steps of spares.
var premoves = func() (t struct {
	// around gives the kinds that lead from an order into some pairs, taken half at a time.
	around [orderSlots][2][lowPairs + 1]uint8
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
