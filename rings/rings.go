// Package rings is the geometry of the nine-ring model of a Rubik's cube.
//
// Each of the cube's nine layers is a circle, and the three layers of an axis
// share a centre. A sticker belongs to the bands of two layers, so it is a dot
// where their circles cross: 9 × 12 / 2 = 54 dots. A quarter turn slides the 12
// dots of a ring three places along it, while the 8 dots of a turning face
// circle that face's centre.
//
// The three centres form a triangle of side 1 about the origin, and Y points up.
package rings

import (
	"math"

	"ringcube/cube"
)

// DotRadius is the largest radius at which dots never touch during a face turn.
const DotRadius = 0.095

// A Point is a place in the plane of the rings.
type Point struct{ X, Y float64 }

// A Ring is the circle of one layer.
type Ring struct {
	Axis  cube.Axis
	Layer int // -1, 0 or 1
}

var centres = [3]Point{
	cube.X: {0.5, -0.5 / math.Sqrt(3)},
	cube.Y: {0, 1 / math.Sqrt(3)},
	cube.Z: {-0.5, -0.5 / math.Sqrt(3)},
}

// Centre returns the centre of the ring.
func (r Ring) Centre() Point { return centres[r.Axis] }

// Radius returns the radius of the ring. U, R and F are the inner rings.
func (r Ring) Radius() float64 { return radius(float64(r.Layer)) }

// These are chosen so that any two rings of different axes cross twice, with the crossings well apart.
const (
	middleRadius = 1.12
	ringSpacing  = 0.26
)

func radius(layer float64) float64 { return middleRadius - ringSpacing*layer }

// Through returns the two rings that cross at a place.
func Through(place cube.Sticker) [2]Ring {
	normal, _ := place.Face().Layer()
	a, b := (normal+1)%3, (normal+2)%3
	layers := place.Layers()
	return [2]Ring{{a, layers[a]}, {b, layers[b]}}
}

// Dot returns where the sticker that was at place lies when the move has made
// the given part of its angle. Progress may be any number, as in [cube.Frame].
// With the zero Move, Dot is the crossing at which the place rests.
func Dot(place cube.Sticker, move cube.Move, progress float64) Point {
	if !move.Carries(place) {
		return resting[place]
	}
	axis, lo, hi := move.Layers()
	quarter := cube.LayerTurn(axis, lo, hi, 1)
	angle := float64(move.Quarters()) * progress
	whole := math.Floor(angle)
	place = quarter.Times(int(whole)).To(place)
	t := angle - whole

	if normal, _ := place.Face().Layer(); normal == axis {
		return inFace(place, t)
	}
	return Ring{axis, place.Layers()[axis]}.between(resting[place], resting[quarter.To(place)], t)
}

// between returns the point a fraction t of the way clockwise from one point of
// the ring to another. Seen from R, U or F, a clockwise turn is clockwise on the page too.
func (r Ring) between(from, to Point, t float64) Point {
	centre := r.Centre()
	start := bearing(centre, from)
	arc := math.Mod(start-bearing(centre, to)+2*math.Pi, 2*math.Pi)
	sin, cos := math.Sincos(start - t*arc)
	return Point{centre.X + r.Radius()*cos, centre.Y + r.Radius()*sin}
}

func bearing(from, to Point) float64 { return math.Atan2(to.Y-from.Y, to.X-from.X) }

var resting = func() (dots [cube.NumStickers]Point) {
	for place := range cube.NumStickers {
		dots[place] = inFace(place, 0)
	}
	return dots
}()

// inFace turns a place by t quarter turns within its face. Its two layers then
// lie between whole numbers, and the dot is where those in-between circles cross.
func inFace(place cube.Sticker, t float64) Point {
	through := Through(place)
	layerA := float64(through[0].Layer)
	layerB := float64(through[1].Layer)
	sin, cos := math.Sincos(t * math.Pi / 2)
	radiusA := radius(layerA*cos + layerB*sin)
	radiusB := radius(layerB*cos - layerA*sin)

	// The crossing is measured along the line from one centre to the other, which
	// is 1 long, and then aside from it. Of the two crossings, U, R and F take the
	// one on the side of their own axis's centre.
	_, side := place.Face().Layer()
	along := (1 + radiusA*radiusA - radiusB*radiusB) / 2
	aside := float64(side) * math.Sqrt(radiusA*radiusA-along*along)
	a, b := through[0].Centre(), through[1].Centre()
	dx, dy := b.X-a.X, b.Y-a.Y
	return Point{a.X + along*dx - aside*dy, a.Y + along*dy + aside*dx}
}
