// Package view draws a cube.Frame as the net, the nine rings or a 3D cube. A
// view is only a place on the page and holds no position, so the three cannot
// disagree.
package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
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
	// follow returns the angle, in quarter turns, to which the drag has brought its layer.
	follow(d *Drag, pointer scene.Point) float64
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

// A Look is everything about a picture other than the position.
type Look struct {
	Theme *style.Theme
	Fill  [cube.NumStickers]scene.Colour // by the sticker's home
	Marks [cube.NumStickers]Mark         // by the sticker's home
	// Rings gives a colour to those rings, by RingIndex, that are lit.
	Rings           [9]scene.Colour
	Locked          [9]bool // rings whose quarter turns are not allowed
	Numbers, Trails bool
	Cycles          []Cycle
	CyclesOf        cube.Move // if set, the arrows are this move's, and travel with it
	Hint            cube.Move // what a click would do
	Arrow           cube.Move // a move to copy, drawn large on the 3D cube
	Catchable       bool      // stickers in motion are targets too
}

// A Cycle is drawn as arrows from each of its places to the next.
type Cycle struct {
	Places []cube.Sticker
	Colour scene.Colour
}

// A Mark singles a sticker out.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Mate          // on the same piece as a lit sticker
	Lit
	Pinned
	Deduced // painted by inference
	Wrong
)

// NewLook returns a plain look in which the stickers of face f have colours[f].
func NewLook(theme *style.Theme, colours style.Palette) Look {
	look := Look{Theme: theme}
	for home := range cube.NumStickers {
		look.Fill[home] = colours[home.Face()]
	}
	return look
}

// RingIndex numbers the nine rings.
func RingIndex(axis cube.Axis, layer int) int { return 3*int(axis) + layer + 1 }

// RingTurn returns the move that turns a ring the way its letter does.
func RingTurn(index int) cube.Move {
	m := cube.LayerTurn(cube.Axis(index/3), index%3-1, index%3-1, 1)
	return m.Times(m.Turns())
}

// split takes the whole quarter turns out of a carried sticker's journey. It is
// then at from, a fraction t of the way through the clockwise move quarter.
func split(place cube.Sticker, m cube.Move, progress float64) (from cube.Sticker, quarter cube.Move, t float64) {
	axis, lo, hi := m.Layers()
	quarter = cube.LayerTurn(axis, lo, hi, 1)
	angle := float64(m.Quarters()) * progress
	whole := math.Floor(angle)
	return quarter.Times(int(whole)).To(place), quarter, angle - whole
}

// Nearest returns the place at which the sticker from place would settle if the
// move under way stopped now.
func Nearest(place cube.Sticker, f cube.Frame) cube.Sticker {
	axis, lo, hi := f.Move.Layers()
	return cube.LayerTurn(axis, lo, hi, int(math.Round(f.Angle()))).To(place)
}

// smooth rises gently from 0 to 1 as t does, and is level outside that range.
func smooth(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
