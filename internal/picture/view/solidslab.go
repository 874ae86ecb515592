package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// A slab is the layers from lo to hi along an axis, which move as one. It is empty if lo > hi.
type slab struct {
	axis    cube.Axis
	lo, hi  int
	turning bool
}

// How the stickers are lit: from behind the camera, and from above and to the left of it.
const (
	lightFromAbove = 0.8
	lightFromLeft  = 0.35
	deepestShade   = 0.14 // the part of the plastic's colour in a sticker that faces away from the light
)

// drawSlabs draws the cube as up to three convex slabs along the turn's axis.
// Drawing the farthest first is exact, which sorting stickers by depth is not.
func (v Solid) drawSlabs(sc *scene.Scene, f cube.Frame, look *Look) {
	axis, lo, hi := f.Move.Layers()
	if lo > hi { // no move
		v.drawSlab(sc, f, look, slab{axis: axis, lo: -1, hi: 1})
		return
	}
	below := slab{axis: axis, lo: -1, hi: lo - 1}
	turning := slab{axis: axis, lo: lo, hi: hi, turning: true}
	above := slab{axis: axis, lo: hi + 1, hi: 1}

	farthestFirst := [3]slab{below, above, turning}
	switch eye := eyeDistance * v.back[axis]; {
	case eye > float64(hi)+0.5:
		farthestFirst = [3]slab{below, turning, above}
	case eye < float64(lo)-0.5:
		farthestFirst = [3]slab{above, turning, below}
	}
	for _, s := range farthestFirst {
		if s.lo <= s.hi {
			v.drawSlab(sc, f, look, s)
		}
	}
}

func (v Solid) drawSlab(sc *scene.Scene, f cube.Frame, look *Look, s slab) {
	v.drawPlastic(sc, f, look, s)
	toLight := v.back.plus(v.up, lightFromAbove).plus(v.right, -lightFromLeft)
	for place := range cube.NumStickers {
		if layer := place.Layers()[s.axis]; layer < s.lo || layer > s.hi || look.omits(place) {
			continue
		}
		p := look.facetOf(place, f)
		facing := v.facing(p)
		if facing <= minStickerFacing {
			continue
		}
		light := min(max(p.out.dot(toLight), 0), 1)
		on := surface{
			target: CubeTarget,
			ground: look.Theme.Plastic,
			rim:    solidRimWidth * v.unit * math.Sqrt(facing) * min(labelGrowth*facing, 1),
			shade:  deepestShade * (1 - light),
		}
		t := v.tile(p, solidStickerSide)
		look.drawSticker(sc, on, t, f, place)
		look.outlineIfRingLit(sc, t, f, place, solidOutlineWidth*v.unit)
	}
}

// drawPlastic draws those sides of a slab that can be seen.
func (v Solid) drawPlastic(sc *scene.Scene, f cube.Frame, look *Look, s slab) {
	const seamWidth = 0.05 // in pieces: an outline overlaps the next side, so that no seam shows between them
	var middle vec
	from, to := look.extent(s)
	if from == to {
		return
	}
	middle[s.axis] = (from + to) / 2
	size := vec{3, 3, 3}
	size[s.axis] = to - from
	for _, face := range algebra.Faces {
		out, right, down := axesOf(face)
		side := facet{middle.plus(out.stretched(size), 0.5), out, right.stretched(size), down.stretched(size)}
		if s.turning {
			side = side.carried(f)
		}
		if v.facing(side) > 0 {
			corners := v.tile(side, 1).corners
			sc.Quad(corners, 0, look.Theme.Plastic)
			for i, corner := range corners {
				sc.Line(corner, corners[(i+1)%4], seamWidth*v.unit, look.Theme.Plastic)
			}
		}
	}
}
