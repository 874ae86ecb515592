package view

import (
	"math"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// DrawSquare draws the top face as a plain square with four numbered corners,
// over a faint copy of where they belong. A click on it is a click on U.
func DrawSquare(sc *scene.Scene, r scene.Rect, f cube.Frame, look *Look) {
	side, angle := min(r.W, r.H)/1.6, 0.0
	if f.Move.Carries(cube.U.Sticker(1)) {
		angle = f.Angle() * math.Pi / 2
	}
	sc.Quad(square(r.Centre(), side, 0), 0.06*side, look.Theme.Ring).Outline(1.5)
	sc.Quad(square(r.Centre(), side, angle), 0.06*side, look.Theme.ControlHot).Target = scene.Target{Name: NetTarget, Index: int(cube.U.Sticker(5))}
	corners := [4]cube.Sticker{cube.U.Sticker(1), cube.U.Sticker(3), cube.U.Sticker(9), cube.U.Sticker(7)}
	font := scene.Font{Size: side / 7, Weight: scene.Bold}
	for i, place := range corners {
		sc.Label(strconv.Itoa(i+1), square(r.Centre(), 1.14*side, 0)[i], scene.Font{Size: side / 14}, look.Theme.Soft)
		for n, home := range corners {
			if at := square(r.Centre(), 0.66*side, angle)[i]; f.State.At(place) == home {
				sc.Disc(at, 0.125*side, style.Standard[n+1])
				sc.Label(strconv.Itoa(n+1), at, font, style.Ink(style.Standard[n+1]))
			}
		}
	}
}
