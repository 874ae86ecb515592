package explain

import (
	"cmp"
	"slices"
	"sync"

	"ringcube/cube"
)

// HTM returns the length in the half-turn metric: a face or wide turn counts 1,
// a slice 2 and a rotation nothing.
func HTM(moves cube.Moves) (length int) {
	for _, m := range moves {
		length += cuts(m)
	}
	return length
}

// QTM returns the length in the quarter-turn metric, where a half turn counts double.
func QTM(moves cube.Moves) (length int) {
	for _, m := range moves {
		length += cuts(m) * max(m.Turns(), -m.Turns())
	}
	return length
}

// cuts counts the planes along which a move slides layers past each other.
func cuts(m cube.Move) int {
	if m.Turns() == 0 {
		return 0
	}
	_, lo, hi := m.Layers()
	return min(lo+1, 1) + min(1-hi, 1)
}

// Simplify returns a sequence with the same effect in which the moves of each run
// on one axis are merged: R L R is R2 L, and R M' is r. Face turns stay face
// turns, and neither length grows. It takes linear time.
func Simplify(moves cube.Moves) cube.Moves {
	done := slices.Grow(cube.Moves(nil), len(moves))
	for _, m := range moves {
		if m.Turns() == 0 {
			continue
		}
		start := len(done) // of the run that m commutes with: three moves at most
		for start > 0 && axisOf(done[start-1]) == axisOf(m) {
			start--
		}
		done = merge(done, start, m)
		if run := done[start:]; len(run) > 1 {
			if best := spellings()[axisOf(m)][shiftOf(run)]; len(best) < len(run) {
				done = append(done[:start], best...)
			}
		}
	}
	return done
}

func axisOf(m cube.Move) cube.Axis {
	axis, _, _ := m.Layers()
	return axis
}

// merge adds m to the move from start on that has its letter, or else appends it.
func merge(moves cube.Moves, start int, m cube.Move) cube.Moves {
	axis, lo, hi := m.Layers()
	for i := start; i < len(moves); i++ {
		if _, l, h := moves[i].Layers(); l == lo && h == hi {
			if moves[i] = cube.LayerTurn(axis, lo, hi, moves[i].Quarters()+m.Quarters()); moves[i].Turns() == 0 {
				return slices.Delete(moves, i, i+1)
			}
			return moves
		}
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

// spellings gives, for each axis, the fewest moves that make each shift in the
// least HTM. A rotation and one move a cut always suffice.
var spellings = sync.OnceValue(func() (best [3]map[shift]cube.Moves) {
	for axis := range cube.Axis(3) {
		best[axis] = map[shift]cube.Moves{}
		blocks := [][2]int{{1, 1}, {-1, -1}, {0, 0}, {0, 1}, {-1, 0}, {-1, 1}}
		var extend func(run cube.Moves, from int)
		extend = func(run cube.Moves, from int) {
			old, ok := best[axis][shiftOf(run)]
			if !ok || cmp.Or(HTM(run)-HTM(old), len(run)-len(old)) < 0 {
				best[axis][shiftOf(run)] = slices.Clone(run)
			}
			for i := from; i < len(blocks) && len(run) < 3; i++ {
				for quarters := 1; quarters < 4; quarters++ {
					extend(append(run, cube.LayerTurn(axis, blocks[i][0], blocks[i][1], quarters)), i+1)
				}
			}
		}
		extend(nil, 0)
	}
	return best
})

// STM returns the length in the slice-turn metric, which is how a solution is
// counted: any turn counts 1 and a rotation nothing.
func STM(moves cube.Moves) (length int) {
	for _, m := range moves {
		if _, lo, hi := m.Layers(); hi-lo < 2 {
			length++
		}
	}
	return length
}
