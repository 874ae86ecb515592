package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

const (
	minLabelSize = 4
	numberSize   = 0.92 // of a letter's size
	letterFade   = 4    // a centre's letter is gone once it is 1/letterFade of a quarter turn from its face
)

// drawSticker draws the sticker that is at place in the frame, in the given colour.
func (l *Look) drawSticker(
	sc *scene.Scene, target string, t tile, f cube.Frame, place cube.Sticker, fill scene.Colour,
) {
	shape := t.fill(sc, fill)
	if l.Catchable && f.Move.Carries(place) {
		shape.Target = scene.Target{Name: target, Index: Moving + int(place)}
	}
	if t.labelSize < minLabelSize {
		return
	}
	home := f.State.At(place)
	ink := style.Ink(fill)
	switch {
	case l.Numbers:
		sc.Label(home.String(), t.centre(), scene.Font{Size: t.labelSize * numberSize, Weight: scene.Medium}, ink)
	case place == algebra.CentreOf(place.Face()):
		letter := Nearest(place, f).Face().String()
		font := scene.Font{Size: t.labelSize, Weight: scene.Bold}
		sc.Label(letter, t.centre(), font, ink.Fade(letterOpacity(place, f)))
	default:
		sc.Label(l.Theme.Shape(l.Fill[home]), t.centre(), scene.Font{Size: t.labelSize}, ink)
	}
}

// letterOpacity fades a centre's letter while the centre changes faces, as the letter names the place.
func letterOpacity(centre cube.Sticker, f cube.Frame) float64 {
	if !f.Move.Carries(centre) || onEndFace(centre, algebra.AxisOf(f.Move)) {
		return 1
	}
	return 1 - letterFade*math.Abs(f.Angle()-math.Round(f.Angle()))
}

// outlineIfRingLit outlines a sticker in the colour of any lit ring through it.
func (l *Look) outlineIfRingLit(sc *scene.Scene, t tile, f cube.Frame, place cube.Sticker, width float64) {
	at := Nearest(place, f)
	for axis := range cube.Z + 1 {
		colour := l.Rings[RingIndex(axis, at.Layers()[axis])]
		if colour.A > 0 && !onEndFace(at, axis) {
			t.grown(width/2).fill(sc, colour).Outline(width)
		}
	}
}
