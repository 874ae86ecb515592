package view

import (
	"cmp"
	"math"
	"slices"

	"ringcube/cube"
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

	open, round float64 // how far it has unfolded, and then become rings
	solid, lens Solid   // the cube as it is when closed, and the projection now
	rings       Rings
}

// NewMorph fits the morph at a stage, from AsCube to AsRings, into r.
func NewMorph(r scene.Rect, camera Camera, stage float64) Morph {
	v := Morph{Band: -1, open: smooth(stage), round: smooth(stage - AsNet), rings: NewRings(r)}
	v.solid = NewSolid(r.Inset(0.1*r.W, 0.1*r.H), camera)
	v.lens = NewSolid(r, Camera{Yaw: camera.Yaw * (1 - v.open), Pitch: camera.Pitch * (1 - v.open)})
	// The faces swing out early, so the picture must shrink early.
	net := NewNet(r)
	closed := 1 - v.open
	v.lens.unit = net.cell + (v.solid.unit-net.cell)*closed*closed*closed
	return v
}

// unfolded returns a resting sticker with the faces hinged part of the way open.
func (v Morph) unfolded(place cube.Sticker) plate {
	half, fold := 1.5+v.open*(facePitch-3)/2, (1-v.open)*math.Pi/2
	p := plate{vec{-v.open * facePitch / 2, 0, 1.5 * (1 - v.open)}, vec{0, 0, 1}, vec{1, 0, 0}, vec{0, -1, 0}}
	hinge := func(axis cube.Axis, sense float64, towards func(plate) vec, side float64) {
		p.centre = p.centre.plus(towards(p), side*half)
		p = plate{p.centre, p.out.turned(axis, sense*fold), p.right.turned(axis, sense*fold), p.down.turned(axis, sense*fold)}
		p.centre = p.centre.plus(towards(p), side*half)
	}
	right, down := func(p plate) vec { return p.right }, func(p plate) vec { return p.down }
	switch place.Face() {
	case cube.B:
		hinge(cube.Y, -1, right, 1)
		fallthrough
	case cube.R:
		hinge(cube.Y, -1, right, 1)
	case cube.L:
		hinge(cube.Y, 1, right, -1)
	case cube.U:
		hinge(cube.X, 1, down, -1)
	case cube.D:
		hinge(cube.X, -1, down, 1)
	}
	p.centre = p.centre.plus(p.right, float64(place%3)-1).plus(p.down, float64(place%9/3)-1)
	return p
}

func (p plate) plus(q plate, k float64) plate {
	return plate{p.centre.plus(q.centre, k), p.out.plus(q.out, k), p.right.plus(q.right, k), p.down.plus(q.down, k)}
}

// plate returns a sticker in mid-turn. It goes straight from where it rests to
// where it will rest, plus its share of the way that the closed cube's path and
// the flat net's each bend away from straight.
func (v Morph) plate(place cube.Sticker, m cube.Move, progress float64) plate {
	if !m.Carries(place) {
		return v.unfolded(place)
	}
	from, quarter, t := split(place, m, progress)
	to := quarter.To(from)
	onCube := func(t float64) plate { return plateOf(from).turned(cube.Frame{Move: quarter, Progress: t}) }
	inNet := func(t float64) plate {
		pose := netPose(from, quarter, t)
		right := scene.Polar(pose.size, pose.rotation)
		return plate{vec{pose.at.X, -pose.at.Y, 0}, vec{0, 0, 1}, vec{right.X, -right.Y, 0}, vec{-right.Y, -right.X, 0}}
	}
	bend := func(path func(float64) plate) plate { return path(t).plus(path(0), t-1).plus(path(1-1e-9), -t) }

	// The sticker arrives turned within its new face.
	end, home, arrived := v.unfolded(to), plateOf(to), onCube(1)
	within := func(a vec) vec { return vec{}.plus(end.right, a.dot(home.right)).plus(end.down, a.dot(home.down)) }
	end.right, end.down = within(arrived.right), within(arrived.down)
	p := plate{}.plus(v.unfolded(from), 1-t).plus(end, t).plus(bend(onCube), 1-v.open).plus(bend(inNet), v.open)
	if from.Face() == cube.L && to.Face() == cube.B { // the net has a gap here, so go round behind it
		p.centre[cube.Z] -= 5 * v.open * math.Sin(t*math.Pi)
	}
	return p
}

func (v Morph) tile(place cube.Sticker, m cube.Move, progress, side float64) (t tile, depth float64, front bool) {
	p := v.plate(place, m, progress)
	t = v.lens.tile(p, side)
	front = t.corners[2].Sub(t.corners[0]).Cross(t.corners[3].Sub(t.corners[1])) > 0
	t.radius, t.label = t.radius*(1+v.open), t.label*(1+0.5*v.open)
	if v.round > 0 {
		at, _ := v.rings.Locate(place, m, progress)
		dot, side := v.rings.dot(at), t.corners[1].Sub(t.corners[0])
		size := side.Len() + (2*dot.radius-side.Len())*v.round
		t = tile{square(t.centre().Lerp(at, v.round), size, side.Angle()), size * (0.19 + 0.31*min(2*v.round, 1)), t.label + (dot.label-t.label)*v.round}
	}
	return t, p.centre.dot(v.lens.back), front
}

// Locate implements View.
func (v Morph) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	t, _, front := v.tile(place, m, progress, stickerSide)
	return t.centre(), front
}

// Draw implements View.
func (v Morph) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	if v.Band >= 0 {
		for place := range cube.NumStickers {
			if home := f.State.At(place); !v.onBand(Nearest(place, f)) {
				look.Fill[home] = look.Fill[home].Mix(look.Theme.Control, 0.72)
			}
		}
	}
	switch {
	case v.open == 0:
		v.solid.Draw(sc, f, look)
	case v.round == 1:
		if v.Band >= 0 {
			look.Rings[v.Band] = look.Theme.Accent
		}
		v.rings.Draw(sc, f, look)
		return
	default:
		v.drawBetween(sc, f, look)
	}
	if v.round == 0 {
		v.drawThread(sc, look)
	}
}

func (v Morph) onBand(place cube.Sticker) bool {
	axis := cube.Axis(v.Band / 3)
	return RingIndex(axis, place.Layers()[axis]) == v.Band && !across(place, axis)
}

func (v Morph) drawBetween(sc *scene.Scene, f cube.Frame, look *Look) {
	for i := range 9 {
		centre, radius := v.rings.circle(i)
		sc.Disc(centre, radius, look.Theme.Ring.Fade(3*v.round-2)).Outline(max(1.1, 0.009*v.rings.unit))
	}
	if v.round > 0 {
		v.drawThread(sc, look)
	}
	type item struct {
		tile
		place cube.Sticker
		order float64
		front bool
	}
	var items [cube.NumStickers]item
	for place := range cube.NumStickers {
		if rest, _, front := v.tile(place, cube.Move{}, 0, 1); front {
			rest.fill(sc, scene.Colour{}).Target = scene.Target{Name: RingsTarget, Index: int(place)}
		}
		t, depth, front := v.tile(place, f.Move, f.Progress, stickerSide)
		if f.Move.Carries(place) {
			depth += 0.01
		}
		items[place] = item{t, place, depth, front}
	}
	slices.SortStableFunc(items[:], func(a, b item) int { return cmp.Compare(a.order, b.order) })
	for _, it := range items {
		home := f.State.At(it.place)
		backing, _, _ := v.tile(it.place, f.Move, f.Progress, 1.02)
		backing.radius *= v.open
		backing.fill(sc, look.Theme.Plastic.Fade(1-math.Pow(v.open, 4)))
		if it.front {
			it.grown(0.012*v.rings.unit*v.open).fill(sc, look.Theme.Edge)
			look.sticker(sc, RingsTarget, it.tile, f, it.place, look.Fill[home])
		} else {
			it.fill(sc, look.Fill[home].Mix(look.Theme.Plastic, 0.7))
		}
		look.mark(sc, it.tile, home, 0.06*v.lens.unit, false)
	}
}

// drawThread joins the band's stickers in order. Where the net has cut the band
// the thread is missing, and it closes up as the band becomes a ring.
func (v Morph) drawThread(sc *scene.Scene, look *Look) {
	if v.Band < 0 {
		return
	}
	centre, radius := v.rings.circle(v.Band)
	bearing := func(place cube.Sticker) float64 {
		at, _ := v.rings.Locate(place, cube.Move{}, 0)
		return at.Sub(centre).Angle()
	}
	band := make([]cube.Sticker, 0, 12)
	for place := range cube.NumStickers {
		if v.onBand(place) {
			band = append(band, place)
		}
	}
	slices.SortFunc(band, func(a, b cube.Sticker) int { return cmp.Compare(bearing(a), bearing(b)) })
	for i, place := range band {
		next := band[(i+1)%len(band)]
		p, q := v.unfolded(place), v.unfolded(next)
		gap := p.centre.plus(q.centre, -1)
		strength := max(min(2.6-math.Sqrt(gap.dot(gap)), 1), v.round)
		if v.lens.facing(p) <= 0 || v.lens.facing(q) <= 0 || strength <= 0 {
			continue
		}
		colour, sweep := look.Theme.Panel.Mix(look.Theme.Accent, strength), math.Mod(bearing(next)-bearing(place)+2*math.Pi, 2*math.Pi)
		c := trace(func(t float64) scene.Point {
			flat := v.lens.page(p.centre).Lerp(v.lens.page(q.centre), t)
			return flat.Lerp(centre.Add(scene.Polar(radius, bearing(place)+t*sweep)), v.round)
		})
		stroke(sc, c[:], max(2.5, 0.018*v.rings.unit), colour)
	}
}

// course is the way that a sticker sets off in a turn, for a whole quarter turn.
func (v Morph) course(place cube.Sticker, axis cube.Axis) scene.Point {
	layer := place.Layers()[axis]
	from, _ := v.Locate(place, cube.Move{}, 0)
	to, _ := v.Locate(place, cube.LayerTurn(axis, layer, layer, 1), 0.02)
	return to.Sub(from).Unit().Mul(3 * v.lens.unit)
}

func (v Morph) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	return closestAxis(place, pull, func(axis cube.Axis) scene.Point { return v.course(place, axis) })
}

func (v Morph) follow(d *Drag, pointer scene.Point) float64 {
	if v.round == 1 {
		return v.rings.follow(d, pointer)
	}
	axis, _, _ := d.Quarter.Layers()
	return d.along(pointer, v.course(d.place, axis))
}
