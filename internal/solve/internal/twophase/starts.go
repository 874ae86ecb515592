package twophase

import (
	"math/bits"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/domino"
)

const maxPreMoves = 3

// worthPreMoveAt is the length of first phase from which each further pre-move pays.
var worthPreMoveAt = [maxPreMoves]int{9, 11, 12}

// A start is a position to search from in place of the one given.
type start struct {
	pieces   cube.Pieces
	axis     domino.Axis
	inverted bool
	pre      [maxPreMoves]uint8 // in the order in which they end the solution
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

// setUpStarts sets up the starts with no pre-moves.
func (s *phaseSearch) setUpStarts(position cube.State) {
	for pre := range s.seeds {
		s.seeds[pre] = s.seeds[pre][:0]
		s.roots[pre] = s.roots[pre][:0]
	}
	for inverted, state := range [2]cube.State{position, position.Inverse()} {
		for axis := range domino.NumAxes {
			if !s.goal.Textbook || inverted == 0 && axis == 0 {
				s.add(0, start{pieces: axis.View(state).Pieces(), axis: axis, inverted: inverted == 1})
			}
		}
	}
}

func (s *phaseSearch) add(pre int, seed start) {
	cell, rest := s.Of(&seed.pieces)
	root := node{Cell: cell, Rest: rest, parent: uint16(len(s.seeds[pre])), move: domino.NoMove}
	s.roots[pre] = append(s.roots[pre], root)
	s.seeds[pre] = append(s.seeds[pre], seed)
}

// starts returns the roots of the search with so many pre-moves.
func (s *phaseSearch) starts(pre int) []node {
	if len(s.roots[pre]) > 0 {
		return s.roots[pre]
	}
	if pre == 2 { // by now the search is long enough for this to pay
		s.noticeSymmetry()
	}
	for _, root := range s.roots[0] {
		s.prepend(s.seeds[0][root.parent], pre, pre)
	}
	if s.symmetric {
		s.dropTwins(pre)
	}
	return s.roots[pre]
}

// otherWayRound returns the start whose first pre-move is the inverse of this one's.
func (seed *start) otherWayRound() start {
	twin := *seed
	twin.pre[0] = domino.Inverse(seed.pre[0])
	coord.Multiply(&twin.pieces, &domino.Effects[halfTurnOf(seed.pre[0])], &seed.pieces)
	return twin
}

// prepend adds every start that has left more pre-moves in front of the seed's.
func (s *phaseSearch) prepend(seed start, pre, left int) {
	if left == 0 {
		s.add(pre, seed)
		return
	}
	moves := domino.AllMoves
	if left == 1 {
		moves = entering
	}
	for next := seed; moves != 0; moves &= moves - 1 {
		m := bits.TrailingZeros32(uint32(moves))
		if left == pre || domino.After[m]>>seed.pre[left]&1 == 1 {
			next.pre[left-1] = uint8(m)
			coord.Multiply(&next.pieces, &domino.Effects[m], &seed.pieces)
			s.prepend(next, pre, left-1)
		}
	}
}

// solution turns moves that solve a start into moves that solve the position.
func (seed *start) solution(path []uint8, pre int) cube.Moves {
	var moves cube.Moves
	for _, m := range append(path, seed.pre[:pre]...) {
		if seed.inverted {
			m = domino.Inverse(m)
		}
		moves = append(moves, domino.Moves[domino.Real[seed.axis][m]])
	}
	if seed.inverted {
		slices.Reverse(moves)
	}
	return algebra.Simplify(moves) // phase 2 may end on the face that the pre-moves begin with
}
