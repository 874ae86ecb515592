package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// An edge is one side of a face as it lies in the net.
type edge struct {
	axis cube.Axis // along it, where it is a hinge of F or R
	// outwards is the way to it from the face's centre, in sides of the face's facet.
	outwards scene.Point
	// folding is the sense about the axis in which the face beyond it folds back.
	folding float64
}

var (
	leftEdge   = edge{axis: cube.Y, outwards: scene.Pt(-1, 0), folding: 1}
	rightEdge  = edge{axis: cube.Y, outwards: scene.Pt(1, 0), folding: -1}
	topEdge    = edge{axis: cube.X, outwards: scene.Pt(0, -1), folding: 1}
	bottomEdge = edge{axis: cube.X, outwards: scene.Pt(0, 1), folding: -1}
)

// hingesTo lists the edges that are crossed on the way from F to each face.
var hingesTo = [6][]edge{
	cube.U: {topEdge},
	cube.D: {bottomEdge},
	cube.L: {leftEdge},
	cube.R: {rightEdge},
	cube.B: {rightEdge, rightEdge},
}

// unfolded returns a resting sticker with the faces hinged part of the way open.
func (v Morph) unfolded(place cube.Sticker) facet {
	shut := 1 - v.opened
	toHinge := halfCube + v.opened*(facePitch-2*halfCube)/2
	// F sinks to the cube's middle, and slides left to its place in the net.
	p := facet{
		centre: vec{cube.X: -v.opened * facePitch / 2, cube.Z: halfCube * shut},
		out:    vec{cube.Z: 1},
		right:  vec{cube.X: 1},
		down:   vec{cube.Y: -1},
	}
	for _, hinge := range hingesTo[place.Face()] {
		step := hinge.outwards.Mul(toHinge)
		p.centre = p.at(step)
		p = p.tilted(hinge.axis, hinge.folding*shut*quarterTurn)
		p.centre = p.at(step)
	}
	p.centre = p.at(offsetInFace(place))
	return p
}

// facet returns a sticker in mid-turn. It goes straight from where it rests to
// where it will rest, plus its share of the way that the closed cube's path and
// the flat net's each bend away from straight.
func (v Morph) facet(place cube.Sticker, m cube.Move, progress float64) facet {
	const detour = 5 // in pieces
	if !m.Carries(place) {
		return v.unfolded(place)
	}
	from, quarter, t := quarterUnderWay(place, m, progress)
	to := quarter.To(from)
	onCube := func(t float64) facet { return restingFacets[from].carried(cube.Frame{Move: quarter, Progress: t}) }
	inNet := func(t float64) facet { return netPose(from, quarter, t).facet() }

	straight := facet{}.plus(v.unfolded(from), 1-t).plus(v.arrived(to, onCube(1)), t)
	p := straight.plus(bendOf(onCube, t), 1-v.opened).plus(bendOf(inNet, t), v.opened)
	if from.Face() == cube.L && to.Face() == cube.B { // the net has a gap here, so go round behind it
		p.centre[cube.Z] -= detour * v.opened * math.Sin(t*math.Pi)
	}
	return p
}

// arrived returns the unfolded sticker at a place, turned within its face as it is on the cube after a move.
func (v Morph) arrived(place cube.Sticker, onCube facet) facet {
	upright := restingFacets[place]
	flat := v.unfolded(place)
	unfold := func(side vec) vec {
		return vec{}.plus(flat.right, side.dot(upright.right)).plus(flat.down, side.dot(upright.down))
	}
	return facet{flat.centre, flat.out, unfold(onCube.right), unfold(onCube.down)}
}

// bendOf returns how far a path is, at t, from the straight line between its ends.
func bendOf(path func(t float64) facet, t float64) facet {
	const end = 1 - negligible // at 1 the next quarter turn has begun
	return path(t).plus(path(0), t-1).plus(path(end), -t)
}

// facet stands the net up in space, where Y points up.
func (p pose) facet() facet {
	right := scene.Polar(p.size, p.rotation)
	return facet{
		centre: vec{p.at.X, -p.at.Y, 0},
		out:    vec{0, 0, 1},
		right:  vec{right.X, -right.Y, 0},
		down:   vec{-right.Y, -right.X, 0},
	}
}
