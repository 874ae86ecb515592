package poll

import (
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// NumButtons is the number of a widget.Button's values.
const NumButtons = 3

// A Button is one of the mouse's at the end of a frame.
type Button struct {
	Pressed, Released bool // during the frame, in either order
	Down              bool
}

// longestClick is the longest press whose release is taken to have come before a move in the same frame.
const longestClick = 200 * time.Millisecond

// A desktop reports a finger as a mouse that, after a rest, leaps to its place and presses at once.
const (
	shortestLeap = 60 // pixels
	leapRest     = 100 * time.Millisecond
	leapToPress  = 50 * time.Millisecond
)

// A Mouse remembers what it must from one frame to the next. The zero Mouse is ready.
type Mouse struct {
	down             [NumButtons]bool
	last             scene.Point // of the pointer
	spent            bool        // there has been a click since it came there
	pressAt          scene.Point
	pressedAt        time.Time
	movedAt, leaptAt time.Time
}

// Events returns the presses and releases of a frame. Clickable says whether there is anything at a place.
//
// The pointer is found only after them, when it may be on its way elsewhere. So a click that would be
// lost for that is put where the pointer was a frame before.
func (m *Mouse) Events(
	now time.Time, pointer scene.Point, buttons [NumButtons]Button, clickable func(scene.Point) bool,
) (events []widget.Event) {
	at := pointer
	if pointer != m.last {
		if pointer.Sub(m.last).Len() > shortestLeap && now.Sub(m.movedAt) > leapRest {
			m.leaptAt = now
		}
		m.movedAt = now
	}
	for i, b := range buttons {
		for range 2 {
			e := widget.Event{Button: widget.Button(i)}
			switch {
			case m.down[i] && (b.Released || !b.Pressed && !b.Down):
				e.Kind, b.Released = widget.Release, false
				if m.last == m.pressAt && now.Sub(m.pressedAt) < longestClick {
					at = m.last
				}
			case !m.down[i] && b.Pressed:
				e.Kind, b.Pressed = widget.Press, false
				if !m.spent && !clickable(pointer) && clickable(m.last) {
					at = m.last
				}
				m.pressAt, m.pressedAt = at, now
				e.Touch = e.Button == widget.LeftButton && now.Sub(m.leaptAt) < leapToPress
			default:
				continue
			}
			m.down[i] = !m.down[i]
			e.At = at
			events = append(events, e)
		}
	}
	m.spent = m.spent && pointer == m.last || len(events) > 0 && pointer == at
	m.last = pointer
	return events
}
