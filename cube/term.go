package cube

import "slices"

// A term is a node of parsed notation: one move, or a sequence of terms made
// some number of times. It knows its length, so that a sequence too long to
// hold is refused before any of it is built.
type term struct {
	move   Move
	parts  []term
	times  int // negative for the inverse
	length int // of the expansion
}

func single(m Move) term {
	if m == (Move{}) {
		return term{}
	}
	return term{move: m, length: 1}
}

func sequence(parts ...term) term {
	t := term{parts: parts, times: 1}
	for _, part := range parts {
		t.length += part.length
	}
	return t
}

// power returns t made n times. Its length stops just past maxMoves, so that
// it cannot overflow.
func (t term) power(n int) term {
	length := min(int64(t.length)*int64(max(n, -n)), maxMoves+1)
	return term{parts: []term{t}, times: n, length: int(length)}
}

// joiners give the meaning of [a, b] and [a: b].
var joiners = map[rune]func(a, b term) term{
	',': func(a, b term) term { return sequence(a, b, a.power(-1), b.power(-1)) },
	':': func(a, b term) term { return sequence(a, b, a.power(-1)) },
}

// expand appends the term's moves.
func (t term) expand(moves Moves) Moves {
	if t.length == 0 {
		return moves
	}
	if t.parts == nil {
		return append(moves, t.move)
	}
	start := len(moves)
	for _, part := range t.parts {
		moves = part.expand(moves)
	}
	once := moves[start:]
	if t.times < 0 {
		slices.Reverse(once)
		for i, m := range once {
			once[i] = m.Inverse()
		}
	}
	for len(moves) < start+t.length {
		moves = append(moves, once...)
	}
	return moves
}
