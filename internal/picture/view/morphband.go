package view

import (
	"cmp"
	"slices"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

const (
	stickersInBand = 12
	offBandDimming = 0.72
	threadWidth    = 0.018 // in the units of Rings
	minThreadWidth = 2.5
	threadReach    = 2.6 // in pieces; it fades over the last one
)

func (v Morph) onBand(place cube.Sticker) bool {
	ring := ringAt(v.Band)
	return place.Layers()[ring.Axis] == ring.Layer && !onEndFace(place, ring.Axis)
}

func (v Morph) dimOffBand(f cube.Frame, look *Look) {
	if v.Band < 0 {
		return
	}
	for place := range cube.NumStickers {
		if !v.onBand(Nearest(place, f)) {
			home := f.State.At(place)
			look.Fill[home] = look.Fill[home].Mix(look.Theme.Control, offBandDimming)
		}
	}
}

// bearing returns the direction of a place's dot from the centre of the band's ring.
func (v Morph) bearing(place cube.Sticker) float64 {
	centre, _ := v.rings.circle(v.Band)
	return v.rings.restingAt(place).Sub(centre).Angle()
}

// drawThread joins the band's stickers in order. Where the net has cut the band
// the thread is missing, and it closes up as the band becomes a ring.
func (v Morph) drawThread(sc *scene.Scene, look *Look) {
	if v.Band < 0 {
		return
	}
	band := make([]cube.Sticker, 0, stickersInBand)
	for place := range cube.NumStickers {
		if v.onBand(place) {
			band = append(band, place)
		}
	}
	slices.SortFunc(band, func(a, b cube.Sticker) int { return cmp.Compare(v.bearing(a), v.bearing(b)) })
	for i, place := range band {
		v.drawStitch(sc, look, place, band[(i+1)%len(band)])
	}
}

// drawStitch joins two neighbours by a line that bends into the arc between their dots.
func (v Morph) drawStitch(sc *scene.Scene, look *Look, place, next cube.Sticker) {
	from := v.unfolded(place)
	to := v.unfolded(next)
	gap := from.centre.minus(to.centre).length()
	strength := max(min(threadReach-gap, 1), v.rounded)
	if v.projection.facing(from) <= 0 || v.projection.facing(to) <= 0 || strength <= 0 {
		return
	}
	centre, radius := v.rings.circle(v.Band)
	start := v.bearing(place)
	arc := clockwise(v.bearing(next) - start)
	path := trace(func(t float64) scene.Point {
		onLine := v.projection.toPage(from.centre).Lerp(v.projection.toPage(to.centre), t)
		onRing := centre.Add(scene.Polar(radius, start+t*arc))
		return onLine.Lerp(onRing, v.rounded)
	})
	colour := look.Theme.Panel.Mix(look.Theme.Accent, strength)
	drawPolyline(sc, path[:], max(minThreadWidth, threadWidth*v.rings.unit), colour)
}
