package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/rings"
)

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
	layer := place.Layers()[axis]
	d := &Drag{Quarter: cube.LayerTurn(axis, layer, layer, 1), view: v, place: place, from: from, last: from}
	d.MoveTo(to)
	return d
}

// closestAxis picks, of the two bands through the place, the one that runs more
// nearly along the pull.
func closestAxis(place cube.Sticker, pull scene.Point, course func(cube.Axis) scene.Point) cube.Axis {
	through := rings.Through(place)
	a, b := through[0].Axis, through[1].Axis
	if math.Abs(course(a).Unit().Dot(pull)) >= math.Abs(course(b).Unit().Dot(pull)) {
		return a
	}
	return b
}

// MoveTo turns the layer to keep the sticker under the pointer.
func (d *Drag) MoveTo(pointer scene.Point) {
	d.Angle = d.view.follow(d, pointer)
	d.last = pointer
}

// along returns how far the pointer has gone in units of step.
func (d *Drag) along(pointer, step scene.Point) float64 {
	return pointer.Sub(d.from).Dot(step) / max(step.Dot(step), 1e-9)
}

// swept returns the angle, clockwise, between two points as seen from a centre.
func swept(centre, from, to scene.Point) float64 {
	a, b := from.Sub(centre), to.Sub(centre)
	return math.Atan2(a.Cross(b), a.Dot(b))
}
