package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

const (
	trailPieces   = 14
	trailLength   = 1.1 // a quarter of this is its length in mid-turn, in quarter turns
	trailOpacity  = 0.5 // at the sticker
	pinnedOpacity = 0.9
	trailTipWidth = 0.35 // of its width at the sticker

	minTrailStep = 0.2
	maxTrailStep = 4 // of its width; a longer step has wrapped round the net
)

// drawTrail draws a comet's tail behind a moving sticker, whose path is given. It grows
// from nothing and shrinks to nothing, so it never appears or vanishes at once.
func (l *Look) drawTrail(
	sc *scene.Scene, f cube.Frame, place cube.Sticker, width float64, path func(progress float64) scene.Point,
) {
	home := f.State.At(place)
	pinned := l.Marks[home] == Pinned
	if !f.Move.Carries(place) || !l.Trails && !pinned {
		return
	}
	done := f.Progress - math.Floor(f.Progress)
	length := trailLength * done * (1 - done) / math.Abs(float64(f.Move.Turns()))
	opacity := trailOpacity * (1 - max(l.spots[home].strength, l.spots[home].fade)) // the light says enough
	if pinned {
		length = min(2*length, done)
		opacity = pinnedOpacity
	}
	if opacity <= 0 {
		return
	}
	var spine [trailPieces + 1]scene.Point // from the tip to the sticker
	for i := range spine {
		spine[i] = path(f.Progress - length*(1-float64(i)/trailPieces))
	}
	halfWidth := func(i int) scene.Point {
		along := spine[min(i+1, trailPieces)].Sub(spine[max(i-1, 0)])
		taper := trailTipWidth + (1-trailTipWidth)*float64(i)/trailPieces
		return along.Unit().Perp().Mul(width / 2 * taper)
	}
	for i := range trailPieces {
		from, to := spine[i], spine[i+1]
		if step := to.Sub(from).Len(); step > minTrailStep && step < maxTrailStep*width {
			fromSide, toSide := halfWidth(i), halfWidth(i+1)
			corners := [4]scene.Point{from.Sub(fromSide), to.Sub(toSide), to.Add(toSide), from.Add(fromSide)}
			sc.Quad(corners, 0, l.Fill[home].Fade(opacity*(float64(i)+0.5)/trailPieces))
		}
	}
}
