package compare

import (
	"math"
	"strconv"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	largestDial                        = 104
	fewestDialColumns, mostDialColumns = 2, 10
)

// drawDials draws a clock for each cycle, whose hand goes on one mark each time the sequence is played.
func (s *compareScreen) drawDials(r scene.Rect, side int) {
	u, h := s.env.UI, &s.answer.halves[side]
	cycles := h.facts.Cycles
	if len(cycles) == 0 {
		return
	}
	// Room is kept for the longest caption, so that the dials keep their size as they turn.
	caption := r.CutBottom(widget.Small.Height(h.tally(h.facts.Order, len(cycles), true), r.W), widget.Hair)
	grid := fitDials(r, len(cycles))
	times := h.player.Cursor() / float64(h.once)
	home := 0
	for n, cycle := range cycles {
		d := dial{at: grid.centre(n), size: grid.size, marks: len(cycle), hand: times, colour: u.Theme.Cycle(n)}
		d.draw(u, dialIDs[side].At(n))
		if d.isHome() {
			home++
		}
	}
	caption.Y = r.Y + grid.height + widget.Hair
	u.Paragraph(h.tally(int(times), home, s.answer.repeat), caption, scene.Centre, widget.Small, u.Theme.Soft)
}

// tally says how many cycles are home after the sequence has been played some times.
func (h *half) tally(times, home int, repeating bool) string {
	played := text.Digits(times)
	cycles := len(h.facts.Cycles)
	if repeating {
		return text.Say("Played %v×: %d of %d cycles home\nAll meet at their lcm, %v",
			played, home, cycles, text.Digits(h.facts.Order))
	}
	return text.Say("Played %v×: %d of %d cycles home", played, home, cycles)
}

// A dialGrid is rows of square cells, hanging from the middle of their top edge.
type dialGrid struct {
	top          scene.Point
	columns      int
	size, height float64
}

// fitDials returns the grid with the largest cells that fits in r.
func fitDials(r scene.Rect, dials int) dialGrid {
	g := dialGrid{top: scene.Pt(r.Centre().X, r.Y)}
	for columns := fewestDialColumns; columns <= mostDialColumns; columns++ {
		g.columns = columns
		g.size = min(r.W/float64(columns), largestDial)
		g.height = g.size * math.Ceil(float64(dials)/float64(columns))
		if g.height <= r.H {
			break
		}
	}
	return g
}

func (g dialGrid) centre(n int) scene.Point {
	across := float64(n%g.columns) + 0.5 - float64(g.columns)/2
	down := float64(n/g.columns) + 0.5
	return g.top.Add(scene.Pt(across, down).Mul(g.size))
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
	const rimShare = 0.4 // the radius of the circle of marks, to the size
	// These are shares of that radius.
	const (
		faceRadius = 0.72
		markRadius = 0.06
		homeRadius = 0.2
		handRadius = 0.16
		figureSize = 0.7
	)
	radius := rimShare * d.size
	ground, ink := u.Theme.Control, u.Theme.Text
	if d.isHome() && d.hand >= 1 {
		ground, ink = d.colour, u.Theme.Panel
	}
	u.Disc(d.at, faceRadius*radius, ground)
	u.Disc(d.at, d.size/2, scene.Colour{}).Target = t
	mark := func(k float64) scene.Point { // clockwise from the top
		return d.at.Add(scene.Polar(radius, 2*math.Pi*k/float64(d.marks)-math.Pi/2))
	}
	for k := range d.marks {
		u.Disc(mark(float64(k)), markRadius*radius, u.Theme.Soft)
	}
	u.Disc(mark(0), homeRadius*radius, d.colour).Outline(1)
	u.Disc(mark(d.hand), handRadius*radius, d.colour)
	font := scene.Font{Size: math.Round(figureSize * radius), Weight: scene.Medium}
	u.Label(strconv.Itoa(d.marks), d.at, font, ink)
}
