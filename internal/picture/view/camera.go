package view

import (
	"math"

	"ringcube/cube"
)

// A Camera is where the cube is seen from, in radians: Yaw towards R and Pitch
// towards U, from straight in front of F.
type Camera struct {
	Yaw, Pitch float64
	Grip       Grip
}

// A Grip turns the cube in front of the camera, by the same two angles.
type Grip struct{ Yaw, Pitch float64 }

var grips = [6]Grip{
	cube.U: {Pitch: quarterTurn},
	cube.D: {Pitch: -quarterTurn},
	cube.R: {Yaw: quarterTurn},
	cube.B: {Yaw: 2 * quarterTurn},
	cube.L: {Yaw: -quarterTurn},
}

// GripFor returns the grip that brings a face to the front, upright as in the net.
func GripFor(f cube.Face) Grip { return grips[f] }

// Corner is the usual view, of U, F and R.
var Corner = Camera{Yaw: 0.62, Pitch: 0.5}

// eyeDistance, in pieces, gives a mild perspective.
const eyeDistance = 13

// Orbit returns the camera after the cube has been pulled right and down by the given angles.
func (c Camera) Orbit(right, down float64) Camera {
	c.Yaw = math.Remainder(c.Yaw-right, 2*math.Pi)
	c.Pitch = min(max(c.Pitch+down, -quarterTurn), quarterTurn)
	return c
}

// Opposite returns the camera that sees just the sides that c does not.
func (c Camera) Opposite() Camera {
	c.Yaw += math.Pi
	c.Pitch = -c.Pitch
	return c
}

// toCube takes a direction as the camera sees it to the cube's own axes.
func (c Camera) toCube(direction vec) vec {
	ungripped := direction.turned(cube.X, c.Pitch).turned(cube.Y, -c.Yaw)
	return ungripped.turned(cube.X, c.Grip.Pitch).turned(cube.Y, -c.Grip.Yaw)
}
