package thistlethwaite

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// foldSeams rewrites F | F2 U as F' | U, and F B | F2 as F' B |.
//
// A shortest stage ends in quarter turns of an axis that later stages may turn
// only by halves. Moving such a half turn back across the seam leaves the earlier
// stage as long as it was and in its group, and the rest of a shortest stage is
// still a shortest one. The beam prefers the folded form by itself, but may have
// run out of steps before meeting it.
func foldSeams(stages []algebra.Stage) {
	var before cube.Moves // the last stage with any moves
	for i := range stages {
		stages[i].Moves = foldSeam(before, stages[i].Moves)
		if len(stages[i].Moves) > 0 {
			before = stages[i].Moves
		}
	}
}

// foldSeam changes before to take in what it can of the first moves of after, and returns the rest.
func foldSeam(before, after cube.Moves) cube.Moves {
	rest := after[:0]
	for i, m := range after {
		run := before[algebra.RunStart(before, m):]
		if len(run) == 0 {
			return append(rest, after[i:]...)
		}
		folded := algebra.Simplify(append(slices.Clone(run), m))
		if len(folded) == len(run) {
			copy(run, folded)
		} else {
			rest = append(rest, m)
		}
	}
	return rest
}
