package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A tile is one sticker as it lies on the page: a square, a square in
// perspective or, when its corners are fully rounded, a dot.
type tile struct {
	corners [4]scene.Point
	radius  float64
	label   float64 // the size of its label; 0 for none
}

func square(centre scene.Point, side, rotation float64) [4]scene.Point {
	u := scene.Polar(side/math.Sqrt2, rotation+math.Pi/4)
	return [4]scene.Point{centre.Sub(u), centre.Sub(u.Perp()), centre.Add(u), centre.Add(u.Perp())}
}

func (t tile) centre() scene.Point { return t.corners[0].Lerp(t.corners[2], 0.5) }

// grown returns the tile with each side moved outwards by about d.
func (t tile) grown(d float64) tile {
	c := t.corners
	for i := range c {
		t.corners[i] = c[i].Add(c[i].Sub(c[(i+1)%4]).Unit().Mul(d)).Add(c[i].Sub(c[(i+3)%4]).Unit().Mul(d))
	}
	t.radius = max(t.radius+d, 0)
	return t
}

func (t tile) fill(sc *scene.Scene, c scene.Colour) *scene.Shape {
	return sc.Quad(t.corners, t.radius, c)
}

// sticker draws the sticker that is at place in the frame, in the given colour.
func (l *Look) sticker(sc *scene.Scene, target string, t tile, f cube.Frame, place cube.Sticker, fill scene.Colour) {
	shape := t.fill(sc, fill)
	if l.Catchable && f.Move.Carries(place) {
		shape.Target = scene.Target{Name: target, Index: Moving + int(place)}
	}
	if t.label < 4 {
		return
	}
	switch {
	case l.Numbers:
		sc.Label(f.State.At(place).String(), t.centre(), scene.Font{Size: t.label * 0.92, Weight: scene.Medium}, style.Ink(fill))
	case place == place.Face().Sticker(5):
		// The letter names the place, so it fades while the centre changes faces.
		strength := 1.0
		if axis, _, _ := f.Move.Layers(); f.Move.Carries(place) && !across(place, axis) {
			strength = 1 - 4*math.Abs(f.Angle()-math.Round(f.Angle()))
		}
		letter := Nearest(place, f).Face().String()
		sc.Label(letter, t.centre(), scene.Font{Size: t.label, Weight: scene.Bold}, style.Ink(fill).Fade(strength))
	default:
		sc.Label(l.Theme.Shape(l.Fill[f.State.At(place)]), t.centre(), scene.Font{Size: t.label}, style.Ink(fill))
	}
}

// across reports whether the place is on a face that lies across the axis, and
// so turns within that face.
func across(place cube.Sticker, axis cube.Axis) bool {
	normal, _ := place.Face().Layer()
	return normal == axis
}

// bands outlines a sticker in the colour of a lit ring through it.
func (l *Look) bands(sc *scene.Scene, t tile, f cube.Frame, place cube.Sticker, width float64) {
	at := Nearest(place, f)
	for axis := range cube.Z + 1 {
		if c := l.Rings[RingIndex(axis, at.Layers()[axis])]; c.A > 0 && !across(at, axis) {
			t.grown(width/2).fill(sc, c).Outline(width)
		}
	}
}

// mark draws the halo of a lit or pinned sticker. Unit is about a tenth of the
// sticker's width. A sticker round the back of the cube shows through faintly.
func (l *Look) mark(sc *scene.Scene, t tile, home cube.Sticker, unit float64, hidden bool) {
	halo, width := l.Theme.Halo, unit
	switch l.Marks[home] {
	case Unmarked:
		return
	case Mate:
		width = 0.65 * unit
	case Pinned:
		halo = l.Theme.Accent
	case Deduced, Wrong:
		if !hidden {
			l.badge(sc, t.centre(), home, unit)
		}
		return
	}
	if hidden {
		t = t.grown(-2 * unit)
		t.fill(sc, l.Fill[home].Mix(l.Theme.Plastic, 0.25).Fade(0.8))
		halo = halo.Fade(0.8)
	}
	t.grown(unit/4+width/2).fill(sc, l.Theme.Page.Fade(float64(halo.A)/255)).Outline(width + unit)
	t.grown(unit/2+width/2).fill(sc, halo).Outline(width)
}

// badge marks the middle of a sticker: a red halo would not show on a red one.
func (l *Look) badge(sc *scene.Scene, at scene.Point, home cube.Sticker, unit float64) {
	if l.Marks[home] == Deduced {
		sc.Disc(at, 1.1*unit, style.Ink(l.Fill[home]).Fade(0.7))
		return
	}
	sc.Disc(at, 3.3*unit, l.Theme.Plastic)
	for _, arm := range [2]scene.Point{{X: 1.3 * unit, Y: 1.3 * unit}, {X: 1.3 * unit, Y: -1.3 * unit}} {
		sc.Line(at.Sub(arm), at.Add(arm), 0.8*unit, style.Dark.Bad)
	}
}
