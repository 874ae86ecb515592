package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// A vec is a point in space, in pieces from the middle of the cube, indexed by cube.Axis.
type vec [3]float64

// halfCube is the distance from the middle of the cube to a face, in pieces.
const halfCube = 1.5

// plus returns a + k·b.
func (a vec) plus(b vec, k float64) vec { return vec{a[0] + k*b[0], a[1] + k*b[1], a[2] + k*b[2]} }
func (a vec) minus(b vec) vec           { return a.plus(b, -1) }
func (a vec) dot(b vec) float64         { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a vec) length() float64           { return math.Sqrt(a.dot(a)) }

// stretched multiplies each coordinate by its own factor.
func (a vec) stretched(by vec) vec { return vec{a[0] * by[0], a[1] * by[1], a[2] * by[2]} }

// turned rotates a clockwise as seen from the positive end of the axis.
func (a vec) turned(axis cube.Axis, radians float64) vec {
	if radians == 0 {
		return a
	}
	sin, cos := math.Sincos(radians)
	i, j := (axis+1)%3, (axis+2)%3
	first, second := a[i], a[j]
	a[i] = first*cos + second*sin
	a[j] = second*cos - first*sin
	return a
}

// pieceCentre returns the middle of the piece that a place is on.
func pieceCentre(place cube.Sticker) vec {
	layers := place.Layers()
	return vec{float64(layers[0]), float64(layers[1]), float64(layers[2])}
}

// axesOf returns the directions out of a face, and right and down as it lies in the net.
func axesOf(f cube.Face) (out, right, down vec) {
	out = pieceCentre(algebra.CentreOf(f))
	return out, pieceCentre(rightOfCentre(f)).minus(out), pieceCentre(belowCentre(f)).minus(out)
}

// A facet is a rectangle in space: a sticker, or a side of some layers.
type facet struct {
	centre      vec
	out         vec // its normal
	right, down vec // its sides
}

// restingFacets spares each frame working them out several times over.
var restingFacets = func() (facets [cube.NumStickers]facet) {
	for place := range cube.NumStickers {
		out, right, down := axesOf(place.Face())
		facets[place] = facet{pieceCentre(place).plus(out, 0.5), out, right, down}
	}
	return facets
}()

// stickerFacet returns the sticker that was at place, as far as the frame's move has taken it.
func stickerFacet(place cube.Sticker, f cube.Frame) facet {
	if f.Move.Carries(place) {
		return restingFacets[place].carried(f)
	}
	return restingFacets[place]
}

// carried returns the facet after the frame's part of a turn.
func (p facet) carried(f cube.Frame) facet {
	axis := algebra.AxisOf(f.Move)
	radians := f.Angle() * quarterTurn
	p.centre = p.centre.turned(axis, radians)
	return p.tilted(axis, radians)
}

// tilted turns the facet about its own centre.
func (p facet) tilted(axis cube.Axis, radians float64) facet {
	return facet{p.centre, p.out.turned(axis, radians), p.right.turned(axis, radians), p.down.turned(axis, radians)}
}

// at returns the point that is some sides to the right of and below the facet's centre.
func (p facet) at(offset scene.Point) vec {
	return p.centre.plus(p.right, offset.X).plus(p.down, offset.Y)
}

// plus returns p + k·q, for blending one facet into another.
func (p facet) plus(q facet, k float64) facet {
	return facet{p.centre.plus(q.centre, k), p.out.plus(q.out, k), p.right.plus(q.right, k), p.down.plus(q.down, k)}
}
