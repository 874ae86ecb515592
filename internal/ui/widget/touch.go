package widget

import (
	"cmp"
	"time"

	"ringcube/internal/picture/scene"
)

// A finger cannot hover. So a long press stands in for that, and lasts until the next touch; after a tap or
// a drag, nothing is pointed at.
const longPress = 500 * time.Millisecond

// How far the pointer may wander during a click.
const mouseSlop, fingerSlop = 5, 9

var nowhere = scene.Pt(-1e4, -1e4)

// A gesture is how things stand between a press and the next.
type gesture struct {
	down      bool
	since     time.Time
	dragBegan bool // in this build
	resting   bool // it has become a long press
	restedOn  scene.Target
	lifted    bool // a finger has left the screen, at liftedAt
	liftedAt  scene.Point
	// Lingers may be set during a tap, to keep its place pointed at as a long press would.
	Lingers bool
}

// hidesPointer reports whether an event's place is only where a finger last was.
func (g *gesture) hidesPointer(e Event) bool {
	g.lifted = g.lifted && e.Kind != Press && e.At == g.liftedAt
	return g.lifted
}

// followGesture tells a drag, and a long press, from a click.
func followGesture(u *UI) {
	slop := float64(mouseSlop)
	if u.Pressed.Touch {
		slop = fingerSlop
	}
	undecided := u.down && !u.Dragged
	u.dragBegan = undecided && u.Event.At.Sub(u.Pressed.At).Len() > slop
	if u.dragBegan {
		u.Dragged = true
		u.Held = cmp.Or(u.Held, u.restedOn) // a finger that has only paused goes on with its drag
		u.resting = false
		return
	}
	stillThere := u.Event.Kind == None && u.Hot == u.Held
	if !undecided || !u.Pressed.Touch || u.resting || !stillThere {
		return
	}
	if due := u.since.Add(longPress); u.Now.Before(due) {
		u.Wake(due)
		return
	}
	u.resting = true
	u.restedOn, u.Held = u.Held, scene.Target{}
	u.used = false
	u.hotSince = time.Time{}
}

func (g *gesture) end(byFinger bool, at scene.Point) {
	g.down = false
	g.lifted = byFinger && !g.resting && !g.Lingers
	g.liftedAt = at
}

// swipeBegan reports whether a finger has just begun to drag within r, on nothing that lies above what has been drawn.
func swipeBegan(u *UI, r scene.Rect) bool {
	if !u.dragBegan || !u.Pressed.Touch || !r.Contains(u.Pressed.At) {
		return false
	}
	_, drawn := u.Find(u.Held)
	return drawn // as the background is, which has no target
}

// takeSwipe keeps the drag under way from whatever it began on.
func takeSwipe(u *UI, t scene.Target) {
	if u.Focus == u.Held {
		u.Blur()
	}
	u.Held = t
	u.dragBegan = false
	u.Wake(u.Now)
}
