package view

import (
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
)

// A Ladder draws permutations made one after another. Each place is a column, and
// a strand follows each card or sticker down from row to row.
type Ladder struct {
	Places   []int // from left to right; the rungs move nothing else
	Rungs    []loops.Perm
	Names    []string // of the rungs
	At       float64  // how many of them have been made
	Target   string   // the name of the targets at the top, which are indexed by place
	Followed int      // the strand that is lit, by its start; negative for all
}

// Draw draws the ladder in r.
func (v Ladder) Draw(sc *scene.Scene, r scene.Rect, look *Look) {
	const widestColumn, tallestRung, tokenShare, nameSize, nameGap = 90, 190, 0.44, 15, 12
	font := scene.Font{Size: nameSize, Weight: scene.Bold}
	namesWidth := 0.0
	for _, name := range v.Names {
		namesWidth = max(namesWidth, font.Width(name)+nameGap)
	}
	column := min((r.W-namesWidth)/float64(len(v.Places)), widestColumn)
	token := min(tokenShare*column, largestToken)
	rung := min((r.H-6*token)/float64(len(v.Rungs)), tallestRung)
	r = scene.Around(r.Centre(), namesWidth+column*float64(len(v.Places)), rung*float64(len(v.Rungs)))
	names := r.CutLeft(namesWidth, 0)
	font.Size = min(font.Size, rung)
	for i, name := range v.Names {
		at := scene.Pt(names.Right()-nameGap, r.Y+(float64(i)+0.5)*rung)
		sc.Text(name, at, scene.Right, font, look.Theme.Accent)
	}
	g := ladderGrid{v, scene.Pt(r.X+column/2, r.Y), column, rung}
	g.drawPlaces(sc, token, look)
	for _, lit := range [2]bool{false, true} {
		for _, start := range v.Places {
			if v.isLit(start, look) == lit {
				g.drawStrand(sc, start, token, look)
			}
		}
	}
}

func (v Ladder) isLit(start int, look *Look) bool {
	if look.Pointed != 0 {
		return look.Pointed.Has(cube.Sticker(start))
	}
	return v.Followed < 0 || v.Followed == start
}

// A ladderGrid is a ladder as it lies on the page.
type ladderGrid struct {
	Ladder
	origin       scene.Point
	column, rung float64
}

func (g ladderGrid) point(place, row int) scene.Point {
	return g.origin.Add(scene.Pt(float64(slices.Index(g.Places, place))*g.column, float64(row)*g.rung))
}

func (g ladderGrid) drawPlaces(sc *scene.Scene, token float64, look *Look) {
	const labelShare, distance = 0.95, 2 // of a token's radius
	last := len(g.Rungs)
	for row := range last + 1 {
		sc.Line(g.point(g.Places[0], row), g.point(g.Places[len(g.Places)-1], row), 1, look.Theme.Line)
	}
	size := min(labelShare*token, maxWheelLabelSize+3)
	away := scene.Pt(0, distance*token)
	for _, place := range g.Places {
		name := g.Rungs[0].Name(place)
		placeLabel(sc, g.point(place, 0).Sub(away), size, name, look.Theme.Soft)
		placeLabel(sc, g.point(place, last).Add(away), size, name, look.Theme.Soft)
		top := g.point(place, 0)
		strip := scene.Rect{X: top.X - g.column/2, Y: top.Y - 3*token, W: g.column, H: 4 * token}
		sc.Box(strip, 0, scene.Colour{}).Target = scene.Target{Name: g.Target, Index: place}
	}
}

// drawStrand draws the way of one token as far as it has come.
func (g ladderGrid) drawStrand(sc *scene.Scene, start int, token float64, look *Look) {
	const litWidth, dimWidth = 3, 1.2
	lit := g.isLit(start, look)
	width, colour := dimWidth, look.Theme.Ring
	if lit {
		width = litWidth
		colour = look.Theme.Cycle(slices.Index(g.Places, start))
	}
	place, end := start, g.point(start, 0)
	for row := 0; float64(row) < g.At; row++ {
		from := g.point(place, row)
		place = g.Rungs[row].To(place)
		to := g.point(place, row+1)
		done := math.Min(g.At-float64(row), 1)
		path := trace(func(t float64) scene.Point {
			return scene.Pt(from.Lerp(to, smooth(t*done)).X, from.Lerp(to, t*done).Y)
		})
		drawPolyline(sc, path[:], width, colour)
		sc.Disc(from, 1.5*width, colour)
		end = path[len(path)-1]
	}
	look.drawToken(sc, tokenAt{end, token, !lit}, g.Rungs[0], start)
}
