package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// Solid is the cube in three dimensions.
type Solid struct {
	centre          scene.Point
	unit            float64 // the width of a piece at the cube's middle
	right, up, back vec     // the camera's
}

// The solid cube's sizes, in pieces.
const (
	solidReach        = 2.66 // half the long diagonal, 1.5·√3, in perspective
	solidStickerSide  = 0.87
	seamlessSide      = 1.02 // squares of this side overlap their neighbours
	solidCornerRadius = 0.085
	solidLabelSize    = 0.3
	solidOutlineWidth = 0.04
	solidHaloWidth    = 0.055
	solidRimWidth     = 0.12
	solidPathGap      = 0.4
	solidPathWidth    = 0.085
	solidCycleGap     = 0.16
	solidCycleWidth   = 0.045
	solidHintRadius   = 0.85
	solidHintWidth    = 0.085
)

const solidCycleBow = 0.08

// What is drawn on a facet depends on how squarely it is seen; these are values of Solid.facing.
const (
	minStickerFacing = 0.01
	minArrowFacing   = 0.1
	labelGrowth      = 2.8 // a label is its full size from 1/labelGrowth on
)

// NewSolid fits the cube into r, however it is turned.
func NewSolid(r scene.Rect, camera Camera) Solid {
	return Solid{
		centre: r.Centre(),
		unit:   min(r.W, r.H) / 2 / solidReach,
		right:  camera.toCube(vec{cube.X: 1}),
		up:     camera.toCube(vec{cube.Y: 1}),
		back:   camera.toCube(vec{cube.Z: 1}),
	}
}

func (v Solid) toPage(p vec) scene.Point {
	scale := v.unit * eyeDistance / (eyeDistance - p.dot(v.back))
	return v.centre.Add(scene.Pt(p.dot(v.right), -p.dot(v.up)).Mul(scale))
}

// facing returns the cosine between the facet's normal and the way to the eye: it can be seen if that is positive.
func (v Solid) facing(p facet) float64 {
	toEye := vec{}.plus(v.back, eyeDistance).minus(p.centre)
	return p.out.dot(toEye) / toEye.length()
}

// tile projects the middle of a facet, as far as the given part of its sides.
func (v Solid) tile(p facet, side float64) tile {
	facing := v.facing(p)
	t := tile{
		radius:    solidCornerRadius * v.unit * math.Sqrt(math.Abs(facing)),
		labelSize: solidLabelSize * v.unit * min(labelGrowth*facing, 1),
	}
	half := side / 2
	t.corners[0] = v.toPage(p.at(scene.Pt(-half, -half)))
	t.corners[1] = v.toPage(p.at(scene.Pt(half, -half)))
	t.corners[2] = v.toPage(p.at(scene.Pt(half, half)))
	t.corners[3] = v.toPage(p.at(scene.Pt(-half, half)))
	return t
}

// Locate implements View.
func (v Solid) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	p := stickerFacet(place, cube.Frame{Move: m, Progress: progress})
	return v.toPage(p.centre), v.facing(p) > 0
}

// Draw implements View.
func (v Solid) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.addTargets(sc)
	v.drawSlabs(sc, f, look)
	for place := range cube.NumStickers {
		home := f.State.At(place)
		if look.Marks[home] == Unmarked {
			continue
		}
		if p := stickerFacet(place, f); v.facing(p) > minArrowFacing {
			look.drawMark(sc, v.tile(p, solidStickerSide), home, solidHaloWidth*v.unit)
		}
	}
	look.drawPaths(sc, v, f, pathStyle{gap: solidPathGap * v.unit, width: max(minArrowWidth, solidPathWidth*v.unit)})
	look.drawCycleArrows(sc, v, cycleStyle{
		gap:   solidCycleGap * v.unit,
		width: max(minArrowWidth, solidCycleWidth*v.unit),
		bow:   solidCycleBow,
	})
	v.drawMoveArrows(sc, look)
	if face, ok := look.hintedFace(); ok {
		v.drawFaceHint(sc, look, face)
	}
}

func (v Solid) addTargets(sc *scene.Scene) {
	for place := range cube.NumStickers {
		if p := restingFacets[place]; v.facing(p) > 0 {
			t := v.tile(p, seamlessSide)
			t.radius = 0
			t.addTarget(sc, CubeTarget, place)
		}
	}
}

func (v Solid) drawFaceHint(sc *scene.Scene, look *Look, face cube.Face) {
	centre := restingFacets[algebra.CentreOf(face)]
	if v.facing(centre) > minArrowFacing {
		onFace := func(p scene.Point) scene.Point { return v.toPage(centre.at(p.Mul(solidHintRadius))) }
		look.drawHintArrow(sc, onFace, solidHintWidth*v.unit)
	}
}

// drawMoveArrows lays Look.Arrow along the turning layers on each side in sight, so
// it can be read for the faces round the back too. A half turn gets two heads.
// It keeps to one side of the stickers, whose colours the user is comparing with a real cube.
func (v Solid) drawMoveArrows(sc *scene.Scene, look *Look) {
	const ( // in pieces
		start       = -1.2 // from the middle of the side
		length      = 2.45
		headSpacing = 0.4
		width       = 0.08
		aside       = 0.33 // from the middle of its row, outwards
	)
	axis, lo, hi := look.Arrow.Layers()
	if lo > hi { // no move
		return
	}
	heads := max(look.Arrow.Turns(), -look.Arrow.Turns())
	for _, face := range algebra.Faces {
		centre := algebra.CentreOf(face)
		p := restingFacets[centre]
		if onEndFace(centre, axis) || v.facing(p) < minArrowFacing {
			continue
		}
		along := p.out.turned(axis, math.Copysign(quarterTurn, float64(look.Arrow.Quarters())))
		thickness := width * v.unit * math.Sqrt(v.facing(p))
		for layer := float64(lo); layer <= float64(hi); layer++ {
			p.centre[axis] = layer + math.Copysign(aside, layer)
			for head := range heads {
				reach := length - headSpacing*float64(head)
				path := trace(func(t float64) scene.Point { return v.toPage(p.centre.plus(along, start+t*reach)) })
				look.drawArrow(sc, path[:], thickness, look.Theme.Accent)
			}
		}
	}
}

// dragStep returns the step on the page that a quarter turn asks of the pointer:
// along the sticker's own row, as far as takes it round the corner.
func (v Solid) dragStep(place cube.Sticker, axis cube.Axis) scene.Point {
	const leastWidth = 0.6 // in pieces, so that a row seen end on does not spin wildly
	p := restingFacets[place]
	along := p.out.turned(axis, quarterTurn)
	overPiece := v.toPage(p.centre.plus(along, 0.5)).Sub(v.toPage(p.centre.plus(along, -0.5)))
	pieceWidth := max(overPiece.Len(), leastWidth*v.unit)
	return overPiece.Unit().Mul(pieceWidth * halfCube * quarterTurn)
}

func (v Solid) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point { return v.dragStep(place, axis) })
}

func (v Solid) dragAngle(d *Drag, pointer scene.Point) float64 {
	return d.stepsAlong(pointer, v.dragStep(d.place, algebra.AxisOf(d.Quarter)))
}
