package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/rings"
)

// negligible is a length or an angle that is only rounding.
const negligible = 1e-9

// A Drag is a layer held by one of its stickers.
type Drag struct {
	Quarter cube.Move // the layer, turned clockwise as seen from R, U or F
	Angle   float64   // in quarter turns of Quarter
	view    View
	place   cube.Sticker
	from    scene.Point // where the pointer was pressed
	last    scene.Point
}

// Grab starts a drag of the sticker at place, by the way the pointer has gone.
func Grab(v View, place cube.Sticker, from, to scene.Point) *Drag {
	axis := v.axisFor(place, to.Sub(from))
	d := &Drag{Quarter: layerTurnThrough(place, axis), view: v, place: place, from: from, last: from}
	d.MoveTo(to)
	return d
}

// closestAxis picks, of the two bands through the place, the one whose direction
// on the page is more nearly along the pull.
func closestAxis(place cube.Sticker, pull scene.Point, direction func(cube.Axis) scene.Point) cube.Axis {
	agreement := func(ring rings.Ring) float64 { return math.Abs(direction(ring.Axis).Unit().Dot(pull)) }
	through := rings.Through(place)
	if agreement(through[0]) >= agreement(through[1]) {
		return through[0].Axis
	}
	return through[1].Axis
}

// MoveTo turns the layer to keep the sticker under the pointer.
func (d *Drag) MoveTo(pointer scene.Point) {
	d.Angle = d.view.dragAngle(d, pointer)
	d.last = pointer
}

// stepsAlong returns how far the pointer has gone in units of step.
func (d *Drag) stepsAlong(pointer, step scene.Point) float64 {
	return pointer.Sub(d.from).Dot(step) / max(step.Dot(step), negligible)
}
