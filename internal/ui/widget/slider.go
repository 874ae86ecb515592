package widget

import (
	"math"
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

const (
	sliderKeySteps = 15 // presses of an arrow key from end to end
	trackHeight    = 4
	knobRadius     = 7.5
	knobHalo       = 12
	knobReach      = 10 // how far beyond the track's ends the knob can be caught
	meterHeight    = 5
	spinnerSize    = 18
)

// Slider draws a track filled to value, from 0 to 1. While the user holds it,
// it returns the value under the pointer and true.
func (u *UI) Slider(r scene.Rect, id ID, value float64, colour scene.Colour) (float64, bool) {
	defer u.MarkFigure(u.MarkFigure(false))
	t := id.Target()
	held := u.Held == t
	if held {
		u.sliding = true
		value = (u.Event.At.X - r.X) / r.W
	}
	if u.offer(t) {
		if by := u.arrow(); by != 0 {
			value += by / sliderKeySteps
			held = true
		}
	}
	value = min(max(value, 0), 1)
	knob := scene.Pt(r.X+r.W*value, r.Centre().Y)
	track := scene.Rect{X: r.X, Y: knob.Y - trackHeight/2, W: r.W, H: trackHeight}
	u.Area(r.Inset(-knobReach, 0), t)
	u.Box(track, trackHeight/2, u.Theme.Line)
	// Clipped, not resized: the part already filled then needs no repainting.
	outer := u.Clip(scene.Rect{X: r.X, Y: r.Y, W: knob.X - r.X, H: r.H})
	u.Box(track, trackHeight/2, colour)
	u.Unclip(outer)
	if u.Over(t) || held {
		u.Cursor = Hand
		u.Disc(knob, knobHalo, colour.Fade(0.2))
	}
	u.Disc(knob, knobRadius, colour)
	return value, held
}

// Meter shows how much of something is done, from 0 to 1.
func (u *UI) Meter(r scene.Rect, done float64) {
	r = scene.Around(r.Centre(), r.W, meterHeight)
	u.Box(r, r.H/2, u.Theme.Ring)
	r.W *= min(max(done, 0), 1)
	u.Box(r, r.H/2, u.Theme.Accent)
}

// Spinner shows that work is going on.
func (u *UI) Spinner(at scene.Point, c scene.Colour) {
	const (
		spokes       = 8
		tick         = 90 * time.Millisecond
		inner, outer = 3.5, 7
		stroke       = 1.8
	)
	phase := int(uint64(u.Now.UnixNano()) / uint64(tick) % spokes)
	for i := range spokes {
		spoke := scene.Polar(1, float64((phase+i)%spokes)*2*math.Pi/spokes)
		u.Line(at.Add(spoke.Mul(inner)), at.Add(spoke.Mul(outer)), stroke, c.Fade(float64(i+1)/spokes))
	}
	u.Wake(u.Now.Add(tick))
}

// StopButton stands in for the button that began some work.
func (u *UI) StopButton(r scene.Rect, id ID) bool {
	clicked := u.Button(r, Control{ID: id, Style: Chosen})
	r = scene.Around(r.Centre(), StopWidth()-2*Gap, r.H)
	u.Spinner(r.CutLeft(spinnerSize, Tight).Centre(), u.Theme.Accent)
	u.Caption(text.Say("Stop"), r, scene.Left, Strong, u.Theme.Accent)
	return clicked
}

// StopWidth returns the width that a StopButton needs.
func StopWidth() float64 { return spinnerSize + Tight + Widest(Strong, "Stop") + 2*Gap }
