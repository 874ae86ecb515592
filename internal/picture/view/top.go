package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// DrawTop draws the top layer from above, with its side stickers as a rim.
func DrawTop(sc *scene.Scene, r scene.Rect, s cube.State, look *Look) {
	cell := min(r.W, r.H) / 3.9
	for place := range cube.NumStickers {
		if layers := layersOf(place); layers[cube.Y] == 1 {
			out := layersOf(place.Face().Sticker(5))
			at := r.Centre().Add(scene.Pt(layers[cube.X]+0.74*out[cube.X], layers[cube.Z]+0.74*out[cube.Z]).Mul(cell))
			w, h := 0.88-0.58*out[cube.X]*out[cube.X], 0.88-0.58*out[cube.Z]*out[cube.Z]
			sc.Box(scene.Around(at, w*cell+1.6, h*cell+1.6), 0.16*cell, look.Theme.Edge)
			sc.Box(scene.Around(at, w*cell, h*cell), 0.13*cell, look.Fill[s.At(place)])
		}
	}
}

// DrawTopArrows adds to DrawTop where an effect sends the pieces of the top
// layer, leaving out any turn of the whole layer that it ends with.
func DrawTopArrows(sc *scene.Scene, r scene.Rect, effect cube.State, look *Look) {
	cell, best := min(r.W, r.H)/3.9, effect
	moved := func(s cube.State) (n int) {
		for place := range cube.NumStickers {
			if s.At(place) != place {
				n++
			}
		}
		return n
	}
	for turns := range 4 {
		if s := effect.Apply(cube.U.Turn(turns)); moved(s) < moved(best) {
			best = s
		}
	}
	at := func(place cube.Sticker) scene.Point {
		return r.Centre().Add(scene.Pt(layersOf(place)[cube.X], layersOf(place)[cube.Z]).Mul(cell))
	}
	for to := range cube.R.Sticker(1) {
		if from := best.At(to); from != to {
			along := at(to).Sub(at(from)).Unit()
			sc.Line(at(from).Add(along.Mul(0.3*cell)), at(to).Sub(along.Mul(0.3*cell)), 0.09*cell, look.Theme.Plastic)
			arrowhead(sc, at(to), along, 0.42*cell, look.Theme.Plastic)
		}
	}
}

// Padlock draws a lock about size high.
func Padlock(sc *scene.Scene, at scene.Point, size float64, c scene.Colour) {
	sc.Box(scene.Around(at.Sub(scene.Pt(0, 0.1*size)), 0.46*size, 0.72*size), 0.23*size, c).Outline(0.14 * size)
	sc.Box(scene.Around(at.Add(scene.Pt(0, 0.22*size)), 0.82*size, 0.58*size), 0.12*size, c)
}
