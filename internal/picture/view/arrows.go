package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A curve is a path on the page, short enough to live on the stack.
type curve [17]scene.Point

func trace(at func(t float64) scene.Point) (c curve) {
	for i := range c {
		c[i] = at(float64(i) / float64(len(c)-1))
	}
	return c
}

// arrow draws the curve with a head, edged in a contrasting colour so that it can be
// seen on any sticker.
func (l *Look) arrow(sc *scene.Scene, c curve, width float64, colour scene.Colour) {
	tip, head := c[len(c)-1], 3.6*width
	last := len(c) - 2
	for last > 0 && tip.Sub(c[last]).Len() < head {
		last--
	}
	along, edge := tip.Sub(c[last]).Unit(), style.Ink(colour)
	if l.Theme.Panel.Brightness() > 0.5 && colour.Brightness() < 0.7 {
		edge = l.Theme.Panel
	}
	c[last+1] = tip.Sub(along.Mul(0.9 * head))
	for _, pass := range [2]struct {
		edge   float64
		colour scene.Colour
	}{{0.6*width + 0.3, edge}, {0, colour}} {
		stroke(sc, c[:last+2], width+1.4*pass.edge, pass.colour)
		arrowhead(sc, tip.Add(along.Mul(1.6*pass.edge)), along, head+2.4*pass.edge, pass.colour)
	}
}

func stroke(sc *scene.Scene, points []scene.Point, width float64, c scene.Colour) {
	from := points[0]
	for i := 1; i < len(points); i++ {
		// Where soft edges overlap they bead, so a straight run is one line.
		if i+1 == len(points) || math.Abs(points[i].Sub(from).Unit().Cross(points[i+1].Sub(points[i]))) > 0.01 {
			sc.Line(from, points[i], width, c)
			from = points[i]
		}
	}
}

func arrowhead(sc *scene.Scene, tip, along scene.Point, length float64, c scene.Colour) {
	base, wing := tip.Sub(along.Mul(length)), along.Perp().Mul(0.52*length)
	sc.Triangle(tip, base.Add(wing), base.Sub(wing), c)
}

// hint draws three quarters of a circle in the sense of the hinted turn. The
// view maps the face's own plane (right, down) to the page.
func (l *Look) hint(sc *scene.Scene, onFace func(scene.Point) scene.Point, width float64) {
	sense := math.Copysign(1, float64(l.Hint.Turns()))
	l.arrow(sc, trace(func(t float64) scene.Point {
		return onFace(scene.Polar(1, -math.Pi/2+sense*(t*1.5-0.75)*math.Pi))
	}), width, scene.RGB(0xffffff))
}

// hintedFace returns the face that the hint turns, if it turns just one.
func (l *Look) hintedFace() (cube.Face, bool) {
	_, lo, hi := l.Hint.Layers()
	return l.Hint.Face(), lo == hi && lo != 0
}

// cycles draws an arrow from each place of a cycle to the next, where both can
// be seen, stopping short of each by gap. Arrows bow, so that those along one
// row stay apart.
func (l *Look) cycles(sc *scene.Scene, v View, f cube.Frame, gap, width, bow float64) {
	for _, cycle := range l.Cycles {
		for j, place := range cycle.Places {
			from, fromShown := v.Locate(place, l.CyclesOf, f.Progress)
			to, toShown := v.Locate(cycle.Places[(j+1)%len(cycle.Places)], l.CyclesOf, f.Progress)
			if !fromShown || !toShown {
				continue
			}
			chord := to.Sub(from)
			if len(cycle.Places) == 2 { // a swap is one line with two heads
				end := to.Sub(chord.Unit().Mul(min(gap, 0.3*chord.Len())))
				l.arrow(sc, trace(func(t float64) scene.Point { return from.Lerp(to, 0.5).Lerp(end, t) }), width, cycle.Colour)
				continue
			}
			control := from.Lerp(to, 0.5).Sub(chord.Perp().Mul(bow))
			trim := min(gap/chord.Len(), 0.3)
			l.arrow(sc, trace(func(t float64) scene.Point {
				return bezier(from, control, to, trim+t*(1-2*trim))
			}), width, cycle.Colour)
		}
	}
}

// darts is for views in which all the arrows of a turn would lie in a heap. It
// puts a chevron on each sticker instead, pointing the way that it goes.
func (l *Look) darts(sc *scene.Scene, v View, f cube.Frame, size, width, bow float64) {
	if l.CyclesOf == (cube.Move{}) {
		l.cycles(sc, v, f, size, width, bow)
		return
	}
	for _, cycle := range l.Cycles {
		for _, place := range cycle.Places {
			at, shown := v.Locate(place, l.CyclesOf, f.Progress)
			ahead, _ := v.Locate(place, l.CyclesOf, f.Progress+1e-3)
			if along := ahead.Sub(at).Unit(); shown {
				if l.Numbers {
					at = at.Add(along.Mul(2.2 * size)) // clear of the number
				}
				for _, pass := range [2]struct {
					width  float64
					colour scene.Colour
				}{{2.8 * width, l.Theme.Plastic}, {1.4 * width, cycle.Colour}} {
					tip := at.Add(along.Mul(0.5 * size))
					for _, side := range [2]float64{-1, 1} {
						sc.Line(tip, tip.Sub(along.Rotate(side*0.7).Mul(1.4*size)), pass.width, pass.colour)
					}
				}
			}
		}
	}
}

func bezier(from, control, to scene.Point, t float64) scene.Point {
	return from.Lerp(control, t).Lerp(control.Lerp(to, t), t)
}

// trail draws a comet's tail behind a moving sticker. It grows from nothing and
// shrinks to nothing, so it never appears or vanishes at once.
func (l *Look) trail(sc *scene.Scene, f cube.Frame, place cube.Sticker, width float64, at func(progress float64) scene.Point) {
	home := f.State.At(place)
	if !f.Move.Carries(place) || !l.Trails && l.Marks[home] != Pinned {
		return
	}
	part := f.Progress - math.Floor(f.Progress)
	length := 1.1 * part * (1 - part) / math.Abs(float64(f.Move.Turns()))
	strength := 0.5
	if l.Marks[home] == Pinned {
		length, strength = 2*length, 0.9
		length = min(length, part)
	}
	const pieces = 14
	var spine [pieces + 1]scene.Point
	for i := range spine {
		spine[i] = at(f.Progress - length*(1-float64(i)/pieces))
	}
	rib := func(i int) scene.Point {
		along := spine[min(i+1, pieces)].Sub(spine[max(i-1, 0)])
		return along.Unit().Perp().Mul(width / 2 * (0.35 + 0.65*float64(i)/pieces))
	}
	for i := range pieces {
		p, q, a, b := spine[i], spine[i+1], rib(i), rib(i+1)
		if step := q.Sub(p).Len(); step > 0.2 && step < 4*width { // a longer step has wrapped round the net
			sc.Quad([4]scene.Point{p.Sub(a), q.Sub(b), q.Add(b), p.Add(a)}, 0, l.Fill[home].Fade(strength*(float64(i)+0.5)/pieces))
		}
	}
}
