package app

import (
	"fmt"
	"math"
	"strconv"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// dials draws a clock for each cycle, whose hand goes on one mark each time the
// sequence is played. It returns the one under the pointer, or -1.
func (a *App) dials(r scene.Rect, side int) (hot int) {
	u, h := &a.ui, &a.compare.halves[side]
	cycles := h.facts.Cycles
	if len(cycles) == 0 {
		return -1
	}
	times, home := h.player.Cursor()/float64(h.once), 0
	caption := r.CutBottom(2*widget.Small.Leading(), 2)
	columns := 2
	size := func() float64 { return min(r.W/float64(columns), 104) }
	for size()*math.Ceil(float64(len(cycles))/float64(columns)) > r.H && columns < 10 {
		columns++
	}
	hot, caption.Y = -1, r.Y+size()*math.Ceil(float64(len(cycles))/float64(columns))+2
	for n, cycle := range cycles {
		at := scene.Pt(r.X+r.W/2+size()*(float64(n%columns)+0.5-float64(columns)/2), r.Y+size()*(float64(n/columns)+0.5))
		radius, colour, t := 0.4*size(), u.Theme.Cycles[n%len(u.Theme.Cycles)], scene.Target{Name: "dial of " + "AB"[side:side+1], Index: n}
		ground, ink := u.Theme.Control, u.Theme.Text
		if int(times)%len(cycle) == 0 {
			if home++; times >= 1 {
				ground, ink = colour, u.Theme.Panel
			}
		}
		u.Disc(at, 0.72*radius, ground)
		u.Disc(at, size()/2, scene.Colour{}).Target = t
		mark := func(k float64) scene.Point {
			return at.Add(scene.Polar(radius, 2*math.Pi*(k/float64(len(cycle))-0.25)))
		}
		for k := range cycle {
			u.Disc(mark(float64(k)), 0.06*radius, u.Theme.Soft)
		}
		u.Disc(mark(0), 0.2*radius, colour).Outline(1)
		u.Disc(mark(times), 0.16*radius, colour)
		u.Label(strconv.Itoa(len(cycle)), at, scene.Font{Size: math.Round(0.7 * radius), Weight: scene.Medium}, ink)
		if u.Hot == t {
			hot = n
		}
	}
	text := fmt.Sprintf("Played %d×: %d of %d cycles home", int(times), home, len(cycles))
	if a.compare.answer.repeat {
		text += fmt.Sprintf("\nAll meet at their lcm, %d", h.facts.Order)
	}
	u.Paragraph(text, caption, scene.Centre, widget.Small, u.Theme.Soft)
	return hot
}
