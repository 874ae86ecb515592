package widget

import "ringcube/internal/picture/scene"

// A Scroller is how far a list has been scrolled, and how tall it was last drawn.
type Scroller struct{ Offset, height float64 }

// Scroller shows in r as much as fits of what draw draws, with a bar if there
// is more. Draw gets the top left corner and width to use, and returns its height.
func (u *UI) Scroller(r scene.Rect, s *Scroller, name string, draw func(scene.Rect) float64) {
	bar, t := scene.Rect{X: r.Right() + 3, Y: r.Y, W: 10, H: r.H}, Named(name+" bar")
	if u.Event.Kind == Scroll && r.Inset(-Pad, 0).Contains(u.Event.At) {
		s.Offset += 48 * u.Event.Wheel
	}
	if s.height > r.H+1 && u.offer(t) {
		s.Offset += 48 * u.arrow()
	}
	if u.Held == t {
		s.Offset = (u.Event.At.Y-r.Y)/r.H*s.height - r.H/2
	}
	s.Offset = max(min(s.Offset, s.height-r.H), 0)
	outer := u.Clip(r.Inset(-4, 0))
	height := draw(scene.Rect{X: r.X, Y: r.Y - s.Offset, W: r.W, H: r.H})
	u.Unclip(outer)
	if height != s.height {
		s.height = height
		u.Wake(u.Now) // the offset may now be too large
	}
	if height > r.H+1 {
		u.Box(bar, 0, scene.Colour{}).Target = t
		thumb := max(r.H*r.H/height, 24)
		u.Box(scene.Rect{X: bar.X + 3, Y: r.Y + (r.H-thumb)*min(s.Offset/(height-r.H), 1), W: 4, H: thumb}, 2, u.Theme.Faint)
	}
}
