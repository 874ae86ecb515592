// Package widget has the few controls that the app needs, in immediate mode:
// one call draws a control and reports what the user did to it. It knows no cubes.
//
// A screen is built once for each event and once more with none. An event goes
// to the target that was under the pointer in the scene before, so what was
// drawn is what is clicked.
package widget

import (
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A UI is the scene being built, and what lasts of the pointer and the focus
// from one build to the next.
type UI struct {
	scene.Scene
	Theme *style.Theme
	Copy  func(string) // puts text on the clipboard
	Keyboard
	Rows
	Now   time.Time
	Event Event
	Shift bool // is down

	Hot     scene.Target // under the pointer
	Held    scene.Target // pressed and not yet let go
	Pressed Event        // the press that took hold of Held
	Dragged bool         // the pointer has strayed too far since then for a click
	Focus   scene.Target // takes the keyboard
	Editing *Editor      // of the field or the box that has the focus, if one does
	Typing
	Cursor Cursor
	Popup  func() // draws the menu or dialog that floats over the screen, if there is one

	// WakeAt is when the screen will next change by itself; zero for never.
	WakeAt time.Time

	gesture
	sliding     bool // a slider is held
	popupScroll Scroller
	stops       []scene.Target // for Tab, in order
	tip         tip
	hotSince    time.Time
	used        bool // Hot has been pressed, so its tip would only cover the result
}

// Begin starts a build, for a page of w by h units.
func (u *UI) Begin(e Event, w, h, scale float64) {
	u.WakeAt = time.Time{}
	if u.hidesPointer(e) {
		e.At = nowhere
	}
	if e.Cancelled {
		u.Held = scene.Target{}
	}
	endsLongPress := e.Kind == Release && u.resting // whose tip stays up
	if hot := u.Hit(e.At); hot != u.Hot || e.Kind != None && !endsLongPress {
		u.used = hot == u.Hot && u.used || e.Kind == Press
		u.Hot, u.hotSince = hot, u.Now
	}
	u.Event = e
	u.trackButtons()
	followGesture(u)
	if e.Key == Tab {
		u.moveFocus(e.Shift)
		u.Consume()
	}
	u.stops = u.stops[:0]
	u.Cursor = Arrow
	u.sliding = false
	u.tip = tip{}
	u.Editing = nil
	u.Reset(w, h, scale, u.Theme.Page)
}

// trackButtons follows one button of the mouse at a time, from its press to its release.
func (u *UI) trackButtons() {
	e := u.Event
	holding := u.Held != scene.Target{}
	switch {
	case e.Button != u.Pressed.Button && (e.Kind == Release || e.Kind == Press && holding):
		u.Consume()
	case e.Kind == Press:
		u.Held = u.Hot
		u.Pressed = e
		u.Dragged = false
		u.gesture = gesture{down: true, since: u.Now}
		if u.Editing == nil {
			u.Blur() // the pointer has taken over
		}
	}
}

// End finishes a build.
func (u *UI) End() {
	if u.Event.Kind == Release {
		u.Held, u.Dragged = scene.Target{}, false
		u.end(u.Pressed.Touch, u.Event.At)
	}
	if u.Popup == nil {
		u.popupScroll = Scroller{}
	}
	u.drawFocus()
	u.drawTip()
}

// Consume keeps the event from the rest of the build.
func (u *UI) Consume() { u.Event = Event{At: u.Event.At} }

// Wake asks for another build at the given time at the latest.
func (u *UI) Wake(at time.Time) {
	if u.WakeAt.IsZero() || at.Before(u.WakeAt) {
		u.WakeAt = at
	}
}

// Area makes a rectangle a target without drawing it.
func (u *UI) Area(r scene.Rect, t scene.Target) { u.Box(r, 0, scene.Colour{}).Target = t }

// Over reports whether the pointer is on the target and not busy with another.
func (u *UI) Over(t scene.Target) bool {
	return u.Hot == t && (u.Held == t || u.Held == scene.Target{})
}

// Clicked reports whether the target has just been pressed and released, or had
// Enter or Space while it has the focus.
func (u *UI) Clicked(t scene.Target) bool {
	if u.offer(t) && (u.Event.Key == Enter || u.Event.Text == " ") {
		u.Consume()
		return true
	}
	return u.ClickedByPointer(t)
}

// ClickedByPointer is Clicked for a target that Tab passes over.
func (u *UI) ClickedByPointer(t scene.Target) bool {
	if u.Over(t) {
		u.Cursor = Hand
	}
	return u.Event.Kind == Release && u.Held == t && u.Hot == t
}
