package scene

import "math"

// A Point is a place or a step on the page. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the step of length r at an angle clockwise from the right.
func Polar(r, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{r * cos, r * sin}
}

func (p Point) Add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float64) Point   { return Point{p.X * k, p.Y * k} }
func (p Point) Dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) Len() float64          { return math.Sqrt(p.Dot(p)) }
func (p Point) Angle() float64        { return math.Atan2(p.Y, p.X) }

// Perp returns p turned a quarter turn clockwise on the page.
func (p Point) Perp() Point { return Point{-p.Y, p.X} }

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Rotate returns p turned clockwise on the page about the origin.
func (p Point) Rotate(angle float64) Point {
	u := Polar(1, angle)
	return p.Mul(u.X).Add(p.Perp().Mul(u.Y))
}

// Unit returns the step of length 1 along p, or zero if p is zero.
func (p Point) Unit() Point {
	if n := p.Len(); n > 0 {
		return p.Mul(1 / n)
	}
	return p
}

// A Rect is an upright rectangle. The Cut methods lay out a screen by slicing
// pieces off its sides.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

func (r Rect) Right() float64  { return r.X + r.W }
func (r Rect) Bottom() float64 { return r.Y + r.H }
func (r Rect) Centre() Point   { return Point{r.X + r.W/2, r.Y + r.H/2} }
func (r Rect) Empty() bool     { return r.W <= 0 || r.H <= 0 }

// Inset shrinks r by dx at the left and right and dy at the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Intersect returns what r and s share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// CutLeft removes a piece of width w and then a gap from r, and returns the piece.
func (r *Rect) CutLeft(w, gap float64) Rect {
	piece := Rect{r.X, r.Y, w, r.H}
	r.X = r.X + w + gap
	r.W = r.W - w - gap
	return piece
}

// CutRight is CutLeft from the right.
func (r *Rect) CutRight(w, gap float64) Rect {
	piece := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return piece
}

// CutTop is CutLeft from the top.
func (r *Rect) CutTop(h, gap float64) Rect {
	piece := Rect{r.X, r.Y, r.W, h}
	r.Y = r.Y + h + gap
	r.H = r.H - h - gap
	return piece
}

// CutBottom is CutLeft from the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	piece := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return piece
}

// Cell returns one cell of r divided into a grid with gaps between the cells.
func (r Rect) Cell(col, cols, row, rows int, gap float64) Rect {
	w := (r.W + gap) / float64(cols)
	h := (r.H + gap) / float64(rows)
	return Rect{r.X + float64(col)*w, r.Y + float64(row)*h, w - gap, h - gap}
}
