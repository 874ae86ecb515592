package widget

import "ringcube/internal/picture/scene"

// A Scroller is how far a list has been scrolled, and how tall it was last drawn.
type Scroller struct{ Offset, height float64 }

const (
	scrollStep    = 48 // for a notch of the wheel, or an arrow key
	thumbWidth    = 4
	shortestThumb = 24
)

// Scroller shows in r as much as fits of what draw draws, with a bar if there
// is more. Draw gets the top left corner and width to use, and returns its height.
func (u *UI) Scroller(r scene.Rect, s *Scroller, id ID, draw func(scene.Rect) float64) {
	t := id.Target()
	if u.Event.Kind == Scroll && r.Inset(-Pad, 0).Contains(u.Event.At) {
		s.Offset += scrollStep * u.Event.Wheel
	}
	if s.height > r.H+1 && u.offer(t) {
		s.Offset += scrollStep * u.arrow()
	}
	if u.Held == t {
		s.Offset = (u.Event.At.Y-r.Y)/r.H*s.height - r.H/2
	}
	s.Offset = max(min(s.Offset, s.height-r.H), 0)
	outer := u.Clip(r.Inset(-Tight, 0))
	height := draw(scene.Rect{X: r.X, Y: r.Y - s.Offset, W: r.W, H: r.H})
	u.Unclip(outer)
	if height != s.height {
		s.height = height
		u.Wake(u.Now) // the offset may now be too large
	}
	if height > r.H+1 {
		bar := scene.Rect{X: r.Right() + Hair, Y: r.Y, W: Gap, H: r.H}
		u.Area(bar, t)
		length := max(r.H*r.H/height, shortestThumb)
		top := r.Y + (r.H-length)*min(s.Offset/(height-r.H), 1)
		thumb := scene.Rect{X: bar.Centre().X - thumbWidth/2, Y: top, W: thumbWidth, H: length}
		u.Box(thumb, thumbWidth/2, u.Theme.Faint)
	}
}

// ScrollingText shows a paragraph that may be too long for r.
func (u *UI) ScrollingText(r scene.Rect, s *Scroller, id ID, words string, font scene.Font) {
	u.Scroller(r, s, id, func(r scene.Rect) float64 { return u.Paragraph(words, r, scene.Left, font, u.Theme.Text) })
}
