package widget

import (
	"math"
	"time"

	"ringcube/internal/picture/scene"
)

// A Style is how much attention a button asks for.
type Style uint8

// The styles.
const (
	Plain   Style = iota
	Primary       // the thing to press next
	Chosen        // a switch that is on
	Muted         // a switch that is off
	Bare          // no ground until pointed at
)

// Switch returns the style of a switch.
func Switch(on bool) Style {
	if on {
		return Chosen
	}
	return Muted
}

// A Control describes a button.
type Control struct {
	Target   scene.Target // its label, if left zero
	Label    string
	Icon     Icon
	Tip      string
	Style    Style
	Disabled bool
	NoTab    bool // it is one of many that have keys of their own
}

// Width returns the width at which the button fits its label comfortably.
func (c Control) Width() float64 { return Strong.Width(c.Label) + 28 }

// Button draws a button and reports whether it was clicked.
func (u *UI) Button(r scene.Rect, c Control) bool {
	t, theme := c.Target, u.Theme
	if t == (scene.Target{}) {
		t = Named(c.Label)
	}
	ground, ink := theme.Control, theme.Text
	switch c.Style {
	case Primary:
		ground, ink = theme.Accent, theme.OnAccent
	case Chosen:
		ground, ink = theme.Panel.Mix(theme.Accent, 0.2), theme.Accent
	case Muted:
		ink = theme.Soft
	case Bare:
		ground, ink = scene.Colour{}, theme.Soft
	}
	switch {
	case c.Disabled:
		ground, ink = theme.Control.Fade(0.5*float64(ground.A)/255), theme.Faint
	case u.Over(t) && c.Style == Bare:
		ground, ink = theme.Control, theme.Text
	case u.Over(t) && u.Held == t:
		ground = ground.Mix(theme.Page, 0.25)
	case u.Over(t):
		ground = ground.Mix(theme.Text, 0.1)
	}
	u.Box(r, min(8, r.H/3.5), ground).Target = t
	font := Strong
	if r.H < 28 {
		font.Size = Small.Size
	}
	label := r.Inset(2, 0)
	if c.Icon != nil {
		at := r.Centre()
		if c.Label != "" {
			at = label.CutRight(18, 0).Centre().Sub(scene.Pt(6, 0))
		}
		u.Icon(c.Icon, at, 1, ink)
	}
	u.Caption(c.Label, label, scene.Centre, font, ink)
	u.Tip(t, r, c.Tip)
	if stops := len(u.stops); c.NoTab {
		defer func() { u.stops = u.stops[:stops] }()
	}
	return !c.Disabled && u.Clicked(t)
}

// Slider draws a track filled to value, from 0 to 1. While the user holds it,
// it returns the value under the pointer and true.
func (u *UI) Slider(r scene.Rect, t scene.Target, value float64, colour scene.Colour) (float64, bool) {
	held := u.Held == t
	if held {
		value = min(max((u.Event.At.X-r.X)/r.W, 0), 1)
	}
	if u.offer(t) {
		if by := u.arrow(); by != 0 {
			value, held = min(max(value+by/15, 0), 1), true
		}
	}
	y := r.Centre().Y
	knob := scene.Pt(r.X+r.W*value, y)
	u.Box(r.Inset(-10, 0), 0, scene.Colour{}).Target = t
	u.Box(scene.Rect{X: r.X, Y: y - 2, W: r.W, H: 4}, 2, u.Theme.Line)
	// Clipped, not resized: the part already filled then needs no repainting.
	outer := u.Clip(scene.Rect{X: r.X, Y: r.Y, W: knob.X - r.X, H: r.H})
	u.Box(scene.Rect{X: r.X, Y: y - 2, W: r.W, H: 4}, 2, colour)
	u.Unclip(outer)
	if u.Over(t) || held {
		u.Cursor = Hand
		u.Disc(knob, 12, colour.Fade(0.2))
	}
	u.Disc(knob, 7.5, colour)
	return value, held
}

// Meter shows how much of something is done, from 0 to 1.
func (u *UI) Meter(r scene.Rect, done float64) {
	r = scene.Around(r.Centre(), r.W, 5)
	u.Box(r, 2.5, u.Theme.Ring)
	r.W *= min(max(done, 0), 1)
	u.Box(r, 2.5, u.Theme.Accent)
}

// Spinner shows that work is going on.
func (u *UI) Spinner(at scene.Point, c scene.Colour) {
	const spokes, tick = 8, 90 * time.Millisecond
	phase := int(uint64(u.Now.UnixNano()) / uint64(tick) % spokes)
	for i := range spokes {
		spoke := scene.Polar(1, float64((phase+i)%spokes)*2*math.Pi/spokes)
		u.Line(at.Add(spoke.Mul(3.5)), at.Add(spoke.Mul(7)), 1.8, c.Fade(float64(i+1)/spokes))
	}
	u.Wake(u.Now.Add(tick))
}
