package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// The sizes of the circles and of their names, in the units of Rings.
const (
	circleWidth    = 0.009
	nameSize       = 0.088
	nameStep       = 0.14 // inwards from a turning ring
	maxNameSize    = 0.17 // the rings are 0.26 apart
	ringHintLength = 0.09 // of the arrowheads on either side of a name
)

const (
	minCircleWidth = 1.1
	minNameSize    = 10
)

// How a lit ring is drawn. Widths are those of an unlit one.
const (
	litWidth      = 2
	lightingSpeed = 12 // a ring is fully lit after 1/lightingSpeed of its turn
)

// nameBearings say, for each axis, where its rings are clear of dots.
var nameBearings = [3]float64{cube.X: math.Pi / 6, cube.Y: -math.Pi / 2, cube.Z: 5 * math.Pi / 6}

func (v Rings) lineWidth() float64 { return max(minCircleWidth, circleWidth*v.unit) }

func (v Rings) drawCircle(sc *scene.Scene, index int, width float64, c scene.Colour) {
	centre, radius := v.circle(index)
	sc.Disc(centre, radius, c).Outline(width)
}

func (v Rings) drawCircles(sc *scene.Scene, f cube.Frame, look *Look) {
	width := v.lineWidth()
	var lights [numRings]scene.Colour
	for i := range lights {
		if look.omitsRing(i) {
			continue
		}
		v.drawCircle(sc, i, width, look.Theme.Ring)
		lights[i] = look.ringLight(f, i)
	}
	for i, light := range lights {
		if light.A > 0 {
			v.drawCircle(sc, i, litWidth*width, light)
		}
	}
	for i := numRings - 1; i >= 0; i-- { // from the inside, as a letter steps towards the gap of the next ring in
		if look.omitsRing(i) {
			continue
		}
		v.drawName(sc, f, look, i, lights[i])
		if turnsRing(look.Hint, i) {
			v.drawRingHint(sc, look, i)
		}
	}
}

// ringLight returns the colour in which a ring is lit, which is invisible if it is not.
func (l *Look) ringLight(f cube.Frame, index int) scene.Colour {
	switch {
	case turnsRing(f.Move, index):
		return l.Theme.Text.Fade(underWay(f))
	case turnsRing(l.Hint, index):
		return l.Theme.Text
	}
	return l.Rings[index]
}

// underWay rises quickly from 0 to 1 as a move begins, and falls as it ends.
func underWay(f cube.Frame) float64 {
	fromRest := min(math.Abs(f.Progress), math.Abs(1-f.Progress))
	return min(lightingSpeed*fromRest, 1)
}

// drawName writes a ring's letter in a gap of its circle, with a padlock beside it if it is locked.
// The letter of a turning ring steps aside, so that the dots do not run over it.
func (v Rings) drawName(sc *scene.Scene, f cube.Frame, look *Look, index int, light scene.Colour) {
	const ( // of the letter's size
		gapRadius     = 0.95
		lockDistance  = 1.35
		lockGapRadius = 0.7
		lockSize      = 0.8
	)
	theme := look.Theme
	size := min(max(minNameSize, nameSize*v.unit), maxNameSize*v.unit)
	centre, radius := v.circle(index)
	bearing := nameBearings[ringAt(index).Axis]

	at := centre.Add(scene.Polar(radius, bearing))
	aside := 0.0
	if turnsRing(f.Move, index) {
		aside = smooth(underWay(f))
	}
	sc.Disc(at, gapRadius*size, theme.Panel.Fade(1-aside)).Target = scene.Target{Name: RingTarget, Index: index}
	at = centre.Add(scene.Polar(radius-nameStep*v.unit*aside, bearing))
	ink := theme.Soft.Mix(light.Opaque(), light.Opacity())
	sc.Text(RingTurn(index).String(), at, scene.Centre, scene.Font{Size: size, Weight: scene.Medium}, ink)
	if look.Locked[index] {
		beside := centre.Add(scene.Polar(radius, bearing+lockDistance*size/radius))
		sc.Disc(beside, lockGapRadius*size, theme.Panel)
		Padlock(sc, beside, lockSize*size, theme.Soft)
	}
}

// drawRingHint shows the way that Look.Hint would turn a ring.
func (v Rings) drawRingHint(sc *scene.Scene, look *Look, index int) {
	const fromName = 0.3 // in radians
	centre, radius := v.circle(index)
	sense := math.Copysign(1, float64(look.Hint.Quarters()))
	length := ringHintLength * v.unit
	for _, offset := range [2]float64{-fromName, fromName} {
		out := scene.Polar(1, nameBearings[ringAt(index).Axis]+offset)
		along := out.Perp().Mul(sense)
		tip := centre.Add(out.Mul(radius)).Add(along.Mul(length / 2))
		drawArrowhead(sc, tip, along, length, look.Theme.Text)
	}
}
