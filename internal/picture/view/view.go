// Package view draws a cube.Frame as the net, the nine rings or a 3D cube. A
// view is only a place on the page and holds no position, so the three cannot
// disagree.
//
// Each view has a unit of its own, such as the width of a cell of the net, and
// gives its sizes as fractions of that. Those called "min" are in the scene's
// units, and keep lines visible in a small view. Kinds lists the views.
package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// A View is one way of laying the 54 stickers on the page.
type View interface {
	// Draw adds the picture to sc. Each resting place is a target with the
	// view's name and the place as its index; see also Look.Catchable.
	Draw(sc *scene.Scene, f cube.Frame, look *Look)
	// Locate returns the middle of the sticker that was at place when the move
	// has made the given progress, and whether it can be seen.
	Locate(place cube.Sticker, m cube.Move, progress float64) (at scene.Point, shown bool)
	// axisFor returns the axis of the layer that a pull on the place turns.
	axisFor(place cube.Sticker, pull scene.Point) cube.Axis
	// dragAngle returns the angle, in quarter turns, to which the drag has brought its layer.
	dragAngle(d *Drag, pointer scene.Point) float64
}

// The names of the views' targets.
const (
	CubeTarget  = "cube"
	NetTarget   = "net"
	RingsTarget = "rings"
	RingTarget  = "ring" // a ring's name, indexed by RingIndex
)

// Moving is added to the index of a sticker's target while it is between places.
const Moving = int(cube.NumStickers)
