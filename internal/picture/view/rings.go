package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/rings"
)

var ringsKind = Kind{
	Name:    RingsTarget,
	Title:   "Rings",
	Heading: "NINE RINGS",
	Margin:  Margin{X: 12, Y: 12},
	Width:   400,
	Column:  2,
	Fit:     func(r scene.Rect, _ Camera) View { return NewRings(r) },
}

// Rings is the nine-ring model.
type Rings struct {
	origin scene.Point
	unit   float64 // the distance between the rings' centres
}

// NewRings fits the rings into r.
func NewRings(r scene.Rect) Rings {
	top, side := rings.Ring{Axis: cube.Y, Layer: -1}, rings.Ring{Axis: cube.X, Layer: -1}
	reach := top.Radius() + rings.DotRadius // dots ride on the outer rings
	up, down, across := top.Centre().Y+reach, reach-side.Centre().Y, side.Centre().X+reach
	unit := min(r.W/(2*across), r.H/(up+down))
	return Rings{r.Centre().Add(scene.Pt(0, unit*(up-down)/2)), unit}
}

func (v Rings) page(p rings.Point) scene.Point { return v.origin.Add(scene.Pt(p.X, -p.Y).Mul(v.unit)) }

// Locate implements View.
func (v Rings) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	return v.page(rings.Dot(place, m, progress)), true
}

func (v Rings) circle(index int) (centre scene.Point, radius float64) {
	ring := rings.Ring{Axis: cube.Axis(index / 3), Layer: index%3 - 1}
	return v.page(ring.Centre()), ring.Radius() * v.unit
}

func (v Rings) dot(at scene.Point) tile {
	r := 0.9 * rings.DotRadius * v.unit // leaves room for an edge
	return tile{square(at, 2*r, 0), r, r}
}

// Draw implements View.
func (v Rings) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.drawCircles(sc, f, look)
	var dots [cube.NumStickers]tile
	for place := range cube.NumStickers {
		at := func(progress float64) scene.Point { return v.page(rings.Dot(place, f.Move, progress)) }
		dots[place] = v.dot(at(f.Progress))
		sc.Disc(at(0), 0.14*v.unit, scene.Colour{}).Target = scene.Target{Name: RingsTarget, Index: int(place)}
		look.trail(sc, f, place, 0.15*v.unit, at)
	}
	look.cycles(sc, v, f, 0.11*v.unit, max(1.3, 0.011*v.unit), 0.06)
	for place := range cube.NumStickers {
		dots[place].grown(0.012*v.unit).fill(sc, look.Theme.Edge)
		look.sticker(sc, RingsTarget, dots[place], f, place, look.Fill[f.State.At(place)])
	}
	for place := range cube.NumStickers {
		look.mark(sc, dots[place], f.State.At(place), 0.019*v.unit, false)
	}
	if face, ok := look.hintedFace(); ok {
		// The face's dots are not square on the page, and some faces are mirrored.
		centre := dots[face.Sticker(5)].centre()
		right, _ := v.Locate(face.Sticker(6), cube.Move{}, 0)
		down, _ := v.Locate(face.Sticker(8), cube.Move{}, 0)
		mirror := math.Copysign(1, right.Sub(centre).Cross(down.Sub(centre)))
		look.hint(sc, func(p scene.Point) scene.Point {
			return centre.Add(scene.Pt(mirror*p.X, p.Y).Mul(0.15 * v.unit))
		}, 0.019*v.unit)
	}
}

// outwards is the bearing, for each axis, on which its rings are clear of dots.
var outwards = [3]float64{cube.X: math.Pi / 6, cube.Y: -math.Pi / 2, cube.Z: 5 * math.Pi / 6}

func (v Rings) drawCircles(sc *scene.Scene, f cube.Frame, look *Look) {
	theme, line := look.Theme, max(1.1, 0.009*v.unit)
	turns := func(m cube.Move, ring int) bool {
		axis, lo, hi := m.Layers()
		return RingIndex(axis, lo) <= ring && ring <= RingIndex(axis, hi)
	}
	var lit [9]scene.Colour
	for i := range lit {
		centre, radius := v.circle(i)
		sc.Disc(centre, radius, theme.Ring).Outline(line)
		switch {
		case turns(f.Move, i):
			// The light comes and goes with the turn.
			lit[i] = theme.Accent.Fade(12 * min(math.Abs(f.Progress), math.Abs(1-f.Progress)))
		case look.Rings[i].A > 0:
			lit[i] = look.Rings[i]
		case turns(look.Hint, i):
			lit[i] = theme.Text.Fade(0.55)
		}
	}
	for i, c := range lit {
		if centre, radius := v.circle(i); c.A > 0 {
			sc.Disc(centre, radius, c.Fade(0.14)).Outline(7 * line)
			sc.Disc(centre, radius, c).Outline(1.7 * line)
		}
	}
	size := min(max(10, 0.088*v.unit), 0.17*v.unit) // the rings are 0.26 apart
	for i, c := range lit {
		centre, radius := v.circle(i)
		bearing := outwards[i/3]
		at := centre.Add(scene.Polar(radius, bearing))
		sc.Disc(at, 0.95*size, theme.Panel).Target = scene.Target{Name: RingTarget, Index: i}
		ink := theme.Soft.Mix(scene.Colour{R: c.R, G: c.G, B: c.B, A: 255}, float64(c.A)/255)
		sc.Text(RingTurn(i).String(), at, scene.Centre, scene.Font{Size: size, Weight: scene.Medium}, ink)
		if look.Locked[i] {
			beside := centre.Add(scene.Polar(radius, bearing+1.35*size/radius))
			sc.Disc(beside, 0.7*size, theme.Panel)
			Padlock(sc, beside, 0.8*size, theme.Soft)
		}
		if turns(look.Hint, i) {
			sense := math.Copysign(1, float64(look.Hint.Quarters()))
			for _, offset := range [2]float64{-0.3, 0.3} {
				out := scene.Polar(1, bearing+offset)
				along := out.Perp().Mul(sense)
				arrowhead(sc, centre.Add(out.Mul(radius)).Add(along.Mul(0.045*v.unit)), along, 0.09*v.unit, theme.Text)
			}
		}
	}
}

func (v Rings) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	at, _ := v.Locate(place, cube.Move{}, 0)
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point {
		centre, _ := v.circle(RingIndex(axis, 0))
		return at.Sub(centre).Perp()
	})
}

// follow keeps the dot on the pointer's bearing from the ring's centre. The
// dots are unevenly spaced, so each quarter turn has its own arc.
func (v Rings) follow(d *Drag, pointer scene.Point) float64 {
	axis, layer, _ := d.Quarter.Layers()
	centre, _ := v.circle(RingIndex(axis, layer))
	angle, left := d.Angle, swept(centre, d.last, pointer)
	for math.Abs(left) > 1e-9 {
		start, end := math.Floor(angle), math.Floor(angle)+1
		if left < 0 {
			start, end = math.Ceil(angle), math.Ceil(angle)-1
		}
		p, _ := v.Locate(d.place, d.Quarter, min(start, end))
		q, _ := v.Locate(d.place, d.Quarter, max(start, end))
		arc := math.Mod(swept(centre, p, q)+2*math.Pi, 2*math.Pi)
		if room := (end - angle) * arc; math.Abs(left) >= math.Abs(room) {
			angle, left = end, left-room
		} else {
			return angle + left/arc
		}
	}
	return angle
}
