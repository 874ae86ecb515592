// Package widget has the few controls that the app needs, in immediate mode:
// one call draws a control and reports what the user did to it.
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
	Now   time.Time
	Event Event

	Hot     scene.Target // under the pointer
	Held    scene.Target // pressed and not yet let go
	Pressed Event        // the press that took hold of Held
	Dragged bool         // the pointer has strayed too far since then for a click
	Focus   scene.Target // takes the keyboard
	Editing *Field       // the field that has the focus, if one does
	Cursor  Cursor
	// WakeAt is when the screen will next change by itself; zero for never.
	WakeAt time.Time

	stops    []scene.Target // for Tab, in order
	tip      tip
	hotSince time.Time
	used     bool // Hot has been pressed, so its tip would only cover the result
}

// slop is how far the pointer may wander during a click.
const slop = 5

// Begin starts a build, for a page of w by h units.
func (u *UI) Begin(e Event, w, h, scale float64) {
	if hot := u.Hit(e.At); hot != u.Hot || e.Kind != None {
		u.used = hot == u.Hot && u.used || e.Kind == Press
		u.Hot, u.hotSince = hot, u.Now
	}
	if e.Kind == Press {
		if u.Held != (scene.Target{}) && e.Button != u.Pressed.Button {
			e = Event{At: e.At} // a second button during a drag
		} else {
			u.Held, u.Pressed, u.Dragged = u.Hot, e, false
		}
	}
	if e.Kind == Release && e.Button != u.Pressed.Button {
		e = Event{At: e.At}
	}
	if e.Kind == Press && u.Editing == nil {
		u.Focus = scene.Target{} // the pointer has taken over
	}
	if e.Key == Tab {
		u.moveFocus(e.Shift)
		e = Event{At: e.At}
	}
	u.stops = u.stops[:0]
	u.Dragged = u.Dragged || u.Held != scene.Target{} && e.At.Sub(u.Pressed.At).Len() > slop
	u.Event, u.Cursor, u.WakeAt, u.tip = e, Arrow, time.Time{}, tip{}
	u.Editing = nil
	u.Reset(w, h, scale, u.Theme.Page)
}

// End finishes a build.
func (u *UI) End() {
	if u.Event.Kind == Release {
		u.Held, u.Dragged = scene.Target{}, false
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
	if u.Over(t) {
		u.Cursor = Hand
	}
	return u.Event.Kind == Release && u.Held == t && u.Hot == t
}

// Named returns the target of a control of which there is only one.
func Named(name string) scene.Target { return scene.Target{Name: name} }

// The sizes of type.
var (
	Body    = scene.Font{Size: 14.5}
	Strong  = scene.Font{Size: 14.5, Weight: scene.Medium}
	Small   = scene.Font{Size: 13}
	Heading = scene.Font{Size: 12, Weight: scene.Bold}
	Title   = scene.Font{Size: 21, Weight: scene.Bold}
)

// Pad is the space inside a panel's edge, and Gap the space between panels.
const (
	Pad = 16
	Gap = 10
)

// Panel draws a panel with a heading, and returns the room below the heading.
func (u *UI) Panel(r scene.Rect, heading string) scene.Rect {
	u.Box(r, 12, u.Theme.Panel)
	inside := r.Inset(Pad, 12)
	if heading != "" {
		u.Caption(heading, inside.CutTop(18, 4), scene.Left, Heading, u.Theme.Soft)
	}
	return inside
}

// Card draws the ground of something that floats over the screen and stops clicks.
func (u *UI) Card(r scene.Rect) {
	u.Box(r.Inset(-3, -3), 13, u.Theme.Plastic.Fade(0.3))
	u.Box(r, 10, u.Theme.Control).Target = Named("card")
	u.Box(r, 10, u.Theme.Ring).Outline(1)
}

// Caption draws one line of text in r, cut short if it is too long, and returns its width.
func (u *UI) Caption(text string, r scene.Rect, align scene.Align, f scene.Font, c scene.Colour) float64 {
	return u.Text(f.Fit(text, r.W), scene.Pt(r.X+r.W*float64(align), r.Centre().Y), align, f, c)
}

// Shrunk draws into r something that needs to be at least width wide, scaled down if need be.
func (u *UI) Shrunk(r scene.Rect, width float64, draw func(scene.Rect)) {
	k, origin := min(r.W/width, 1), scene.Pt(r.X, r.Y)
	zoom := origin.Lerp
	zoomRect := func(r scene.Rect, k float64) scene.Rect {
		corner := zoom(scene.Pt(r.X, r.Y), k)
		return scene.Rect{X: corner.X, Y: corner.Y, W: r.W * k, H: r.H * k}
	}
	at, pressed, first, tip := u.Event.At, u.Pressed.At, len(u.Shapes), u.tip
	u.Event.At, u.Pressed.At = zoom(at, 1/k), zoom(pressed, 1/k)
	outer := u.Clip(r)
	u.Unclip(zoomRect(outer, 1/k))
	draw(zoomRect(r, 1/k))
	u.Unclip(outer)
	if u.Event.At, u.Pressed.At = at, pressed; u.tip != tip {
		u.tip.beside = zoomRect(u.tip.beside, k)
	}
	for i := range u.Shapes[first:] {
		s := &u.Shapes[first+i]
		for j, p := range s.Corners {
			s.Corners[j] = zoom(p, k)
		}
		s.Radius, s.Stroke, s.Font.Size, s.Clip = s.Radius*k, s.Stroke*k, s.Font.Size*k, zoomRect(s.Clip, k)
	}
}
