package scene

import "math"

// MarkFigure says whether later shapes belong to the figure: the part of a screen that is
// worth keeping as a picture, without its controls. It returns what was said before.
func (s *Scene) MarkFigure(inFigure bool) (before bool) {
	before = s.inFigure
	s.inFigure = inFigure
	return before
}

// HasFigure reports whether any shape belongs to the figure.
func (s *Scene) HasFigure() bool { return !s.figureBounds().Empty() }

func (s *Scene) figureBounds() Rect {
	lo := Pt(math.Inf(1), math.Inf(1))
	hi := Pt(math.Inf(-1), math.Inf(-1))
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		if !sh.inFigure || sh.Colour.A == 0 {
			continue
		}
		if r := sh.Bounds().Intersect(sh.Clip); !r.Empty() {
			lo = Pt(min(lo.X, r.X), min(lo.Y, r.Y))
			hi = Pt(max(hi.X, r.Right()), max(hi.Y, r.Bottom()))
		}
	}
	return Rect{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}
}

// Figure returns a scene of just the figure, so many pixels wide, or nil if there is none.
func (s *Scene) Figure(width int, background Colour) *Scene {
	const margin = 10
	bounds := s.figureBounds()
	if bounds.Empty() {
		return nil
	}
	bounds = bounds.Inset(-margin, -margin)
	scale := float64(width) / bounds.W
	figure := &Scene{}
	figure.Reset(bounds.W, math.Round(bounds.H*scale)/scale, scale, background)
	for _, sh := range s.Shapes {
		if !sh.inFigure {
			continue
		}
		for i, corner := range sh.Corners {
			sh.Corners[i] = corner.Sub(Pt(bounds.X, bounds.Y))
		}
		sh.Clip.X -= bounds.X
		sh.Clip.Y -= bounds.Y
		sh.Clip = sh.Clip.Intersect(figure.Bounds)
		figure.Shapes = append(figure.Shapes, sh)
	}
	return figure
}

// InFigure reports whether the shape belongs to the figure.
func (sh *Shape) InFigure() bool { return sh.inFigure }
