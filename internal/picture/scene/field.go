package scene

import "math"

// A Field gives the signed distance to a shape, negative inside. Hit testing,
// the rasteriser and the window's shader all use this one formula, so what is
// drawn is what is clicked.
type Field struct {
	Sides          [4]Side
	Radius, Stroke float64
}

// A Side is the line of one edge, as the distance outwards from it.
type Side struct {
	Normal Point
	Offset float64
}

// At returns the distance of p outside the side.
func (s Side) At(p Point) float64 { return s.Normal.Dot(p) + s.Offset }

// Distance returns how far p is outside the shape.
func (f *Field) Distance(p Point) float64 {
	// The nearer of each pair of opposite sides stands in for |x| and |y| in the
	// usual formula for a rounded box.
	x := max(f.Sides[0].At(p), f.Sides[2].At(p)) + f.Radius
	y := max(f.Sides[1].At(p), f.Sides[3].At(p)) + f.Radius
	d := max(x, y)
	if x > 0 && y > 0 {
		d = math.Sqrt(x*x + y*y)
	}
	d -= f.Radius
	if f.Stroke > 0 {
		return math.Abs(d) - f.Stroke/2
	}
	return d
}

// field returns the field of the shape magnified by scale, unless it has no area.
func (sh *Shape) field(scale float64) (f Field, ok bool) {
	const (
		leastArea = 1e-6
		farAway   = 1e4
	)
	c := sh.Corners
	// This is twice the area, and positive if the corners run clockwise.
	area := c[2].Sub(c[0]).Cross(c[3].Sub(c[1]))
	hasArea := math.Abs(area) > leastArea // false for NaN too
	if !hasArea {
		return f, false
	}
	outwards := -math.Copysign(1, area)
	middle := c[0].Add(c[1]).Add(c[2]).Add(c[3]).Mul(scale / 4)
	f.Radius = sh.Radius * scale
	f.Stroke = sh.Stroke * scale
	for i := range c {
		normal := c[(i+1)%4].Sub(c[i]).Perp().Unit().Mul(outwards)
		f.Sides[i] = Side{normal, -normal.Dot(c[i]) * scale}
		if normal == (Point{}) { // a triangle's fourth side bounds nothing
			f.Sides[i].Offset = -farAway
		}
		// A shape seen edge on has no room for its corners.
		f.Radius = min(f.Radius, -f.Sides[i].At(middle))
	}
	return f, true
}
