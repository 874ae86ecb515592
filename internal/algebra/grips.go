package algebra

import "ringcube/cube"

// A Grip is a way to hold the cube.
type Grip struct {
	Moves cube.Moves // at most two rotations that lead to it
	State cube.State // a solved cube after them
}

// Rotation returns a quarter turn of the whole cube: x, y or z.
func Rotation(axis cube.Axis) cube.Move { return cube.LayerTurn(axis, -1, 1, 1) }

// Grips lists the 24 ways to hold a cube, as it is first: any of six faces on
// top, and then any of four in front. Callers must not change it.
var Grips = func() (grips []Grip) {
	x := Rotation(cube.X)
	y := Rotation(cube.Y)
	z := Rotation(cube.Z)
	for _, tilt := range []cube.Move{{}, x.Times(2), x, x.Inverse(), z, z.Inverse()} {
		for quarters := range 4 {
			moves := Join(cube.Moves{tilt, y.Times(quarters)})
			grips = append(grips, Grip{moves[:len(moves):len(moves)], Effect(moves...)})
		}
	}
	return grips
}()

// GripOf returns the grip in which a position is held, going by its centres.
func GripOf(s cube.State) Grip {
	up, front := CentreOf(cube.U), CentreOf(cube.F)
	for _, grip := range Grips {
		if grip.State.At(up) == s.At(up) && grip.State.At(front) == s.At(front) {
			return grip
		}
	}
	panic("algebra: the centres of a State are always those of some grip")
}

// IsRotation reports whether a move turns the whole cube.
func IsRotation(m cube.Move) bool {
	_, lo, hi := m.Layers()
	return lo == -1 && hi == 1
}

// HeldAs returns the same cube as s, turned in the hands until its centres are where another's are.
func HeldAs(s, other cube.State) cube.State {
	return s.Then(GripOf(s).State.Inverse()).Then(GripOf(other).State)
}
