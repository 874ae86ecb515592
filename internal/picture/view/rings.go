package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/rings"
)

var ringsKind = Kind{
	Name:    RingsTarget,
	Title:   "Rings",
	Heading: "NINE RINGS",
	Margin:  Margin{X: 10, Y: 4, Heading: 26},
	Width:   400,
	Column:  2,
	Fit:     func(r scene.Rect, _ Camera) View { return NewRings(r) },
}

// Rings is the nine-ring model.
type Rings struct {
	origin scene.Point
	unit   float64 // the distance between the rings' centres
}

// The sizes of the dots and of what goes with them, in units.
const (
	dotRadius       = 0.9 * rings.DotRadius // leaves room for an edge
	dotEdgeWidth    = 0.012
	dotRimWidth     = 0.026
	dotPathGap      = 0.115
	dotPathWidth    = 0.02
	dotTargetRadius = 0.14
	dotTrailWidth   = 0.15
	dotHaloWidth    = 0.019
	dotCycleGap     = 0.11
	dotCycleWidth   = 0.011
	dotHintRadius   = 0.15
	dotHintWidth    = 0.019
)

const dotCycleBow = 0.06

// NewRings fits the rings into r.
func NewRings(r scene.Rect) Rings {
	top := rings.Ring{Axis: cube.Y, Layer: -1}
	right := rings.Ring{Axis: cube.X, Layer: -1}
	reach := top.Radius() + rings.DotRadius // dots ride on the outer rings
	above := top.Centre().Y + reach
	below := reach - right.Centre().Y
	halfWidth := right.Centre().X + reach
	unit := min(r.W/(2*halfWidth), r.H/(above+below))
	return Rings{origin: r.Centre().Add(scene.Pt(0, unit*(above-below)/2)), unit: unit}
}

func (v Rings) toPage(p rings.Point) scene.Point {
	return v.origin.Add(scene.Pt(p.X, -p.Y).Mul(v.unit))
}

// Locate implements View.
func (v Rings) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	return v.toPage(rings.Dot(place, m, progress)), true
}

func (v Rings) restingAt(place cube.Sticker) scene.Point {
	return v.toPage(rings.Dot(place, cube.Move{}, 0))
}

// circle returns where a ring, by its RingIndex, lies on the page.
func (v Rings) circle(index int) (centre scene.Point, radius float64) {
	ring := ringAt(index)
	return v.toPage(ring.Centre()), ring.Radius() * v.unit
}

func (v Rings) dot(at scene.Point) tile { return dotTile(at, dotRadius*v.unit) }

func (v Rings) surface(look *Look) surface {
	return surface{
		target: RingsTarget, ground: look.Theme.Panel,
		edge: dotEdgeWidth * v.unit, rim: dotRimWidth * v.unit,
	}
}

// Draw implements View.
func (v Rings) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.drawCircles(sc, f, look)
	var dots [cube.NumStickers]tile
	for place := range cube.NumStickers {
		path := func(progress float64) scene.Point { return v.toPage(rings.Dot(place, f.Move, progress)) }
		dots[place] = v.dot(path(f.Progress))
		target := scene.Target{Name: RingsTarget, Index: int(place)}
		sc.Disc(path(0), dotTargetRadius*v.unit, scene.Colour{}).Target = target
		look.drawTrail(sc, f, place, dotTrailWidth*v.unit, path)
	}
	look.drawCycleArrows(sc, v, cycleStyle{
		gap:   dotCycleGap * v.unit,
		width: max(minArrowWidth, dotCycleWidth*v.unit),
		bow:   dotCycleBow,
	})
	on := v.surface(look)
	for _, moving := range [2]bool{false, true} {
		for place := range cube.NumStickers {
			if f.Move.Carries(place) == moving && !look.omits(place) {
				look.drawSticker(sc, on, dots[place], f, place)
			}
		}
	}
	look.drawPaths(sc, v, f, pathStyle{gap: dotPathGap * v.unit, width: max(minArrowWidth, dotPathWidth*v.unit)})
	for place := range cube.NumStickers {
		look.drawMark(sc, dots[place], f.State.At(place), dotHaloWidth*v.unit)
	}
	if face, ok := look.hintedFace(); ok {
		v.drawFaceHint(sc, look, face, dots[algebra.CentreOf(face)].centre())
	}
}

// drawFaceHint takes only a sense from the face's dots, which are not square on the page and may be mirrored.
func (v Rings) drawFaceHint(sc *scene.Scene, look *Look, face cube.Face, centre scene.Point) {
	right := v.restingAt(rightOfCentre(face)).Sub(centre)
	down := v.restingAt(belowCentre(face)).Sub(centre)
	mirror := math.Copysign(1, right.Cross(down))
	onFace := func(p scene.Point) scene.Point {
		return centre.Add(scene.Pt(mirror*p.X, p.Y).Mul(dotHintRadius * v.unit))
	}
	look.drawHintArrow(sc, onFace, dotHintWidth*v.unit)
}

func (v Rings) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	at := v.restingAt(place)
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point {
		centre, _ := v.circle(RingIndex(axis, 0))
		return at.Sub(centre).Perp()
	})
}

// dragAngle keeps the dot on the pointer's bearing from the ring's centre. The
// dots are unevenly spaced, so each quarter turn has its own arc.
func (v Rings) dragAngle(d *Drag, pointer scene.Point) float64 {
	axis, layer, _ := d.Quarter.Layers()
	centre, _ := v.circle(RingIndex(axis, layer))
	quarters := d.Angle
	radiansLeft := angleBetween(centre, d.last, pointer)
	for math.Abs(radiansLeft) > negligible {
		next := math.Floor(quarters) + 1 // the whole quarter turn that the dot is heading for
		lower := next - 1
		if radiansLeft < 0 {
			next = math.Ceil(quarters) - 1
			lower = next
		}
		from, _ := v.Locate(d.place, d.Quarter, lower)
		to, _ := v.Locate(d.place, d.Quarter, lower+1)
		arc := clockwise(angleBetween(centre, from, to))
		radiansToNext := (next - quarters) * arc
		if math.Abs(radiansLeft) >= math.Abs(radiansToNext) {
			quarters = next
			radiansLeft -= radiansToNext
			continue
		}
		return quarters + radiansLeft/arc
	}
	return quarters
}
