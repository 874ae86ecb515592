package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// A tile is one sticker as it lies on the page: a square, a square in
// perspective or, when its corners are fully rounded, a dot.
type tile struct {
	corners   [4]scene.Point
	radius    float64 // of the corners
	labelSize float64
}

// square returns the corners of a square, clockwise from the top left one.
func square(centre scene.Point, side, rotation float64) [4]scene.Point {
	diagonal := scene.Polar(side/math.Sqrt2, rotation+math.Pi/4)
	other := diagonal.Perp()
	return [4]scene.Point{centre.Sub(diagonal), centre.Sub(other), centre.Add(diagonal), centre.Add(other)}
}

func (t tile) centre() scene.Point { return t.corners[0].Lerp(t.corners[2], 0.5) }

// faceUp reports whether the tile is seen from the front, and so its corners run clockwise.
func (t tile) faceUp() bool {
	return t.corners[2].Sub(t.corners[0]).Cross(t.corners[3].Sub(t.corners[1])) > 0
}

// grown returns the tile with each side moved outwards by about d.
func (t tile) grown(d float64) tile {
	old := t.corners
	for i, corner := range old {
		fromNext := corner.Sub(old[(i+1)%4]).Unit()
		fromPrevious := corner.Sub(old[(i+3)%4]).Unit()
		t.corners[i] = corner.Add(fromNext.Mul(d)).Add(fromPrevious.Mul(d))
	}
	t.radius = max(t.radius+d, 0)
	return t
}

func (t tile) fill(sc *scene.Scene, c scene.Colour) *scene.Shape {
	return sc.Quad(t.corners, t.radius, c)
}

// addTarget makes the tile clickable as a place of the named view, and draws nothing.
func (t tile) addTarget(sc *scene.Scene, name string, place cube.Sticker) {
	t.fill(sc, scene.Colour{}).Target = scene.Target{Name: name, Index: int(place)}
}

func dotTile(centre scene.Point, radius float64) tile {
	return tile{corners: square(centre, 2*radius, 0), radius: radius, labelSize: radius}
}
