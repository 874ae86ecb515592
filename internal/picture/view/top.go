package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// The sizes in the picture of the top layer, in cells.
const (
	topWidth        = 3.9 // with the rim
	topStickerSide  = 0.88
	rimThickness    = 0.3
	rimDistance     = 0.74 // from the middle of its piece
	topCornerRadius = 0.13
	topEdgeRadius   = 0.16
	topArrowGap     = 0.3 // between a piece's middle and the shaft
	topArrowWidth   = 0.09
	topArrowHead    = 0.42
)

// topEdges is what the edges on both sides add to a sticker, in the scene's units.
const topEdges = 1.6

func topCell(r scene.Rect) float64 { return min(r.W, r.H) / topWidth }

// fromAbove returns where a point is as seen from above U, with F at the bottom.
func fromAbove(p vec) scene.Point { return scene.Pt(p[cube.X], p[cube.Z]) }

// DrawTop draws the top layer from above, with its side stickers as a rim.
func DrawTop(sc *scene.Scene, r scene.Rect, s cube.State, look *Look) {
	const thinning = topStickerSide - rimThickness
	cell := topCell(r)
	for place := range cube.NumStickers {
		if place.Layers()[cube.Y] != 1 {
			continue
		}
		out := fromAbove(restingFacets[place].out) // zero on U itself
		at := r.Centre().Add(fromAbove(pieceCentre(place)).Add(out.Mul(rimDistance)).Mul(cell))
		width := (topStickerSide - thinning*math.Abs(out.X)) * cell
		height := (topStickerSide - thinning*math.Abs(out.Y)) * cell
		sc.Box(scene.Around(at, width+topEdges, height+topEdges), topEdgeRadius*cell, look.Theme.Edge)
		sc.Box(scene.Around(at, width, height), topCornerRadius*cell, look.Fill[s.At(place)])
	}
}

// DrawTopArrows adds to DrawTop where an effect sends the pieces of the top
// layer, leaving out any turn of the whole layer that it ends with.
func DrawTopArrows(sc *scene.Scene, r scene.Rect, effect cube.State, look *Look) {
	cell := topCell(r)
	toPage := func(place cube.Sticker) scene.Point { return r.Centre().Add(fromAbove(pieceCentre(place)).Mul(cell)) }
	effect = withTopAligned(effect)
	for place := cube.U.Sticker(1); place.Face() == cube.U; place++ {
		home := effect.At(place)
		if home == place {
			continue
		}
		from, to := toPage(home), toPage(place)
		along := to.Sub(from).Unit()
		gap := along.Mul(topArrowGap * cell)
		sc.Line(from.Add(gap), to.Sub(gap), topArrowWidth*cell, look.Theme.Plastic)
		drawArrowhead(sc, to, along, topArrowHead*cell, look.Theme.Plastic)
	}
}

// withTopAligned follows an effect by whichever turn of U leaves the fewest stickers away from home.
func withTopAligned(effect cube.State) cube.State {
	best := effect
	for turns := range 4 {
		if turned := effect.Apply(cube.U.Turn(turns)); countMoved(turned) < countMoved(best) {
			best = turned
		}
	}
	return best
}

func countMoved(s cube.State) (moved int) {
	for place := range cube.NumStickers {
		if s.At(place) != place {
			moved++
		}
	}
	return moved
}
