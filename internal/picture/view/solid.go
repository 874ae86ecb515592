package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

var solidKind = Kind{
	Name:    CubeTarget,
	Title:   "Cube",
	Heading: "CUBE",
	Orbits:  true,
	Margin:  Margin{X: 10, Y: 10},
	Width:   380,
	Column:  3,
	Fit:     func(r scene.Rect, camera Camera) View { return NewSolid(r, camera) },
}

// Solid is the cube in three dimensions.
type Solid struct {
	centre          scene.Point
	unit            float64 // the width of a piece at the cube's middle
	right, up, back vec     // the camera's
}

// NewSolid fits the cube into r, however it is turned.
func NewSolid(r scene.Rect, camera Camera) Solid {
	const reach = 2.66 // half the long diagonal, 1.5·√3, in perspective
	axes := camera.axes()
	return Solid{r.Centre(), min(r.W, r.H) / 2 / reach, axes[0], axes[1], axes[2]}
}

func (v Solid) page(p vec) scene.Point {
	k := v.unit * eyeDistance / (eyeDistance - p.dot(v.back))
	return v.centre.Add(scene.Pt(p.dot(v.right), -p.dot(v.up)).Mul(k))
}

// A plate is a rectangle in space, facing outwards.
type plate struct{ centre, out, right, down vec }

func plateOf(place cube.Sticker) plate {
	out, right, down := axesOf(place.Face())
	return plate{layersOf(place).plus(out, 0.5), out, right, down}
}

// turned returns the plate after the frame's part of a turn.
func (p plate) turned(f cube.Frame) plate {
	axis, _, _ := f.Move.Layers()
	a := f.Angle() * math.Pi / 2
	return plate{p.centre.turned(axis, a), p.out.turned(axis, a), p.right.turned(axis, a), p.down.turned(axis, a)}
}

func stickerPlate(place cube.Sticker, f cube.Frame) plate {
	if f.Move.Carries(place) {
		return plateOf(place).turned(f)
	}
	return plateOf(place)
}

// facing returns the cosine between the plate's normal and the way to the eye.
func (v Solid) facing(p plate) float64 {
	toEye := vec{}.plus(v.back, eyeDistance).plus(p.centre, -1)
	return p.out.dot(toEye) / math.Sqrt(toEye.dot(toEye))
}

func (v Solid) tile(p plate, side float64) tile {
	t := tile{radius: 0.085 * v.unit * math.Sqrt(math.Abs(v.facing(p)))}
	for i, c := range [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		t.corners[i] = v.page(p.centre.plus(p.right, c[0]*side/2).plus(p.down, c[1]*side/2))
	}
	t.label = 0.3 * v.unit * min(2.8*v.facing(p), 1) // smaller as the sticker turns away
	return t
}

// Locate implements View.
func (v Solid) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	p := stickerPlate(place, cube.Frame{Move: m, Progress: progress})
	return v.page(p.centre), v.facing(p) > 0
}

const stickerSide = 0.87

// Draw implements View.
func (v Solid) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	for place := range cube.NumStickers {
		if p := plateOf(place); v.facing(p) > 0 {
			sc.Quad(v.tile(p, 1.02).corners, 0, scene.Colour{}).Target = scene.Target{Name: CubeTarget, Index: int(place)}
		}
	}
	// The cube is up to three convex slabs along the turn's axis. Drawing the
	// farthest first is exact, which sorting stickers by depth is not.
	axis, lo, hi := f.Move.Layers()
	if lo > hi {
		lo, hi = -1, 1
	}
	slabs := [3][2]int{{-1, lo - 1}, {hi + 1, 1}, {lo, hi}}
	switch eye := eyeDistance * v.back[axis]; {
	case eye > float64(hi)+0.5:
		slabs[1], slabs[2] = slabs[2], slabs[1]
	case eye < float64(lo)-0.5:
		slabs = [3][2]int{slabs[1], slabs[2], slabs[0]}
	}
	for _, slab := range slabs {
		if slab[0] <= slab[1] {
			v.drawSlab(sc, f, look, axis, slab[0], slab[1])
		}
	}
	for place := range cube.NumStickers {
		if home := f.State.At(place); look.Marks[home] != Unmarked {
			p := stickerPlate(place, f)
			look.mark(sc, v.tile(p, stickerSide), home, 0.055*v.unit, v.facing(p) <= 0)
		}
	}
	look.darts(sc, v, f, 0.16*v.unit, max(1.3, 0.045*v.unit), 0.08)
	v.drawArrow(sc, look)
	if face, ok := look.hintedFace(); ok && v.facing(plateOf(face.Sticker(5))) > 0.1 {
		p := plateOf(face.Sticker(5))
		look.hint(sc, func(q scene.Point) scene.Point {
			return v.page(p.centre.plus(p.right, 0.85*q.X).plus(p.down, 0.85*q.Y))
		}, 0.085*v.unit)
	}
}

// drawArrow lays an arrow along the turning layers on each side in sight, so it
// can be read for the faces round the back too. A half turn gets two heads.
func (v Solid) drawArrow(sc *scene.Scene, look *Look) {
	axis, lo, hi := look.Arrow.Layers()
	for face := range cube.B + 1 {
		p := plateOf(face.Sticker(5))
		if lo > hi || across(face.Sticker(5), axis) || v.facing(p) < 0.1 {
			continue
		}
		p.centre[axis] = float64(lo+hi) / 2
		along := p.out.turned(axis, math.Copysign(math.Pi/2, float64(look.Arrow.Quarters())))
		for head := range max(look.Arrow.Turns(), -look.Arrow.Turns()) {
			look.arrow(sc, trace(func(t float64) scene.Point {
				return v.page(p.centre.plus(along, -1.2+t*(2.45-0.75*float64(head))))
			}), 0.12*v.unit, look.Theme.Accent)
		}
	}
}

func (v Solid) drawSlab(sc *scene.Scene, f cube.Frame, look *Look, axis cube.Axis, lo, hi int) {
	_, movingLo, _ := f.Move.Layers()
	var middle vec
	size := vec{3, 3, 3}
	middle[axis], size[axis] = float64(lo+hi)/2, float64(hi-lo+1)
	extent := func(direction vec) vec {
		return vec{direction[0] * size[0], direction[1] * size[1], direction[2] * size[2]}
	}
	for face := range cube.B + 1 {
		out, right, down := axesOf(face)
		side := plate{middle.plus(extent(out), 0.5), out, extent(right), extent(down)}
		if lo == movingLo {
			side = side.turned(f)
		}
		if v.facing(side) > 0 {
			// The outline overlaps the neighbouring side, so no seam shows between them.
			corners := v.tile(side, 1).corners
			sc.Quad(corners, 0, look.Theme.Plastic)
			for i, corner := range corners {
				sc.Line(corner, corners[(i+1)%4], 0.05*v.unit, look.Theme.Plastic)
			}
		}
	}
	light := v.back.plus(v.up, 0.8).plus(v.right, -0.35)
	for place := range cube.NumStickers {
		if layer := place.Layers()[axis]; layer < lo || layer > hi {
			continue
		}
		if p := stickerPlate(place, f); v.facing(p) > 0.01 {
			t := v.tile(p, stickerSide)
			shade := 0.14 * (1 - min(max(p.out.dot(light), 0), 1))
			look.sticker(sc, CubeTarget, t, f, place, look.Fill[f.State.At(place)].Mix(look.Theme.Plastic, shade))
			look.bands(sc, t, f, place, 0.04*v.unit)
		}
	}
}

// course returns the step on the page that a quarter turn asks of the pointer:
// along the sticker's own row, as far as takes it round the corner.
func (v Solid) course(place cube.Sticker, axis cube.Axis) scene.Point {
	p := plateOf(place)
	along := p.out.turned(axis, math.Pi/2)
	step := v.page(p.centre.plus(along, 0.5)).Sub(v.page(p.centre.plus(along, -0.5)))
	return step.Unit().Mul(max(step.Len(), 0.6*v.unit) * 1.5 * math.Pi / 2)
}

func (v Solid) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point { return v.course(place, axis) })
}

func (v Solid) follow(d *Drag, pointer scene.Point) float64 {
	axis, _, _ := d.Quarter.Layers()
	return d.along(pointer, v.course(d.place, axis))
}
