package twophase

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

var subgroups = [3]string{
	cube.X: "⟨L, R, U2, D2, F2, B2⟩",
	cube.Y: "⟨U, D, L2, R2, F2, B2⟩",
	cube.Z: "⟨F, B, U2, D2, L2, R2⟩",
}

// Phases cuts a solution where it enters H for good, along the axis on which
// that is soonest, or along U–D if upright is set. An answer found from the
// inverse or with pre-moves has its long run in H elsewhere, so its second
// phase may be short.
func Phases(moves cube.Moves, upright bool) []algebra.Stage {
	best := cube.Y
	cut := entryIntoH(moves, best)
	for _, axis := range []cube.Axis{cube.X, cube.Z} {
		if entry := entryIntoH(moves, axis); entry < cut && !upright {
			best, cut = axis, entry
		}
	}
	return []algebra.Stage{
		{Name: text.New("Reach %s", subgroups[best]), Moves: moves[:cut:cut]},
		{Name: text.New("Solve within it"), Moves: moves[cut:]},
	}
}

// entryIntoH returns the index from which all the moves are in the H of an axis.
func entryIntoH(moves cube.Moves, axis cube.Axis) int {
	for i, m := range slices.Backward(moves) {
		if algebra.AxisOf(m) != axis && m.Turns()%2 != 0 {
			return i + 1
		}
	}
	return 0
}
