// Package icon draws the program's icon: three rings and their six crossings.
package icon

import (
	"image"
	"math"

	"ringcube/internal/picture/scene"
)

// Lengths are in hundredths of the icon's side.
const (
	side         = 100
	margin       = 2
	cornerRadius = 21
	spread       = 13.5 // from the middle to a ring's centre
	ringRadius   = 25
	ringWidth    = 3.2
	dotRadius    = 6.5
)

var (
	groundColour = scene.RGB(0x171b24)
	ringColour   = scene.RGB(0x8994ab)
	// dotColours are those of opposite faces, for the two crossings in line with each ring's centre.
	dotColours = [3]struct{ near, far scene.Colour }{
		{scene.RGB(0xffffff), scene.RGB(0xffd500)},
		{scene.RGB(0xf03e3e), scene.RGB(0xff8c1a)},
		{scene.RGB(0x22c55e), scene.RGB(0x3b82f6)},
	}
)

// Image returns the icon, size pixels square, with transparent corners.
func Image(size int) image.Image {
	var s scene.Scene
	s.Reset(side, side, float64(size)/side, scene.Colour{})
	s.Box(s.Bounds.Inset(margin, margin), cornerRadius, groundColour)
	for ring := range dotColours {
		s.Disc(towards(ring, spread), ringRadius, ringColour).Outline(ringWidth)
	}
	// Two rings cross on the line through the centre of the third, this far on either side of their centres' midpoint.
	halfChord := math.Sqrt(ringRadius*ringRadius - 0.75*spread*spread)
	for ring, colours := range dotColours {
		s.Disc(towards(ring, halfChord-spread/2), dotRadius, colours.near)
		s.Disc(towards(ring, -halfChord-spread/2), dotRadius, colours.far)
	}
	return s.Image()
}

// towards returns the point at a distance from the middle, on the way to a ring's centre. Ring 0 is at the top.
func towards(ring int, distance float64) scene.Point {
	middle := scene.Pt(side/2, side/2+spread/4) // lowered, so that the rings reach as far up as down
	return middle.Add(scene.Polar(distance, float64(ring)*2*math.Pi/3-math.Pi/2))
}
