package view

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
)

// The pocket cube, 2×2×2, is a cube's corners grown until they meet. Its rings are those of the six faces.

// pocketGrowth is the width of its pieces, in those of the larger cube.
const pocketGrowth = 1.5

// omits reports whether a place is left out of the picture.
func (l *Look) omits(place cube.Sticker) bool {
	return l.Pocket && algebra.KindOf(place) != algebra.Corner
}

func (l *Look) omitsRing(index int) bool { return l.Pocket && ringAt(index).Layer == 0 }

// facetOf is stickerFacet for either cube.
func (l *Look) facetOf(place cube.Sticker, f cube.Frame) facet {
	p := stickerFacet(place, f)
	if l.Pocket {
		onFace := p.centre.plus(p.out, -halfCube)
		p.centre = p.centre.plus(onFace, pocketGrowth/2-1)
		p.right = vec{}.plus(p.right, pocketGrowth)
		p.down = vec{}.plus(p.down, pocketGrowth)
	}
	return p
}

// extent returns where a slab begins and ends along its axis, on either cube.
func (l *Look) extent(s slab) (from, to float64) {
	from, to = float64(s.lo)-0.5, float64(s.hi)+0.5
	if l.Pocket && s.lo > -1 {
		from = 0
	}
	if l.Pocket && s.hi < 1 {
		to = 0
	}
	return from, to
}
