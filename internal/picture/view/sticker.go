package view

import (
	"math"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

const (
	minLabelSize = 4
	minEdge      = 0.1
	numberSize   = 0.92 // of a letter's size
	noteSize     = 1.3
	letterFade   = 4   // a centre's letter is gone once it is 1/letterFade of a quarter turn from its face
	fadedInk     = 0.8 // the opacity of what is written on a faded sticker
)

// How a rim lies on a sticker, in its own widths.
const (
	rimOutside = 0.45
	rimGap     = 0.4 // inside it, so that it shows on a sticker of any colour
)

// A surface is what a view lays its stickers on.
type surface struct {
	target    string // the name of the stickers' targets
	ground    scene.Colour
	edge, rim float64 // widths
	shade     float64 // the part of the plastic's colour in a sticker
}

// drawSticker draws the sticker that is at place in the frame.
func (l *Look) drawSticker(sc *scene.Scene, on surface, t tile, f cube.Frame, place cube.Sticker) {
	home := f.State.At(place)
	spot := l.spotAt(home, Nearest(place, f))
	if on.edge > rimOutside*on.rim*spot.strength+minEdge { // or else the rim hides it
		t.grown(on.edge).fill(sc, spot.faded(l.Theme.Edge, on.ground))
	}
	if spot.strength > 0 {
		rim := on.rim * spot.strength
		t.grown(rimOutside*rim).fill(sc, on.ground.Mix(spot.rim, spot.strength))
		t.grown((rimOutside-1)*rim).fill(sc, l.Theme.Plastic)
		t = t.grown((rimOutside - 1 - rimGap) * rim)
	}
	shape := t.fill(sc, spot.faded(l.Fill[home].Mix(l.Theme.Plastic, on.shade), on.ground))
	if l.Catchable && f.Move.Carries(place) {
		shape.Target = scene.Target{Name: on.target, Index: Moving + int(place)}
	}
	if t.labelSize >= minLabelSize {
		ink := style.Ink(l.Fill[home]).Mix(style.Ink(on.ground).Fade(fadedInk), spot.fade)
		l.drawLabel(sc, t, f, place, ink)
	}
}

func (l *Look) drawLabel(sc *scene.Scene, t tile, f cube.Frame, place cube.Sticker, ink scene.Colour) {
	home := f.State.At(place)
	spot := &l.spots[home]
	if note := l.Notes[home]; note != "" {
		sc.Label(note, t.centre(), scene.Font{Size: t.labelSize * noteSize, Weight: scene.Bold}, ink)
		return
	}
	if l.Numbers {
		sc.Label(home.String(), t.centre(), scene.Font{Size: t.labelSize * numberSize, Weight: scene.Medium}, ink)
		return
	}
	bold := scene.Font{Size: t.labelSize, Weight: scene.Bold}
	if spot.numberOpacity > 0 {
		sc.Label(strconv.Itoa(spot.number), t.centre(), bold, ink.Fade(spot.numberOpacity))
	}
	ink = ink.Fade(1 - spot.strength)
	switch {
	case ink.A == 0:
	case place == algebra.CentreOf(place.Face()) && !l.Unlabelled:
		sc.Label(Nearest(place, f).Face().String(), t.centre(), bold, ink.Fade(letterOpacity(place, f)))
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
