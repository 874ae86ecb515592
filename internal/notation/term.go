package notation

// A term is a node of parsed notation: one move, or a group. It knows its
// length, so that a sequence too long to hold is refused before any of it is
// built. It is small because a text may hold a million.
type term struct {
	move   Turn
	length int32 // of the expansion; it stops just past MaxMoves, so it cannot overflow
	group  *group
}

// A group makes its parts, then undoes the first few of them, some number of times.
type group struct {
	parts  []term
	undone int32 // 1 for a conjugate, 2 for a commutator
	times  int32 // negative for the inverse
}

func (g group) repeats() int32 { return max(g.times, -g.times) }

func (g group) term() term {
	if len(g.parts) == 1 && g.times == 1 {
		return g.parts[0]
	}
	var length int64
	for i, part := range g.parts {
		length += int64(part.length)
		if i < int(g.undone) {
			length += int64(part.length)
		}
	}
	length *= int64(g.repeats())
	if length == 0 {
		return term{}
	}
	kept := g // only a group that is needed goes to the heap
	return term{length: int32(min(length, MaxMoves+1)), group: &kept}
}

func single(m Turn) term {
	if m == (Turn{}) {
		return term{}
	}
	return term{move: m, length: 1}
}

func sequence(parts []term) term { return group{parts: parts, times: 1}.term() }
func conjugate(p, a term) term   { return group{parts: []term{p, a}, undone: 1, times: 1}.term() }
func commutator(a, b term) term  { return group{parts: []term{a, b}, undone: 2, times: 1}.term() }
func (t term) power(n int) term  { return group{parts: []term{t}, times: int32(n)}.term() }

// expand returns the term's moves.
func (t term) expand() []Turn {
	moves := make([]Turn, t.length)
	t.fill(moves, false)
	return moves
}

// fill writes the term, or its inverse, into a slice of its length. Each term is
// visited once and each move written once, however deeply inverses nest.
func (t term) fill(moves []Turn, inverse bool) {
	switch {
	case t.length == 0:
	case t.group != nil:
		t.group.fill(moves, inverse)
	case inverse:
		moves[0] = t.move.inverse()
	default:
		moves[0] = t.move
	}
}

// fill writes the group once, and copies that for its repeats.
func (g group) fill(moves []Turn, inverse bool) {
	inverse = inverse != (g.times < 0)
	once := moves[:len(moves)/int(g.repeats())]
	free := once
	// take claims room for n moves. An inverse is written from the end.
	take := func(n int) (span []Turn) {
		if inverse {
			span = free[len(free)-n:]
			free = free[:len(free)-n]
		} else {
			span = free[:n]
			free = free[n:]
		}
		return span
	}
	var toUndo [2][]Turn
	for i, part := range g.parts {
		span := take(int(part.length))
		part.fill(span, inverse)
		if i < int(g.undone) {
			toUndo[i] = span
		}
	}
	for _, span := range toUndo {
		undo := take(len(span))
		for i, m := range span {
			undo[len(span)-1-i] = m.inverse()
		}
	}
	for n := len(once); n < len(moves); n *= 2 {
		copy(moves[n:], moves[:n])
	}
}

// slashed returns [A/B], which is A B A2 B' A.
func slashed(a, b term) term { return sequence([]term{a, conjugate(b, a.times(2)), a}) }

// times makes a move so many times over by the shortest way round, and repeats anything else.
func (t term) times(n int) term {
	if t.group == nil {
		return single(t.move.times(n))
	}
	return t.power(n)
}

// eachTimes is times for one spelling, whose turns are on one axis and so take their amount one by one.
func (t term) eachTimes(n int) term {
	if t.group == nil {
		return t.times(n)
	}
	var parts []term
	for _, part := range t.group.parts {
		parts = append(parts, part.times(n))
	}
	return sequence(parts)
}
