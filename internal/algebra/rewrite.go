package algebra

import (
	"slices"

	"ringcube/cube"
)

// Mirror returns a move as a mirror between the left and right faces shows it: R becomes L', and U becomes U'.
func Mirror(m cube.Move) cube.Move {
	axis, lo, hi := m.Layers()
	if axis == cube.X {
		return cube.LayerTurn(axis, -hi, -lo, m.Quarters())
	}
	return m.Inverse()
}

// MirrorStages returns the stages with each move mirrored, for the other hand.
func MirrorStages(stages []Stage) []Stage {
	mirrored := make([]Stage, len(stages))
	for i, stage := range stages {
		mirrored[i].Name = stage.Name
		for _, m := range stage.Moves {
			mirrored[i].Moves = append(mirrored[i].Moves, Mirror(m))
		}
	}
	return mirrored
}

// InvertStages returns the stages that undo these, from the last to the first.
func InvertStages(stages []Stage) []Stage {
	inverted := make([]Stage, len(stages))
	for i, stage := range stages {
		inverted[i] = Stage{stage.Name, stage.Moves.Inverse()}
	}
	slices.Reverse(inverted)
	return inverted
}

// SimplifyStages is Simplify for the whole sequence. Moves that merge across two stages go to the
// earlier, and a stage that cancels altogether is left out.
func SimplifyStages(stages []Stage) (simple []Stage) {
	var done cube.Moves
	ends := make([]int, 0, len(stages))
	for _, stage := range stages {
		for _, m := range stage.Moves {
			done = simplifyOnto(done, m)
			for i := len(ends) - 1; i >= 0 && ends[i] > len(done); i-- {
				ends[i] = len(done)
			}
		}
		ends = append(ends, len(done))
	}
	start := 0
	for i, end := range ends {
		if end > start {
			simple = append(simple, Stage{stages[i].Name, done[start:end]})
		}
		start = end
	}
	return simple
}
