package view

import (
	"math"

	"ringcube/internal/picture/scene"
)

// A Route is the way an edge of a graph goes over the page, as a list of strokes.
type Route [][2]scene.Point

// StraightRoute joins two nodes of the given radius.
func StraightRoute(from, to scene.Point, radius float64) Route {
	margin := to.Sub(from).Unit().Mul(min(radius, to.Sub(from).Len()/2))
	return Route{{from.Add(margin), to.Sub(margin)}}
}

// WrappedRoute leaves by one side of a torus and comes back by the other.
func WrappedRoute(from, to scene.Point, radius, stub float64) Route {
	out := from.Sub(to).Unit()
	return Route{
		{from.Add(out.Mul(radius)), from.Add(out.Mul(stub))},
		{to.Sub(out.Mul(stub)), to.Sub(out.Mul(radius))},
	}
}

// BowedRoute curves round the nodes between its ends, on the same side either way.
func BowedRoute(from, to scene.Point, radius, bow float64) Route {
	const strokes = 12
	side := to.Sub(from).Unit().Perp()
	if side.X+side.Y > 0 {
		side = side.Mul(-1)
	}
	control := from.Lerp(to, 0.5).Add(side.Mul(2 * bow))
	start := from.Add(control.Sub(from).Unit().Mul(radius))
	end := to.Add(control.Sub(to).Unit().Mul(radius))
	at := func(t float64) scene.Point { return bezier(start, control, end, t) }
	route := make(Route, strokes)
	for i := range route {
		route[i] = [2]scene.Point{at(float64(i) / strokes), at(float64(i+1) / strokes)}
	}
	return route
}

// At returns the point a fraction t of the way along.
func (r Route) At(t float64) scene.Point {
	t *= float64(len(r))
	i := min(math.Floor(t), float64(len(r)-1))
	stroke := r[int(i)]
	return stroke[0].Lerp(stroke[1], t-i)
}

// Draw draws the route, with an arrowhead of length head at its end unless that is 0.
func (r Route) Draw(sc *scene.Scene, width, head float64, c scene.Colour) {
	const wingSpan = 0.45 // to each side, of the head's length
	for i, stroke := range r {
		from, to := stroke[0], stroke[1]
		if i == len(r)-1 && head > 0 {
			back := from.Sub(to).Unit().Mul(head)
			base := to.Add(back)
			wing := back.Perp().Mul(wingSpan)
			sc.Triangle(to, base.Add(wing), base.Sub(wing), c)
			to = base
		}
		sc.Line(from, to, width, c)
	}
}
