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
		moves := stages[i].Moves
		for j := 0; len(before) > 0 && j < len(moves) && sameAxis(moves[j], before[len(before)-1]); {
			if absorb(before, moves[j]) {
				moves = slices.Delete(moves, j, j+1)
			} else {
				j++
			}
		}
		if stages[i].Moves = moves; len(moves) > 0 {
			before = moves
		}
	}
}

// absorb adds m to a turn of the same face at the end of moves, if there is one.
func absorb(moves cube.Moves, m cube.Move) bool {
	for i := len(moves) - 1; i >= 0 && sameAxis(moves[i], m); i-- {
		if moves[i].Face() == m.Face() {
			moves[i] = m.Face().Turn(moves[i].Turns() + m.Turns())
			return true
		}
	}
	return false
}

func sameAxis(a, b cube.Move) bool { return a.Face()%3 == b.Face()%3 }
