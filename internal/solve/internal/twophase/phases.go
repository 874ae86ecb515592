package twophase

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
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
	best, cut := cube.Y, len(moves)+1
	for _, axis := range [domino.NumAxes]cube.Axis{cube.Y, cube.X, cube.Z} {
		i := len(moves)
		for ; i > 0; i-- {
			if a, _, _ := moves[i-1].Layers(); a != axis && moves[i-1].Turns()%2 != 0 {
				break
			}
		}
		if i < cut && (axis == cube.Y || !upright) {
			best, cut = axis, i
		}
	}
	return []algebra.Stage{
		{Name: text.New("Reach %s", subgroups[best]), Moves: moves[:cut:cut]},
		{Name: text.New("Solve within it"), Moves: moves[cut:]},
	}
}
