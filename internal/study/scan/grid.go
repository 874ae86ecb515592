package scan

import "math"

// A Point is in a photograph's pixels.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) mul(k float64) Point   { return Point{k * p.X, k * p.Y} }
func (p Point) length() float64       { return math.Hypot(p.X, p.Y) }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// A Grid is the corners of a face, clockwise.
type Grid [4]Point

// gridAbout returns the grid with a centre, and with steps from cell to cell.
func gridAbout(centre, across, down Point) Grid {
	if across.cross(down) < 0 {
		across, down = down, across
	}
	falling := across.add(down).mul(PerRow / 2.0)
	rising := across.sub(down).mul(PerRow / 2.0)
	return Grid{centre.sub(falling), centre.add(rising), centre.add(falling), centre.sub(rising)}
}

// middle returns a square in the middle of a photograph, for the user to drag into place.
func (p Photo) middle() Grid {
	size := Point{float64(p.Rect.Dx()), float64(p.Rect.Dy())}
	step := min(size.X, size.Y) / (2 * PerRow)
	return gridAbout(size.mul(0.5), Point{step, 0}, Point{0, step})
}

// IsConvex reports whether the corners could be those of a square, seen from its front.
func (g Grid) IsConvex() bool {
	for i := range g {
		if g.side(i).cross(g.side(i+1)) <= 0 {
			return false
		}
	}
	return true
}

func (g Grid) side(i int) Point { return g[(i+1)%len(g)].sub(g[i%len(g)]) }

// Pitch returns the mean distance from one cell to the next.
func (g Grid) Pitch() float64 {
	round := 0.0
	for i := range g {
		round += g.side(i).length()
	}
	return round / float64(len(g)*PerRow)
}

// Distance returns how far the farthest corner is from the same one of another grid, in cells.
func (g Grid) Distance(other Grid) (farthest float64) {
	for i := range g {
		farthest = max(farthest, g[i].sub(other[i]).length())
	}
	return farthest / g.Pitch()
}

// upright starts from the corner that makes the first row run most nearly to the right.
func (g Grid) upright() Grid {
	rightwards := func(g Grid) float64 {
		row := g.side(0).sub(g.side(2))
		return row.X / row.length()
	}
	best := g
	for range len(g) - 1 {
		g = Grid{g[1], g[2], g[3], g[0]}
		if rightwards(g) > rightwards(best) {
			best = g
		}
	}
	return best
}

// A Projection takes a face, in cells from its first corner, to where a grid has it in perspective.
type Projection struct {
	origin, across, down Point
	leanAcross, leanDown float64
}

// Projection is for a convex grid.
func (g Grid) Projection() Projection {
	a := g[1].sub(g[2])
	b := g[3].sub(g[2])
	skew := g[0].sub(g[1]).add(g[2]).sub(g[3])
	p := Projection{origin: g[0], leanAcross: skew.cross(b) / a.cross(b), leanDown: a.cross(skew) / a.cross(b)}
	p.across = g[1].sub(g[0]).add(g[1].mul(p.leanAcross))
	p.down = g[3].sub(g[0]).add(g[3].mul(p.leanDown))
	return p
}

// At returns the place that is so many cells across and down.
func (p *Projection) At(across, down float64) Point {
	u := across / PerRow
	v := down / PerRow
	return p.origin.add(p.across.mul(u)).add(p.down.mul(v)).mul(1 / (1 + p.leanAcross*u + p.leanDown*v))
}

// inCell returns a place in a sticker's cell, in cells from its middle.
func (p *Projection) inCell(sticker int, offset Point) Point {
	return p.At(float64(sticker%PerRow)+0.5+offset.X, float64(sticker/PerRow)+0.5+offset.Y)
}
