package algebra

import (
	"cmp"
	"slices"
	"sort"
	"sync"

	"ringcube/cube"
)

// Join merges neighbouring turns of the same layers, and nothing else: R R is R2.
// So a sequence stays as a person would recognise it.
func Join(moves cube.Moves) (joined cube.Moves) {
	for _, m := range moves {
		joined = merge(joined, max(len(joined)-1, 0), m)
	}
	return joined
}

// Simplify returns a sequence with the same effect in which the moves of each run
// on one axis are merged: R L R is R2 L, and R M' is r. Face turns stay face
// turns, and no length grows. It takes linear time.
func Simplify(moves cube.Moves) cube.Moves {
	done := slices.Grow(cube.Moves(nil), len(moves))
	for _, m := range moves {
		done = simplifyOnto(done, m)
	}
	return done
}

// simplifyOnto adds a move to a sequence that is simple already.
func simplifyOnto(done cube.Moves, m cube.Move) cube.Moves {
	start := RunStart(done, m)
	done = merge(done, start, m)
	if run := done[start:]; len(run) > 1 {
		if best := spellings()[AxisOf(m)][shiftOf(run)]; len(best) < len(run) {
			done = append(done[:start], best...)
		}
	}
	return done
}

// RunStart returns where the last run of moves on m's axis begins. Those commute with m.
func RunStart(moves cube.Moves, m cube.Move) int {
	start := len(moves)
	for start > 0 && AxisOf(moves[start-1]) == AxisOf(m) {
		start--
	}
	return start
}

// merge adds m to the move from start on that turns the same layers, or else appends it.
func merge(moves cube.Moves, start int, m cube.Move) cube.Moves {
	if m.Turns() == 0 {
		return moves
	}
	for i := start; i < len(moves); i++ {
		if !SameLayers(moves[i], m) {
			continue
		}
		axis, lo, hi := m.Layers()
		moves[i] = cube.LayerTurn(axis, lo, hi, moves[i].Quarters()+m.Quarters())
		if moves[i].Turns() == 0 {
			return slices.Delete(moves, i, i+1)
		}
		return moves
	}
	return append(moves, m)
}

// A shift is how far each layer of an axis has turned, in quarter turns mod 4.
type shift [3]int

func shiftOf(run cube.Moves) (s shift) {
	for _, m := range run {
		_, lo, hi := m.Layers()
		for layer := lo; layer <= hi; layer++ {
			s[layer+1] = (s[layer+1] + m.Quarters()) & 3
		}
	}
	return s
}

// blocks are the runs of layers that one letter turns, faces first.
var blocks = []struct{ lo, hi int }{{1, 1}, {-1, -1}, {0, 0}, {0, 1}, {-1, 0}, {-1, 1}}

// spellings gives, for each axis, the fewest moves that make each shift in the least HTM.
var spellings = sync.OnceValue(func() (best [3]map[shift]cube.Moves) {
	const longest = 3 // a rotation, and one move for each cut
	for axis := range cube.Z + 1 {
		best[axis] = map[shift]cube.Moves{}
		var extend func(run cube.Moves, from int)
		extend = func(run cube.Moves, from int) {
			old, known := best[axis][shiftOf(run)]
			if !known || cmp.Or(HTM.Length(run)-HTM.Length(old), len(run)-len(old)) < 0 {
				best[axis][shiftOf(run)] = slices.Clone(run)
			}
			for i := from; i < len(blocks) && len(run) < longest; i++ {
				for quarters := 1; quarters < 4; quarters++ {
					extend(append(run, cube.LayerTurn(axis, blocks[i].lo, blocks[i].hi, quarters)), i+1)
				}
			}
		}
		extend(nil, 0)
	}
	return best
})

// Canonical is Simplify with the turns of each run in one order, so that two
// sequences that differ only in the order of turns that commute become the same.
func Canonical(moves cube.Moves) cube.Moves {
	moves = Simplify(moves)
	for i := range moves {
		run := moves[RunStart(moves[:i], moves[i]) : i+1]
		slices.SortFunc(run, func(a, b cube.Move) int { return cmp.Compare(layerRank(b), layerRank(a)) })
	}
	return moves
}

// layerRank puts R, U and F above the other turns of their axes.
func layerRank(m cube.Move) int {
	_, lo, hi := m.Layers()
	return 3*lo + hi
}

// Reorders reports whether two simple sequences differ at most in the order of turns that commute.
func Reorders(a, b cube.Moves) bool {
	sameEffect := func(m, n cube.Move) bool { return SameLayers(m, n) && (m.Quarters()-n.Quarters())%4 == 0 }
	sameAxis := func(m, n cube.Move) bool { return AxisOf(m) == AxisOf(n) }
	return slices.EqualFunc(a, b, sameAxis) && slices.EqualFunc(Canonical(a), Canonical(b), sameEffect)
}

// KeepShortest adds a sequence to a list of at most so many, shortest first, and reports whether it has a
// place there. One that only reorders another has none. The list that is given stays as it is.
func KeepShortest(list []cube.Moves, moves cube.Moves, most int, metric Metric) (_ []cube.Moves, kept bool) {
	length := metric.Length(moves)
	at := sort.Search(len(list), func(i int) bool { return metric.Length(list[i]) > length })
	isKnown := func(other cube.Moves) bool { return Reorders(other, moves) }
	if at >= most || slices.ContainsFunc(list, isKnown) {
		return list, false
	}
	longer := slices.Concat(list[:at], []cube.Moves{moves}, list[at:])
	return longer[:min(len(longer), most)], true
}
