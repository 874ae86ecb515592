package twophase

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/domino"
)

const maxPreMoves = 6

// worthPreMoveAt is the length of first phase from which each further pre-move pays.
var worthPreMoveAt = [maxPreMoves]int{8, 10, 11, 13, 14, 15}

// A view is the position or its inverse, along one axis.
type view struct {
	pieces   cube.Pieces
	coset    domino.Coset
	distance int            // from H, at least
	moves    domino.MoveSet // worth making first, at either end; none if the view is not searched
}

func (s *phaseSearch) viewOf(seed *start) *view { return &s.views[seed.inverted][seed.axis] }

// A start is a position to search from in place of the one given.
type start struct {
	inverted uint8 // 1 for the inverse
	axis     domino.Axis
	pre      [maxPreMoves]uint8 // as the axis sees them, in the order in which they end the solution
	length   uint8              // of pre
}

// mostPreMoves says how many pre-moves are worth setting up for first phases of
// a length. Each more makes thirteen times the starts, nearly all too far from H.
func (s *phaseSearch) mostPreMoves(length int) int {
	pre := 0
	for !s.goal.Textbook && pre < maxPreMoves && length >= worthPreMoveAt[pre] {
		pre++
	}
	return pre
}

// setUpStarts takes a new position.
func (s *phaseSearch) setUpStarts(position cube.State) {
	s.position = domino.WhereaboutsOf(position)
	for inverted, state := range [2]cube.State{position, position.Inverse()} {
		for axis := range domino.NumAxes {
			v := &s.views[inverted][axis]
			v.pieces = axis.View(state).Pieces()
			v.coset, _ = domino.Of(&v.pieces)
			v.distance = s.Phase1.Distance(s.Phase1.At(s.CellOf(v.coset, 0).Index()))
			v.moves = domino.AllMoves
			if s.goal.Textbook && (inverted > 0 || axis > 0) {
				v.moves = 0
			}
		}
	}
}

// listFirstPhases tries all those of a length with so many pre-moves.
func (s *phaseSearch) listFirstPhases(pre, length int) {
	s.pre, s.length = pre, length
	// A pre-move is a move of the inverse, from whose pieces the cells along all three axes come at once.
	s.prepend(start{length: uint8(pre)}, new(s.position.Inverse()), pre, domino.NoMove)
	s.prepend(start{length: uint8(pre), inverted: 1}, &s.position, pre, domino.NoMove)
	s.begin()
}

// prepend adds every start that has left more pre-moves in front of the seed's, of which
// first is the first. The seed's are as the cube sees them, and inverse is its inverse.
func (s *phaseSearch) prepend(seed start, inverse *domino.Whereabouts, left int, first uint8) {
	if left == 0 {
		s.addAlongAxes(seed, inverse)
		return
	}
	moves := domino.After[first]
	if left == 1 {
		moves &= domino.Clockwise
	}
	var turned domino.Whereabouts
	for ; moves != 0 && !s.stopped; moves &= moves - 1 {
		m := moves.First()
		seed.pre[left-1] = m
		turned.Turn(inverse, domino.Inverse(m))
		s.prepend(seed, &turned, left-1, m)
	}
}

func (s *phaseSearch) addAlongAxes(seed start, inverse *domino.Whereabouts) {
	inverted := s.inverter.Invert(inverse)
	for axis := range domino.NumAxes {
		seen := start{axis: axis, inverted: seed.inverted, length: seed.length}
		for i, m := range seed.pre[:seed.length] {
			seen.pre[i] = domino.Seen[axis][m]
		}
		if s.isWorthTrying(&seen) {
			s.add(seen, s.inverter.Coset(&inverted, axis))
		}
	}
	if len(s.seeds) > startsAtOnce {
		s.begin()
	}
}

// startsAtOnce is enough for a full batch to be near H.
const startsAtOnce = fanOut - int(domino.NumAxes)

func (s *phaseSearch) isWorthTrying(seed *start) bool {
	moves := s.viewOf(seed).moves
	switch seed.length {
	case 0:
		return moves != 0
	case 1:
		return moves != 0 && entering.Has(seed.pre[0])
	}
	return moves.Has(seed.pre[seed.length-1]) && entering.Has(seed.pre[0])
}

func (s *phaseSearch) add(seed start, coset domino.Coset) {
	s.cosets[len(s.seeds)] = coset
	s.seeds = append(s.seeds, seed)
}

// piecesOf returns the position of a start, as its axis sees it.
func (s *phaseSearch) piecesOf(seed *start) cube.Pieces {
	pieces := s.viewOf(seed).pieces
	for _, m := range slices.Backward(seed.pre[:seed.length]) {
		after := pieces
		coord.Multiply(&pieces, &domino.Effects[m], &after)
	}
	return pieces
}

// otherWayRound returns the start whose first pre-move is the inverse of this one's.
func (seed *start) otherWayRound() *start {
	twin := *seed
	twin.pre[0] = domino.Inverse(seed.pre[0])
	return &twin
}

// solution turns moves that solve a start into moves that solve the position.
func (seed *start) solution(path []uint8) cube.Moves {
	var moves cube.Moves
	for _, m := range slices.Concat(path, seed.pre[:seed.length]) {
		if seed.inverted > 0 {
			m = domino.Inverse(m)
		}
		moves = append(moves, domino.Moves[domino.Real[seed.axis][m]])
	}
	if seed.inverted > 0 {
		slices.Reverse(moves)
	}
	return algebra.Simplify(moves) // phase 2 may end on the face that the pre-moves begin with
}
