package explain

import (
	"iter"
	"slices"

	"ringcube/cube"
)

// Grips yields rotations that give each of the 24 ways to hold a cube, none first.
func Grips() iter.Seq[cube.Moves] {
	x, y, z := cube.LayerTurn(cube.X, -1, 1, 1), cube.LayerTurn(cube.Y, -1, 1, 1), cube.LayerTurn(cube.Z, -1, 1, 1)
	return func(yield func(cube.Moves) bool) {
		for _, tilt := range []cube.Move{{}, x.Times(2), x, x.Inverse(), z, z.Inverse()} {
			for n := range 4 {
				if !yield(slices.DeleteFunc(cube.Moves{tilt, y.Times(n)}, func(m cube.Move) bool { return m == cube.Move{} })) {
					return
				}
			}
		}
	}
}
