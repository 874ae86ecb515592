package view

import (
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// topCorners are the corners of U, clockwise from the top left one as in square.
var topCorners = [4]cube.Sticker{cube.U.Sticker(1), cube.U.Sticker(3), cube.U.Sticker(9), cube.U.Sticker(7)}

// DrawSquare draws the top face as a plain square with four numbered corners,
// over a faint copy of where they belong. A click on it is a click on U.
func DrawSquare(sc *scene.Scene, r scene.Rect, f cube.Frame, look *Look) {
	const ( // of the square's side
		room         = 1.6 // for it to turn in
		cornerRadius = 0.06
		placeSpread  = 1.14 // between the numbers of the places
		discSpread   = 0.66
		discRadius   = 0.125
	)
	const (
		outlineWidth = 1.5
		// How many numbers, on a disc and on a place, would be as high as the square.
		discNumbers, placeNumbers = 7, 14
	)
	side := min(r.W, r.H) / room
	angle := 0.0
	if f.Move.Carries(topCorners[0]) {
		angle = f.Angle() * quarterTurn
	}
	sc.Quad(square(r.Centre(), side, 0), cornerRadius*side, look.Theme.Ring).Outline(outlineWidth)
	face := sc.Quad(square(r.Centre(), side, angle), cornerRadius*side, look.Theme.ControlHot)
	face.Target = scene.Target{Name: NetTarget, Index: int(algebra.CentreOf(cube.U))}

	places := square(r.Centre(), placeSpread*side, 0)
	discs := square(r.Centre(), discSpread*side, angle)
	discFont := scene.Font{Size: side / discNumbers, Weight: scene.Bold}
	for i, place := range topCorners {
		sc.Label(strconv.Itoa(i+1), places[i], scene.Font{Size: side / placeNumbers}, look.Theme.Soft)
		if home := slices.Index(topCorners[:], f.State.At(place)); home >= 0 {
			number := home + 1
			colour := style.Standard[number]
			if look.Pointed != 0 && !look.Pointed.Has(place) {
				colour = colour.Mix(look.Theme.ControlHot, deepestFade)
			}
			sc.Disc(discs[i], discRadius*side, colour)
			sc.Label(strconv.Itoa(number), discs[i], discFont, style.Ink(colour))
		}
	}
}
