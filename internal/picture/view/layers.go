package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/rings"
)

const numRings = 9

// quarterTurn is in radians.
const quarterTurn = math.Pi / 2

// RingIndex numbers the nine rings.
func RingIndex(axis cube.Axis, layer int) int { return 3*int(axis) + layer + 1 }

// ringAt is the inverse of RingIndex.
func ringAt(index int) rings.Ring { return rings.Ring{Axis: cube.Axis(index / 3), Layer: index%3 - 1} }

// RingTurn returns the move that turns a ring the way its letter does.
func RingTurn(index int) cube.Move {
	ring := ringAt(index)
	m := cube.LayerTurn(ring.Axis, ring.Layer, ring.Layer, 1)
	return m.Times(m.Turns())
}

func turnsRing(m cube.Move, index int) bool {
	axis, lo, hi := m.Layers()
	return RingIndex(axis, lo) <= index && index <= RingIndex(axis, hi)
}

// layerTurnThrough returns the clockwise quarter turn of the one layer that holds a place.
func layerTurnThrough(place cube.Sticker, axis cube.Axis) cube.Move {
	layer := place.Layers()[axis]
	return cube.LayerTurn(axis, layer, layer, 1)
}

// onEndFace reports whether the place is on one of the two faces that the axis
// pierces. A turn about the axis keeps it in that face, and it is on no ring of the axis.
func onEndFace(place cube.Sticker, axis cube.Axis) bool {
	normal, _ := place.Face().Layer()
	return normal == axis
}

// offsetInFace returns how many cells a place is to the right of and below its face's centre.
func offsetInFace(place cube.Sticker) scene.Point {
	column, row := place%3, place%9/3
	return scene.Pt(float64(column)-1, float64(row)-1)
}

// The neighbours of a face's centre, as the face lies in the net.
func rightOfCentre(f cube.Face) cube.Sticker { return f.Sticker(6) }
func belowCentre(f cube.Face) cube.Sticker   { return f.Sticker(8) }

// quarterUnderWay takes the whole quarter turns out of a carried sticker's journey.
// It has then left from, and is a fraction t of the way through the clockwise move quarter.
func quarterUnderWay(
	place cube.Sticker, m cube.Move, progress float64,
) (from cube.Sticker, quarter cube.Move, t float64) {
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
