package widget

import (
	"math"
	"time"

	"ringcube/internal/picture/scene"
)

// A Scroller is how far a list has been scrolled, and how tall it was last drawn.
type Scroller struct {
	Offset, height float64

	finger float64   // where a swipe last was
	speed  float64   // in units a second, with which the list goes on after one
	moved  time.Time // when those were last brought up to date
}

const (
	scrollStep    = 48 // for a notch of the wheel, or an arrow key
	thumbWidth    = 4
	shortestThumb = 24
	briskGlide    = 100 // units a second
)

// The parts of a scroller, as indexes of its ID.
const barPart, swipePart = 0, 1

// Scroller shows in r as much as fits of what draw draws, with a bar if there
// is more. Draw gets the top left corner and width to use, and returns its height.
func (u *UI) Scroller(r scene.Rect, s *Scroller, id ID, draw func(scene.Rect) float64) {
	t := id.At(barPart)
	if u.Event.Kind == Scroll && r.Inset(-Pad, 0).Contains(u.Event.At) {
		s.Offset += scrollStep * u.Event.Wheel
	}
	if s.height > r.H+1 && u.offer(t) {
		s.Offset += scrollStep * u.arrow()
	}
	if u.Held == t {
		s.Offset = (u.Event.At.Y-r.Y)/r.H*s.height - r.H/2
	}
	if u.Event.Kind == Press && math.Abs(s.speed) > briskGlide && r.Contains(u.Event.At) { // it only stops the list
		u.Held = id.At(swipePart)
		s.finger, s.speed = u.Event.At.Y, 0
		u.Consume()
	}
	s.glide(u, u.Held == id.At(swipePart))
	s.Offset = max(min(s.Offset, s.height-r.H), 0)
	outer := u.Clip(r.Inset(-Tight, 0))
	height := draw(scene.Rect{X: r.X, Y: r.Y - s.Offset, W: r.W, H: r.H})
	u.Unclip(outer)
	if height != s.height {
		s.height = height
		u.Wake(u.Now) // the offset may now be too large
	}
	if height <= r.H+1 {
		return
	}
	pull := u.Event.At.Sub(u.Pressed.At)
	if math.Abs(pull.Y) > math.Abs(pull.X) && swipeBegan(u, r.Inset(-Pad, 0).Intersect(outer)) {
		takeSwipe(u, id.At(swipePart))
		s.finger, s.moved = u.Pressed.At.Y, u.since
	}
	s.drawBar(u, r, t)
}

// glide follows a finger, and goes on for a moment after it.
func (s *Scroller) glide(u *UI, swiping bool) {
	const memory, fading, slowest = 0.04, 0.3, 20 // seconds, seconds, and units a second
	elapsed := u.Now.Sub(s.moved).Seconds()
	switch {
	case swiping:
		pulled := s.finger - u.Event.At.Y
		s.Offset += pulled
		s.finger = u.Event.At.Y
		s.speed = s.speed*math.Exp(-elapsed/memory) + pulled/max(memory, elapsed)
	case u.down || math.Abs(s.speed) < slowest:
		s.speed = 0
	default:
		kept := math.Exp(-elapsed / fading)
		s.Offset += s.speed * fading * (1 - kept)
		s.speed *= kept
		u.Wake(u.Now)
	}
	s.moved = u.Now
}

func (s *Scroller) drawBar(u *UI, r scene.Rect, t scene.Target) {
	bar := scene.Rect{X: r.Right() + Hair, Y: r.Y, W: Gap, H: r.H}
	if u.Compact { // a finger drags the list itself
		bar.W = thumbWidth + Hair
	} else {
		u.Area(bar, t)
	}
	length := max(r.H*r.H/s.height, shortestThumb)
	top := r.Y + (r.H-length)*min(s.Offset/(s.height-r.H), 1)
	thumb := scene.Rect{X: bar.Centre().X - thumbWidth/2, Y: top, W: thumbWidth, H: length}
	u.Box(thumb, thumbWidth/2, u.Theme.Faint)
}

// ScrollingText shows a paragraph that may be too long for r.
func (u *UI) ScrollingText(r scene.Rect, s *Scroller, id ID, words string, font scene.Font) {
	u.Scroller(r, s, id, func(r scene.Rect) float64 { return u.Paragraph(words, r, scene.Left, font, u.Theme.Text) })
}

// endless is taller than anything that is drawn.
const endless = 1e6

// Column is a scroller for what draw cuts off the top of a rectangle with no bottom.
func Column(u *UI, r scene.Rect, s *Scroller, id ID, draw func(*scene.Rect)) {
	u.Scroller(r, s, id, func(r scene.Rect) float64 {
		r.H = endless
		draw(&r)
		return endless - r.H
	})
}

// FromTop puts at the top of a column what draw would cut off its bottom. It calls draw twice, first only to measure:
// so draw must change nothing outside the UI, except in answer to an event.
func FromTop(u *UI, column *scene.Rect, draw func(*scene.Rect)) {
	before := *u
	trial := *column
	u.Consume()
	draw(&trial)
	*u = before
	room := column.CutTop(column.H-trial.H, 0)
	draw(&room)
}
