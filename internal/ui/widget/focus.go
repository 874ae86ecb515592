package widget

import (
	"slices"

	"ringcube/internal/picture/scene"
)

// offer makes a target one of those that Tab visits, and reports whether it has the focus.
func (u *UI) offer(t scene.Target) bool {
	u.stops = append(u.stops, t)
	return u.Focus == t
}

// moveFocus handles Tab, going by the stops of the last build.
func (u *UI) moveFocus(back bool) {
	n := len(u.stops)
	i := slices.Index(u.stops, u.Focus)
	switch {
	case n == 0:
	case back:
		u.Focus = u.stops[(max(i, 0)+n-1)%n]
	default:
		u.Focus = u.stops[(i+1)%n]
	}
}

// arrow takes an arrow key for the focused control: -1 for ← or ↑, 1 for → or ↓.
func (u *UI) arrow() (by float64) {
	switch u.Event.Key {
	case Left, Up:
		by = -1
	case Right, Down:
		by = 1
	default:
		return 0
	}
	u.Consume()
	return by
}

func (u *UI) drawFocus() {
	if u.Focus == (scene.Target{}) || u.Editing != nil { // a field shows its own
		return
	}
	if r, ok := u.Find(u.Focus); ok && slices.Contains(u.stops, u.Focus) {
		u.Box(r.Inset(-Hair, -Hair), ControlRadius+Hair, u.Theme.Text).Outline(Hair)
	}
}

// Focused reports whether a control has the keyboard.
func (u *UI) Focused(id ID) bool { return u.Focus == id.Target() }

// Blur takes the keyboard from whatever has it.
func (u *UI) Blur() { u.Focus = scene.Target{} }
