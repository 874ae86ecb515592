package view

import (
	"math"

	"ringcube/internal/picture/scene"
)

// A curve is a path on the page, short enough to live on the stack.
type curve [17]scene.Point

// trace samples a path evenly as t goes from 0 to 1.
func trace(at func(t float64) scene.Point) (c curve) {
	for i := range c {
		c[i] = at(float64(i) / float64(len(c)-1))
	}
	return c
}

// drawPolyline joins the points. Where soft edges overlap they bead, so a straight run is one line.
func drawPolyline(sc *scene.Scene, points []scene.Point, width float64, c scene.Colour) {
	const straightEnough = 0.01 // how far the next point may be off the line, in the scene's units
	from := points[0]
	for i := 1; i < len(points); i++ {
		if i+1 < len(points) {
			along := points[i].Sub(from).Unit()
			bends := math.Abs(along.Cross(points[i+1].Sub(points[i]))) > straightEnough
			if !bends {
				continue
			}
		}
		sc.Line(from, points[i], width, c)
		from = points[i]
	}
}

func bezier(from, control, to scene.Point, t float64) scene.Point {
	return from.Lerp(control, t).Lerp(control.Lerp(to, t), t)
}

// smooth rises gently from 0 to 1 as t does, and is level outside that range.
func smooth(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// angleBetween returns the smaller angle between two points as seen from a centre. Clockwise is positive.
func angleBetween(centre, from, to scene.Point) float64 {
	a := from.Sub(centre)
	b := to.Sub(centre)
	return math.Atan2(a.Cross(b), a.Dot(b))
}

// clockwise turns a negative angle into the one that goes the other way round.
func clockwise(angle float64) float64 { return math.Mod(angle+2*math.Pi, 2*math.Pi) }
