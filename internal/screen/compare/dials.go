package compare

import (
	"math"
	"strconv"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	largestDial     = 104
	mostDialColumns = 10
)

// drawDials draws a clock for each cycle, whose hand goes on one mark each time the sequence is played.
func (s *compareScreen) drawDials(r scene.Rect, side int) {
	u, h := s.env.UI, &s.answer.halves[side]
	cycles := h.facts.Cycles
	if len(cycles) == 0 {
		return
	}
	caption := r.CutBottom(2*widget.Small.Leading(), 2)
	columns := 2
	size := func() float64 { return min(r.W/float64(columns), largestDial) }
	height := func() float64 { return size() * math.Ceil(float64(len(cycles))/float64(columns)) }
	for height() > r.H && columns < mostDialColumns {
		columns++
	}
	caption.Y = r.Y + height() + 2

	times := h.player.Cursor() / float64(h.once)
	home := 0
	for n, cycle := range cycles {
		x := r.Centre().X + size()*(float64(n%columns)+0.5-float64(columns)/2)
		y := r.Y + size()*(float64(n/columns)+0.5)
		d := dial{at: scene.Pt(x, y), size: size(), marks: len(cycle), hand: times, colour: u.Theme.Cycle(n)}
		d.draw(u, dialIDs[side].At(n))
		if d.isHome() {
			home++
		}
	}
	played := text.Digits(times)
	words := text.Say("Played %v×: %d of %d cycles home", played, home, len(cycles))
	if s.answer.repeat {
		words = text.Say("Played %v×: %d of %d cycles home\nAll meet at their lcm, %v",
			played, home, len(cycles), text.Digits(h.facts.Order))
	}
	u.Paragraph(words, caption, scene.Centre, widget.Small, u.Theme.Soft)
}

type dial struct {
	at     scene.Point
	size   float64
	marks  int
	hand   float64 // in marks
	colour scene.Colour
}

func (d dial) isHome() bool { return int(d.hand)%d.marks == 0 }

func (d dial) draw(u *widget.UI, t scene.Target) {
	radius := 0.4 * d.size
	ground, ink := u.Theme.Control, u.Theme.Text
	if d.isHome() && d.hand >= 1 {
		ground, ink = d.colour, u.Theme.Panel
	}
	u.Disc(d.at, 0.72*radius, ground)
	u.Disc(d.at, d.size/2, scene.Colour{}).Target = t
	mark := func(k float64) scene.Point { // clockwise from the top
		return d.at.Add(scene.Polar(radius, 2*math.Pi*(k/float64(d.marks)-0.25)))
	}
	for k := range d.marks {
		u.Disc(mark(float64(k)), 0.06*radius, u.Theme.Soft)
	}
	u.Disc(mark(0), 0.2*radius, d.colour).Outline(1)
	u.Disc(mark(d.hand), 0.16*radius, d.colour)
	u.Label(strconv.Itoa(d.marks), d.at, scene.Font{Size: math.Round(0.7 * radius), Weight: scene.Medium}, ink)
}
