package screen

import (
	"time"

	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// An Input is the state of the window, and what has happened since the last one.
// Lengths are in pixels.
type Input struct {
	Now           time.Time
	Width, Height float64
	Density       float64 // pixels to a point
	Pointer       scene.Point
	Shift         bool
	Events        []widget.Event
	Composition   string // what an input method is working on
}

// A Host runs the screen that is in sight: it lets time pass, hands over events
// in order, and draws what floats above. It has no display, clock or threads of
// its own, so tests can script it.
type Host struct {
	Env   *Env
	Shown Screen
	// ShowTypist is called when text arrives for a screen that has no field for it. It shows one that has.
	ShowTypist func()
	// MoreKeys are added to those that work on every screen.
	MoreKeys []widget.Binding
	// Claim, if set, sees a key before the screen does; see [widget.Chapter].
	Claim func(widget.Event) func()
	// FigureOnly reports whether a screen that can is to draw its picture alone, on the whole page.
	FigureOnly func() bool
	// Foot may cut something of its own off the bottom of the page.
	Foot func(page *scene.Rect)

	queue []widget.Event // waiting for a job that they must follow

	anyway bool // the user wants to see screens that have no compact layout
	panner widget.Panner
}

// NewHost returns a host, and through it an Env. The caller sets Shown, and the Env's Open and Peek.
func NewHost(kit *panel.Kit) *Host {
	h := &Host{ShowTypist: func() {}, Foot: func(*scene.Rect) {}, FigureOnly: func() bool { return false }}
	h.Env = &Env{Kit: kit, Progress: document.Progress{}, CommonKeys: h.commonKeys}
	return h
}

// Moving reports whether the screen's player is in motion.
func (h *Host) Moving() bool {
	p := h.Shown.Player()
	return p != nil && p.Moving()
}

// Update takes in time and events. Draw draws the page, once for each event and
// once more. The picture is good until the next Update.
func (h *Host) Update(in *Input, scale float64, draw func()) *scene.Scene {
	u, jobs := h.Env.UI, h.Env.Jobs
	if h.Moving() && !u.Now.IsZero() {
		h.Shown.Player().Advance(in.Now.Sub(u.Now).Seconds())
	}
	u.Now, u.Shift = in.Now, in.Shift
	u.Composition = in.Composition
	u.Rows = widget.PointerRows
	if isCompact(in) {
		u.Rows = widget.FingerRows
	}
	build := func(e widget.Event) {
		u.Begin(e, in.Width/scale, in.Height/scale, scale)
		h.build(draw)
		u.End()
	}
	for _, e := range in.Events {
		e.At = e.At.Mul(1 / scale)
		if e.Key == widget.Escape && jobs.Holding() {
			jobs.CancelHolding()
		} else {
			h.queue = append(h.queue, e)
		}
	}
	jobs.Collect()
	for len(h.queue) > 0 && !jobs.Holding() {
		e := h.queue[0]
		h.queue = h.queue[1:]
		build(widget.Event{At: e.At}) // the event must meet the screen as it is now
		build(e)
		jobs.Collect()
	}
	h.Env.Activity.CancelStale()
	hot := u.Hot
	build(widget.Event{At: in.Pointer.Mul(1 / scale)})
	if u.Hit(u.Event.At) != u.Hot || hot != u.Hot {
		u.Wake(in.Now) // something else has come under the pointer
	}
	return &u.Scene
}

func (h *Host) build(draw func()) {
	u := h.Env.UI
	if p := h.Shown.Player(); p != nil {
		p.Still = h.Env.Prefs.ReducedMotion
	}
	if u.Popup != nil && (u.Event.Key == widget.Escape || u.Event.Text == "?" && !u.Event.Repeat) {
		u.Popup = nil
		u.Blur()
		u.Consume()
	}
	draw()
	h.Env.Activity.Draw()
	h.Env.Notices.Draw(u)
	if u.Popup == nil && u.Event.Chord() != "" && !u.Event.Repeat {
		widget.Dispatch(h.Shown.Keys(), u.Event)
	}
	if u.Popup != nil {
		u.Popup()
	}
}

// NextUpdate returns when the picture will change without input, and false if never.
func (h *Host) NextUpdate() (time.Time, bool) {
	u := h.Env.UI
	if h.Moving() {
		return u.Now, true
	}
	return u.WakeAt, !u.WakeAt.IsZero()
}
