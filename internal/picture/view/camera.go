package view

import (
	"math"

	"ringcube/cube"
)

// A vec is a point in space, in pieces from the middle of the cube, indexed by cube.Axis.
type vec [3]float64

func (a vec) plus(b vec, k float64) vec { return vec{a[0] + k*b[0], a[1] + k*b[1], a[2] + k*b[2]} }
func (a vec) dot(b vec) float64         { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// turned rotates a clockwise as seen from the positive end of the axis.
func (a vec) turned(axis cube.Axis, radians float64) vec {
	if radians == 0 {
		return a
	}
	sin, cos := math.Sincos(radians)
	i, j := (axis+1)%3, (axis+2)%3
	a[i], a[j] = a[i]*cos+a[j]*sin, a[j]*cos-a[i]*sin
	return a
}

func layersOf(place cube.Sticker) vec {
	l := place.Layers()
	return vec{float64(l[0]), float64(l[1]), float64(l[2])}
}

// axesOf returns the directions out of a face, and right and down as it lies in the net.
func axesOf(f cube.Face) (out, right, down vec) {
	out = layersOf(f.Sticker(5))
	return out, layersOf(f.Sticker(6)).plus(out, -1), layersOf(f.Sticker(8)).plus(out, -1)
}

// A Camera is where the cube is seen from, in radians: Yaw towards R and Pitch
// towards U, from straight in front of F.
type Camera struct {
	Yaw, Pitch float64
	Grip       Grip
}

// A Grip turns the cube in front of the camera, by the same two angles.
type Grip struct{ Yaw, Pitch float64 }

// GripFor returns the grip that brings a face to the front, upright as in the net.
func GripFor(f cube.Face) Grip {
	const quarter = math.Pi / 2
	return [6]Grip{cube.U: {0, quarter}, cube.D: {0, -quarter}, cube.R: {quarter, 0}, cube.B: {2 * quarter, 0}, cube.L: {-quarter, 0}}[f]
}

// Corner is the usual view, of U, F and R.
var Corner = Camera{Yaw: 0.62, Pitch: 0.5}

// eyeDistance, in pieces, gives a mild perspective.
const eyeDistance = 13

// Orbit returns the camera after the cube has been pulled right and down by the given angles.
func (c Camera) Orbit(right, down float64) Camera {
	return Camera{math.Remainder(c.Yaw-right, 2*math.Pi), min(max(c.Pitch+down, -math.Pi/2), math.Pi/2), c.Grip}
}

// axes returns the camera's right, up and backward directions.
func (c Camera) axes() (axes [3]vec) {
	for i := range axes {
		axes[i][i] = 1
		axes[i] = axes[i].turned(cube.X, c.Pitch).turned(cube.Y, -c.Yaw).turned(cube.X, c.Grip.Pitch).turned(cube.Y, -c.Grip.Yaw)
	}
	return axes
}
