// Package scene is an ordered list of shapes, some of which can be clicked. It
// knows nothing of cubes or of windows.
//
// There are two kinds of shape: text, and a convex quadrilateral with rounded
// corners, filled or outlined. Boxes, discs, circles, lines and arrowheads are
// all cases of the second, so an output needs to draw very little. On a screen, a box may
// also hold a photograph.
package scene

import "image"

// A Target names something that can be clicked. The zero Target is nothing.
type Target struct {
	Name  string
	Index int
}

// A Shape is one entry of a scene.
type Shape struct {
	Corners [4]Point // in order round the outline; for text, Corners[0] starts the baseline
	Radius  float64  // of the corners
	Stroke  float64  // the width of a line centred on the outline; 0 fills the shape
	Colour  Colour
	Text    string
	Font    Font
	Glides  bool // the text may lie between pixel rows, so that it moves smoothly
	Clip    Rect
	Picture *image.RGBA // unless nil, fills the shape, which is a box
	// Target makes the shape clickable, even if it is invisible. Set it on the
	// pointer that a drawing method returns, which is good until the next call.
	Target Target

	inFigure bool
}

// A Scene is a picture, from back to front, measured in units of Scale pixels.
type Scene struct {
	Bounds   Rect
	Scale    float64
	Shapes   []Shape
	clip     Rect
	inFigure bool
}

// Reset empties the scene, keeping its memory, and paints the background.
func (s *Scene) Reset(w, h, scale float64, background Colour) {
	const bleed = 2 // keeps the background's soft edge off the page
	s.Bounds = Rect{W: w, H: h}
	s.Scale = scale
	s.Shapes = s.Shapes[:0]
	s.clip = s.Bounds
	s.Box(s.Bounds.Inset(-bleed, -bleed), 0, background)
}

// Clip confines later shapes to r as well. Pass its result to Unclip.
func (s *Scene) Clip(r Rect) (outer Rect) {
	outer = s.clip
	s.clip = outer.Intersect(r)
	return outer
}

// Unclip ends the Clip that returned outer.
func (s *Scene) Unclip(outer Rect) { s.clip = outer }

func (s *Scene) add(shape Shape) *Shape {
	shape.Clip = s.clip
	shape.inFigure = s.inFigure
	s.Shapes = append(s.Shapes, shape)
	return &s.Shapes[len(s.Shapes)-1]
}

// Quad fills a convex quadrilateral, given in either sense.
func (s *Scene) Quad(corners [4]Point, radius float64, c Colour) *Shape {
	return s.add(Shape{Corners: corners, Radius: radius, Colour: c})
}

// Triangle fills a triangle.
func (s *Scene) Triangle(p, q, r Point, c Colour) *Shape { return s.Quad([4]Point{p, q, r, r}, 0, c) }

// Box fills an upright rectangle.
func (s *Scene) Box(r Rect, radius float64, c Colour) *Shape {
	return s.Quad([4]Point{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}, radius, c)
}

// Disc fills a circle.
func (s *Scene) Disc(centre Point, radius float64, c Colour) *Shape {
	return s.Box(Around(centre, 2*radius, 2*radius), radius, c)
}

// Line draws a straight line with round ends.
func (s *Scene) Line(from, to Point, width float64, c Colour) *Shape {
	if from == to {
		return s.Disc(from, width/2, c)
	}
	along := to.Sub(from).Unit().Mul(width / 2)
	across := along.Perp()
	start := from.Sub(along)
	end := to.Add(along)
	return s.Quad([4]Point{start.Sub(across), end.Sub(across), end.Add(across), start.Add(across)}, width/2, c)
}

// Outline turns a filled shape into a line of the given width along its edge.
func (sh *Shape) Outline(width float64) *Shape {
	sh.Stroke = width
	return sh
}

// An Align says which part of a line of text lies at the point given.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text draws one line whose capitals are centred on the height of at, and returns its width.
func (s *Scene) Text(text string, at Point, align Align, f Font, c Colour) float64 {
	width := f.Width(text)
	if text != "" {
		start := Point{at.X - width*float64(align), at.Y + f.capHeight()/2}
		s.add(Shape{Corners: [4]Point{start}, Colour: c, Text: text, Font: f})
	}
	return width
}

// Label draws text centred on something that may be moving.
func (s *Scene) Label(text string, at Point, f Font, c Colour) {
	width := s.Text(text, at, Centre, f, c)
	if width > 0 {
		s.Shapes[len(s.Shapes)-1].Glides = true
	}
}

// Hit returns the target of the frontmost clickable shape at p.
func (s *Scene) Hit(p Point) Target {
	for i := len(s.Shapes) - 1; i >= 0; i-- {
		sh := &s.Shapes[i]
		if sh.Target == (Target{}) || !sh.Clip.Contains(p) {
			continue
		}
		if field, ok := sh.field(1); ok && field.Distance(p) <= 0 {
			return sh.Target
		}
	}
	return Target{}
}

// Find returns the bounds of the frontmost shape with the given target.
func (s *Scene) Find(t Target) (Rect, bool) {
	for i := len(s.Shapes) - 1; i >= 0; i-- {
		if sh := &s.Shapes[i]; sh.Target == t {
			return sh.Bounds(), true
		}
	}
	return Rect{}, false
}

// Bounds returns the upright rectangle round the shape, before clipping.
func (sh *Shape) Bounds() Rect {
	if sh.Text != "" {
		start := sh.Corners[0]
		return Rect{start.X, start.Y - sh.Font.capHeight(), sh.Font.Width(sh.Text), sh.Font.capHeight()}
	}
	return boundsOf(&sh.Corners).Inset(-sh.Stroke/2, -sh.Stroke/2)
}

func boundsOf(corners *[4]Point) Rect {
	lo, hi := corners[0], corners[0]
	for _, p := range corners[1:] {
		lo = Point{min(lo.X, p.X), min(lo.Y, p.Y)}
		hi = Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return Rect{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}
}
