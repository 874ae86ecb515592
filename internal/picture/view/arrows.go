package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// The shape of an arrow.
const (
	headLength    = 3.6  // of the shaft's width
	headHalfWidth = 0.52 // of the head's length
	shaftStop     = 0.9  // of the head's length back from the tip, so that the shaft ends just inside the head
	borderWidth   = 0.6  // of the shaft's width
	minBorder     = 0.3
	minArrowWidth = 1.3

	// What a border adds, in its own widths.
	borderOnShaft = 1.4
	borderOnTip   = 1.6
	borderOnHead  = 2.4
)

// drawArrow draws a path with a head, and a border so that it can be seen on any sticker. It changes the path.
func (l *Look) drawArrow(sc *scene.Scene, c []scene.Point, width float64, colour scene.Colour) {
	tip := c[len(c)-1]
	head := headLength * width
	beforeHead := len(c) - 2
	for beforeHead > 0 && tip.Sub(c[beforeHead]).Len() < head {
		beforeHead--
	}
	along := tip.Sub(c[beforeHead]).Unit()
	c[beforeHead+1] = tip.Sub(along.Mul(shaftStop * head))
	shaft := c[:beforeHead+2]

	draw := func(border float64, colour scene.Colour) {
		drawPolyline(sc, shaft, width+borderOnShaft*border, colour)
		drawArrowhead(sc, tip.Add(along.Mul(borderOnTip*border)), along, head+borderOnHead*border, colour)
	}
	draw(borderWidth*width+minBorder, l.arrowBorder(colour))
	draw(0, colour)
}

// arrowBorder returns a colour that contrasts with an arrow's.
func (l *Look) arrowBorder(colour scene.Colour) scene.Colour {
	const lightPanel, paleArrow = 0.5, 0.7 // brightnesses
	if l.Theme.Panel.Brightness() > lightPanel && colour.Brightness() < paleArrow {
		return l.Theme.Panel
	}
	return style.Ink(colour)
}

func drawArrowhead(sc *scene.Scene, tip, along scene.Point, length float64, c scene.Colour) {
	base := tip.Sub(along.Mul(length))
	wing := along.Perp().Mul(headHalfWidth * length)
	sc.Triangle(tip, base.Add(wing), base.Sub(wing), c)
}

// hintedFace returns the face that Look.Hint turns, if it turns just one.
func (l *Look) hintedFace() (cube.Face, bool) {
	_, lo, hi := l.Hint.Layers()
	return l.Hint.Face(), lo == hi && lo != 0
}

// drawHintArrow draws most of a unit circle, open at the bottom, in the sense of
// Look.Hint. The view maps the face's own plane (right, down) to the page.
func (l *Look) drawHintArrow(sc *scene.Scene, onFace func(scene.Point) scene.Point, width float64) {
	const (
		top = -quarterTurn
		arc = 1.5 // in half turns
	)
	sense := math.Copysign(1, float64(l.Hint.Turns()))
	path := trace(func(t float64) scene.Point {
		return onFace(scene.Polar(1, top+sense*(t*arc-arc/2)*math.Pi))
	})
	l.drawArrow(sc, path[:], width, scene.RGB(0xffffff))
}
