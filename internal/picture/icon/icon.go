// Package icon draws the program's icon: three rings and their six crossings.
package icon

import (
	"image"
	"math"

	"ringcube/internal/picture/scene"
)

// Image returns the icon, size pixels square, with transparent corners.
func Image(size int) image.Image {
	const (
		spread = 13.5 // from the middle to a ring's centre, in hundredths of the side
		radius = 25
	)
	var s scene.Scene
	s.Reset(100, 100, float64(size)/100, scene.Colour{})
	s.Box(scene.Rect{X: 2, Y: 2, W: 96, H: 96}, 21, scene.RGB(0x171b24))

	middle := scene.Pt(50, 50+spread/4)
	towards := func(i int) float64 { return float64(i)*2*math.Pi/3 - math.Pi/2 }
	for i := range 3 {
		s.Disc(middle.Add(scene.Polar(spread, towards(i))), radius, scene.RGB(0x8994ab)).Outline(3.2)
	}
	// Two rings cross on the line through the centre of the third.
	reach := math.Sqrt(radius*radius - 0.75*spread*spread)
	for i, opposite := range [3][2]uint32{{0xffffff, 0xffd500}, {0xf03e3e, 0xff8c1a}, {0x22c55e, 0x3b82f6}} {
		s.Disc(middle.Add(scene.Polar(reach-spread/2, towards(i))), 6.5, scene.RGB(opposite[0]))
		s.Disc(middle.Add(scene.Polar(-reach-spread/2, towards(i))), 6.5, scene.RGB(opposite[1]))
	}
	return s.Image()
}
