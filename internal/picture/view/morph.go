package view

import (
	"cmp"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// The three ends of a morph's stages.
const (
	AsCube  = 0
	AsNet   = 1
	AsRings = 2
)

// Morph takes the stickers continuously from the 3D cube to the net to the rings.
type Morph struct {
	Band int // the ring, by RingIndex, whose twelve stickers are threaded; -1 for none

	opened     float64 // from 0 as a cube to 1 as a net
	rounded    float64 // from 0 as a net to 1 as rings
	closed     Solid   // the view at AsCube
	projection Solid   // what takes the unfolding faces to the page
	rings      Rings   // the view at AsRings
}

// NewMorph fits the morph at a stage, from AsCube to AsRings, into r.
func NewMorph(r scene.Rect, camera Camera, stage float64) Morph {
	const cubeMargin = 0.1 // of r
	v := Morph{
		Band:    -1,
		opened:  smooth(stage),
		rounded: smooth(stage - AsNet),
		closed:  NewSolid(r.Inset(cubeMargin*r.W, cubeMargin*r.H), camera),
		rings:   NewRings(r),
	}
	shut := 1 - v.opened
	v.projection = NewSolid(r, Camera{Yaw: camera.Yaw * shut, Pitch: camera.Pitch * shut})
	// The faces swing out early, so the picture must shrink early.
	cell := NewNet(r).cell
	v.projection.unit = cell + (v.closed.unit-cell)*shut*shut*shut
	return v
}

// A morphTile is a sticker at the morph's stage.
type morphTile struct {
	tile
	place    cube.Sticker
	nearness float64 // to the eye, in pieces
	front    bool    // its coloured side is seen
}

func (v Morph) tile(place cube.Sticker, m cube.Move, progress, side float64) morphTile {
	const labelGrowthInNet = 0.5
	p := v.facet(place, m, progress)
	t := v.projection.tile(p, side)
	front := t.faceUp()
	t.radius *= 1 + v.opened
	t.labelSize *= 1 + labelGrowthInNet*v.opened
	if v.rounded > 0 {
		at, _ := v.rings.Locate(place, m, progress)
		t = v.towardsDot(t, at)
	}
	return morphTile{tile: t, place: place, nearness: p.centre.dot(v.projection.back), front: front}
}

// towardsDot takes a tile of the net part of the way to being a dot of the rings.
func (v Morph) towardsDot(t tile, dotAt scene.Point) tile {
	const squareRadius, circleRadius = 0.19, 0.5 // of the side
	dot := v.rings.dot(dotAt)
	top := t.corners[1].Sub(t.corners[0])
	side := top.Len() + (2*dot.radius-top.Len())*v.rounded
	roundness := min(2*v.rounded, 1) // it is a circle by halfway
	return tile{
		corners:   square(t.centre().Lerp(dotAt, v.rounded), side, top.Angle()),
		radius:    side * (squareRadius + (circleRadius-squareRadius)*roundness),
		labelSize: t.labelSize + (dot.labelSize-t.labelSize)*v.rounded,
	}
}

// Locate implements View.
func (v Morph) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	t := v.tile(place, m, progress, solidStickerSide)
	return t.centre(), t.front
}

// Draw implements View. If there is a Band, it changes the look to pick that out.
func (v Morph) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.dimOffBand(f, look)
	switch {
	case v.opened == 0:
		v.closed.Draw(sc, f, look)
		v.drawThread(sc, look)
	case v.rounded == 0:
		v.drawCircles(sc, look)
		v.drawStickers(sc, f, look)
		v.drawThread(sc, look)
	case v.rounded == 1:
		if v.Band >= 0 {
			look.Rings[v.Band] = look.Theme.Accent
		}
		v.rings.Draw(sc, f, look)
	default: // the thread is becoming a ring, and so lies behind the stickers
		v.drawCircles(sc, look)
		v.drawThread(sc, look)
		v.drawStickers(sc, f, look)
	}
}

// drawCircles fades the rings in over the last third of the way from the net.
func (v Morph) drawCircles(sc *scene.Scene, look *Look) {
	colour := look.Theme.Ring.Fade(3*v.rounded - 2)
	for i := range numRings {
		v.rings.drawCircle(sc, i, v.rings.lineWidth(), colour)
	}
}

func (v Morph) drawStickers(sc *scene.Scene, f cube.Frame, look *Look) {
	const lift = 0.01 // in pieces, so that moving stickers pass over the others in the flat net
	var tiles [cube.NumStickers]morphTile
	for place := range cube.NumStickers {
		if resting := v.tile(place, cube.Move{}, 0, 1); resting.front {
			resting.addTarget(sc, RingsTarget, place)
		}
		tiles[place] = v.tile(place, f.Move, f.Progress, solidStickerSide)
		if f.Move.Carries(place) {
			tiles[place].nearness += lift
		}
	}
	slices.SortStableFunc(tiles[:], func(a, b morphTile) int { return cmp.Compare(a.nearness, b.nearness) })
	for _, t := range tiles {
		v.drawSticker(sc, f, look, t)
	}
}

func (v Morph) drawSticker(sc *scene.Scene, f cube.Frame, look *Look, t morphTile) {
	const (
		plasticFade = 4    // a power: the plastic stays until the faces are nearly flat
		backShade   = 0.7  // the part of the plastic's colour in the back of a sticker
		haloWidth   = 0.06 // in pieces
		rimGrowth   = 1.5  // a rim narrows with the label as a sticker turns edge on
	)
	plastic := v.tile(t.place, f.Move, f.Progress, seamlessSide)
	plastic.radius *= v.opened
	plastic.fill(sc, look.Theme.Plastic.Fade(1-math.Pow(v.opened, plasticFade)))

	home := f.State.At(t.place)
	if t.front {
		on := v.rings.surface(look)
		on.edge *= v.opened
		on.ground = look.Theme.Plastic.Mix(on.ground, v.opened)
		on.rim *= min(rimGrowth*t.labelSize/v.rings.dot(scene.Point{}).labelSize, 1)
		look.drawSticker(sc, on, t.tile, f, t.place)
		look.drawMark(sc, t.tile, home, haloWidth*v.projection.unit)
	} else {
		t.fill(sc, look.Fill[home].Mix(look.Theme.Plastic, backShade))
	}
}

// dragStep returns the step on the page that a quarter turn asks of the
// pointer: the width of a face, the way that the sticker sets off.
func (v Morph) dragStep(place cube.Sticker, axis cube.Axis) scene.Point {
	const instant = 0.02 // of a move
	from, _ := v.Locate(place, cube.Move{}, 0)
	to, _ := v.Locate(place, layerTurnThrough(place, axis), instant)
	return to.Sub(from).Unit().Mul(2 * halfCube * v.projection.unit)
}

func (v Morph) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point { return v.dragStep(place, axis) })
}

func (v Morph) dragAngle(d *Drag, pointer scene.Point) float64 {
	if v.rounded == 1 {
		return v.rings.dragAngle(d, pointer)
	}
	return d.stepsAlong(pointer, v.dragStep(d.place, algebra.AxisOf(d.Quarter)))
}
