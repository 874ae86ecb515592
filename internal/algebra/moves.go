package algebra

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/text"
)

// MustParse reads moves that are written in the program, and so panics if it cannot.
func MustParse(notation string) cube.Moves {
	moves, err := cube.ParseMoves(notation)
	if err != nil {
		panic(err)
	}
	return moves
}

// Quarters has the clockwise quarter turn of each run of layers that a letter names.
var Quarters = MustParse("U D R L F B M E S u d r l f b x y z")

// AxisOf returns the axis about which a move turns.
func AxisOf(m cube.Move) cube.Axis {
	axis, _, _ := m.Layers()
	return axis
}

// SameLayers reports whether two moves differ at most in their amounts.
func SameLayers(a, b cube.Move) bool {
	axisA, loA, hiA := a.Layers()
	axisB, loB, hiB := b.Layers()
	return axisA == axisB && loA == loB && hiA == hiB
}

// Notation is flat notation that keeps the direction of a half turn, as in R2', which an animation shows.
func Notation(moves cube.Moves) string {
	var written strings.Builder
	for i, m := range moves {
		if i > 0 {
			written.WriteByte(' ')
		}
		written.WriteString(m.String())
		if m.Turns() == -2 {
			written.WriteByte('\'')
		}
	}
	return written.String()
}

// A Stage is a [cube.Stage] whose name can be put into any language.
type Stage struct {
	Name  text.Message
	Moves cube.Moves
}

// AsTyped returns stages whose names are the user's own words.
func AsTyped(stages ...cube.Stage) []Stage {
	typed := make([]Stage, len(stages))
	for i, stage := range stages {
		typed[i] = Stage{text.Verbatim(stage.Name), stage.Moves}
	}
	return typed
}

// MovesOf returns the moves of all the stages.
func MovesOf(stages []Stage) (moves cube.Moves) {
	for _, stage := range stages {
		moves = append(moves, stage.Moves...)
	}
	return moves
}
