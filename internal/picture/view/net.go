package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

var netKind = Kind{
	Name:    NetTarget,
	Title:   "Net",
	Heading: "NET",
	Margin:  Margin{X: 14, Y: 12, Heading: 18},
	Width:   470,
	Column:  1,
	Fit:     func(r scene.Rect, _ Camera) View { return NewNet(r) },
}

// Net is the unfolded cube: U above F, L F R B in a row, D below F.
type Net struct {
	origin scene.Point // the centre of F
	cell   float64
}

const (
	facePitch = 3.2 // in cells: three, and a gap
	netMargin = 0.2 // room for the corners of the B band as it swings round F
)

var faceCentres = [6]scene.Point{
	cube.U: {Y: -facePitch}, cube.D: {Y: facePitch},
	cube.L: {X: -facePitch}, cube.R: {X: facePitch}, cube.B: {X: 2 * facePitch},
}

// NewNet fits the net into r.
func NewNet(r scene.Rect) Net {
	cell := min(r.W/(4*facePitch+netMargin), r.H/(3*facePitch+netMargin))
	return Net{r.Centre().Sub(scene.Pt(cell*facePitch/2, 0)), cell}
}

// A pose is where a sticker lies in the net, in cells from the centre of F.
type pose struct {
	at             scene.Point
	rotation, size float64
}

// netPose carries each sticker as part of its face, which moves as one piece.
func netPose(place cube.Sticker, m cube.Move, progress float64) pose {
	var quarter cube.Move
	var t float64
	if m.Carries(place) {
		place, quarter, t = split(place, m, progress)
	}
	from, to := place.Face(), quarter.To(place).Face()
	centre, rotation, size := faceCentres[from], 0.0, 1.0
	// A square that turns shrinks to stay inside its own outline.
	fit := func() float64 { return 1 / (math.Abs(math.Sin(rotation)) + math.Abs(math.Cos(rotation))) }
	switch axis, _, _ := quarter.Layers(); {
	case t == 0:
	case from == to:
		_, side := from.Layer()
		rotation = float64(side) * t * math.Pi / 2
		size = fit()
	case axis == cube.Y: // off the left edge means round to B
		centre.X -= t * facePitch
	case axis == cube.Z:
		rotation = t * math.Pi / 2
		centre = centre.Rotate(rotation)
	case from == cube.B || to == cube.B: // through the empty corner, turning over
		// The strip turns about its own middle, and mostly while it is clear of the net.
		_, lo, hi := quarter.Layers()
		middle := func(f cube.Face) scene.Point {
			_, right, _ := axesOf(f)
			return scene.Pt(right[cube.X]*float64(lo+hi)/2, 0)
		}
		start, end := centre.Add(middle(from)), faceCentres[to].Add(middle(to))
		corner := scene.Pt(max(start.X, end.X), start.Y+end.Y)
		rotation, size = smooth(t)*math.Pi, 1-0.15*math.Sin(t*math.Pi)
		centre = bezier(start, corner, end, t).Sub(middle(from).Rotate(rotation).Mul(size))
	default:
		centre = centre.Lerp(faceCentres[to], t)
	}
	offset := scene.Pt(float64(place%3)-1, float64(place%9/3)-1)
	return pose{centre.Add(offset.Rotate(rotation).Mul(size)), rotation, size}
}

func (v Net) page(p scene.Point) scene.Point { return v.origin.Add(p.Mul(v.cell)) }

// Locate implements View. The row L F R B is a loop, and a sticker that slides
// round it is located on the side from which it set off.
func (v Net) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	at := netPose(place, m, progress).at
	if axis, _, _ := m.Layers(); axis == cube.Y && !across(place, axis) {
		at.X = netPose(place, cube.Move{}, 0).at.X
		if m.Carries(place) {
			at.X -= float64(m.Quarters()) * progress * facePitch
		}
	}
	return v.page(at), true
}

func (v Net) tile(p pose) tile {
	return tile{square(v.page(p.at), 0.9*v.cell*p.size, p.rotation), 0.17 * v.cell * p.size, 0.48 * v.cell * p.size}
}

// Draw implements View.
func (v Net) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	for place := range cube.NumStickers {
		socket := v.tile(netPose(place, cube.Move{}, 0))
		socket.grown(0.15*v.cell).fill(sc, scene.Colour{}).Target = scene.Target{Name: NetTarget, Index: int(place)}
		if f.Move.Carries(place) {
			socket.grown(-0.08*v.cell).fill(sc, look.Theme.Control)
		}
	}
	for _, moving := range [2]bool{false, true} {
		v.eachTile(sc, f, func(place cube.Sticker, t tile) {
			if f.Move.Carries(place) != moving {
				return
			}
			if moving || look.Theme.Edge != look.Theme.Panel {
				t.grown(0.04*v.cell).fill(sc, look.Theme.Edge)
			}
			look.sticker(sc, NetTarget, t, f, place, look.Fill[f.State.At(place)])
		})
		if axis, _, _ := f.Move.Layers(); !moving && axis != cube.Y { // a row hides its own trail
			for place := range cube.NumStickers {
				look.trail(sc, f, place, 0.7*v.cell, func(p float64) scene.Point { return v.page(netPose(place, f.Move, p).at) })
			}
		}
	}
	v.eachTile(sc, f, func(place cube.Sticker, t tile) { look.bands(sc, t, f, place, max(1.2, 0.06*v.cell)) })
	v.eachTile(sc, f, func(place cube.Sticker, t tile) { look.mark(sc, t, f.State.At(place), 0.1*v.cell, false) })
	outer := sc.Clip(v.loop(sc))
	look.darts(sc, v, f, 0.2*v.cell, max(1.3, 0.07*v.cell), 0.14)
	sc.Unclip(outer)
	if face, ok := look.hintedFace(); ok {
		look.hint(sc, func(p scene.Point) scene.Point { return v.page(faceCentres[face].Add(p.Mul(0.85))) }, 0.12*v.cell)
	}
}

// The row L F R B is a loop, cut open beside L.
const loopLeft, loopWidth = -1.5 * facePitch, 4 * facePitch

func (v Net) loop(sc *scene.Scene) scene.Rect {
	return scene.Rect{X: v.page(scene.Pt(loopLeft, 0)).X, W: loopWidth * v.cell, H: sc.Bounds.H}
}

// eachTile visits every sticker, and twice those that are partly round the edge.
func (v Net) eachTile(sc *scene.Scene, f cube.Frame, visit func(cube.Sticker, tile)) {
	axis, _, _ := f.Move.Layers()
	for place := range cube.NumStickers {
		p := netPose(place, f.Move, f.Progress)
		if axis != cube.Y || p.at.X >= loopLeft+0.6 {
			visit(place, v.tile(p))
			continue
		}
		outer := sc.Clip(v.loop(sc))
		visit(place, v.tile(p))
		p.at.X += loopWidth
		visit(place, v.tile(p))
		sc.Unclip(outer)
	}
}

// follow slides rows and columns with the pointer, a face to the quarter turn,
// and swings the bands round F with it.
func (v Net) follow(d *Drag, pointer scene.Point) float64 {
	step := facePitch * v.cell
	switch axis, _, _ := d.Quarter.Layers(); {
	case axis == cube.Z:
		return d.Angle + swept(v.origin, d.last, pointer)/(math.Pi/2)
	case axis == cube.Y:
		return d.along(pointer, scene.Pt(-step, 0))
	case d.place.Face() == cube.B: // B lies upside down in its columns' loops
		return d.along(pointer, scene.Pt(0, step))
	default:
		return d.along(pointer, scene.Pt(0, -step))
	}
}

// axisFor returns the axis of the layer that a pull on the place turns. Rows and
// columns are meant, whatever curve the sticker then takes.
func (Net) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	first, row := place.Face().Sticker(1).Layers(), place.Face().Sticker(3).Layers()
	if math.Abs(pull.X) < math.Abs(pull.Y) {
		row = place.Face().Sticker(7).Layers()
	}
	for axis := range cube.Z {
		if first[axis] == row[axis] && !across(place, axis) {
			return axis
		}
	}
	return cube.Z
}
