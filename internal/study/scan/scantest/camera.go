package scantest

import (
	"math"
	"math/rand/v2"
)

type vector [3]float64

// A camera looks at a cube three cells wide, whose front is at z = -1.5. X is to the right, and y down.
type camera struct {
	eye            vector
	axes           [3]vector // of the picture, and into it, as the cube has them
	focal          float64   // in pixels
	shiftX, shiftY float64
}

func newCamera(rng *rand.Rand, c Conditions) camera {
	const distance, radians = 11, math.Pi / 180
	eye := camera{axes: [3]vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, focal: 480}
	if c != Studio {
		eye.focal = between(rng, 280, 520)
		eye.shiftX = between(rng, -50, 50)
		eye.shiftY = between(rng, -20, 20)
	}
	sin, cos := math.Sincos(between(rng, 0, 2*math.Pi))
	tilt := between(rng, 0, c.Tilt) * radians
	eye.turn(0, 1, between(rng, -c.Roll, c.Roll)*radians)
	eye.turn(0, 2, tilt*cos)
	eye.turn(1, 2, tilt*sin)
	for i := range eye.eye {
		eye.eye[i] = -distance * eye.axes[2][i]
	}
	return eye
}

// turn turns the camera in the plane of two of the cube's axes.
func (c *camera) turn(a, b int, angle float64) {
	sin, cos := math.Sincos(angle)
	for i, v := range c.axes {
		c.axes[i][a] = cos*v[a] - sin*v[b]
		c.axes[i][b] = sin*v[a] + cos*v[b]
	}
}

// trace returns where a ray through the picture meets the cube: on which side, 0 being the front, and where in cells.
func (c *camera) trace(x, y float64) (side int, across, down float64, hit bool) {
	const half = 1.5
	var ray vector
	for i := range ray {
		ray[i] = (x-c.shiftX)*c.axes[0][i] + (y-c.shiftY)*c.axes[1][i] + c.focal*c.axes[2][i]
	}
	for side := range 3 {
		axis := (side + 2) % 3
		if math.Abs(c.eye[axis]) <= half {
			continue
		}
		t := (math.Copysign(half, c.eye[axis]) - c.eye[axis]) / ray[axis]
		across = c.eye[(axis+1)%3] + t*ray[(axis+1)%3] + half
		down = c.eye[(axis+2)%3] + t*ray[(axis+2)%3] + half
		if across > 0 && across < 2*half && down > 0 && down < 2*half {
			return side, across, down, true
		}
	}
	return 0, 0, 0, false
}
