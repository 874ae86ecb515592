package twophase

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
)

// A quarter turn next to phase 2 may go either way round: the two differ by a half turn, which
// is a move of H. So the search makes only the clockwise one, as the last move of a first phase
// and as the first pre-move. Its leaf stands for up to four, which lie within two moves of it.

// finish tries phase 2 from the ends of some first phases. The table rules out nearly all at once.
func (s *phaseSearch) finish(leaves []node) {
	for i := range leaves {
		s.indices[i] = s.permIndex(inside{corners: s.CornerPerm(leaves[i].Rest), edges: s.Edges(leaves[i].Rest)})
	}
	s.perms.Gather(s.indices[:len(leaves)], s.nearnesses[:])
	eitherWay := min(s.length, 1) + min(s.pre, 1)
	for i := range leaves {
		if s.stopped {
			return
		}
		if s.perms.Distance(s.nearnesses[i]) <= s.room()+eitherWay {
			s.finishEachWay(&leaves[i])
		}
		s.tried += 1 << eitherWay
		if 0 < s.goal.Patience && s.goal.Patience <= s.tried {
			s.stopped = true
		}
	}
}

// room returns the most moves that phase 2 may take.
func (s *phaseSearch) room() int { return min(s.bound-s.pre-s.length, s.longestSecond) }

// finishEachWay tries the leaves that one stands for.
func (s *phaseSearch) finishEachWay(leaf *node) {
	p := inside{s.CornerPerm(leaf.Rest), s.Edges(leaf.Rest), leaf.Slice()}
	if s.nearestEitherWay(p, leaf.move) > s.room()+min(s.pre, 1) {
		return
	}
	root := leaf
	for depth := s.length - 1; depth >= 0; depth-- {
		s.path[depth] = root.move
		root = &s.above[depth][root.parent]
	}
	seed := &s.seeds[root.parent]
	s.finishEitherWay(seed, p)
	if s.pre > 0 {
		twin := seed.otherWayRound()
		s.finishEitherWay(twin, s.replay(new(s.piecesOf(twin))))
	}
}

// nearestEitherWay returns a lower bound on phase 2 after a last move, or after its inverse.
func (s *phaseSearch) nearestEitherWay(p inside, last uint8) int {
	if s.length == 0 {
		return s.leastInside(p)
	}
	return min(s.leastInside(p), s.leastInside(s.turnInside(p, halfTurnOf(last))))
}

func halfTurnOf(clockwise uint8) uint8 { return clockwise + 1 }

// replay returns where the first phase in the path takes a position.
func (s *phaseSearch) replay(pieces *cube.Pieces) inside {
	rest, slice := domino.RestOf(pieces)
	for _, m := range s.path[:s.length] {
		rest = s.TurnRest(rest, m)
		slice = s.QuadMove[slice][m]
	}
	return inside{s.CornerPerm(rest), s.Edges(rest), slice}
}

func (s *phaseSearch) finishEitherWay(seed *start, p inside) {
	if s.length == 0 {
		s.finishFrom(seed, p, domino.NoMove)
		return
	}
	last := &s.path[s.length-1]
	clockwise := *last
	s.finishFrom(seed, p, clockwise)
	*last = domino.Inverse(clockwise)
	s.finishFrom(seed, s.turnInside(p, halfTurnOf(clockwise)), clockwise)
	*last = clockwise
}

// finishFrom records a shortest second phase, if one fits.
func (s *phaseSearch) finishFrom(seed *start, p inside, last uint8) {
	for moves := s.leastInside(p); moves <= s.room() && !s.stopped; moves++ {
		if s.solveInside(p, last, s.length, moves) {
			s.record(seed.solution(s.path[:s.length+moves]))
			return
		}
	}
}

// record takes in a solution.
func (s *phaseSearch) record(moves cube.Moves) {
	count := max(s.goal.Count, 1)
	all, kept := algebra.KeepShortest(s.best.All, moves, count, algebra.HTM)
	if !kept || s.goal.Unwanted != nil && s.goal.Unwanted(moves) {
		return
	}
	s.best.Moves, s.best.All = all[0], all
	if len(all) == count {
		s.best.Found = true
		s.bound = len(all[count-1]) - 1
	}
	s.stopped = s.stopped || s.satisfied()
	if s.goal.Improved != nil {
		s.goal.Improved(s.best)
	}
}
