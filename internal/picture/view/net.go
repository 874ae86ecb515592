package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

var netKind = Kind{
	Name:    NetTarget,
	Title:   "Net",
	Heading: "NET",
	Margin:  Margin{X: 10, Y: 8, Heading: 26},
	Width:   470,
	Column:  1,
	Fit:     func(r scene.Rect, _ Camera) View { return NewNet(r) },
}

// Net is the unfolded cube: U above F, L F R B in a row, D below F.
type Net struct {
	origin scene.Point // the centre of F
	cell   float64     // from one sticker to the next
}

// The net's sizes, in cells.
const (
	facePitch = 3.2 // three, and a gap
	netMargin = 0.2 // room for the corners of the B band as it swings round F

	// The row L F R B is a loop, cut open beside L.
	loopLeft  = -1.5 * facePitch
	loopWidth = 4 * facePitch
	wrapReach = 0.6 // a sticker this near to the cut shows at both ends

	netStickerSide  = 0.9
	netCornerRadius = 0.17
	netLabelSize    = 0.48
	netEdgeWidth    = 0.04
	netTargetGrowth = 0.15 // so that the gaps can be clicked too
	netSocketInset  = 0.08 // of the blank that a moving sticker leaves
	netTrailWidth   = 0.7
	netOutlineWidth = 0.06
	netHaloWidth    = 0.1
	netRimWidth     = 0.11
	netPathGap      = 0.56
	netPathWidth    = 0.09
	netCycleGap     = 0.2
	netCycleWidth   = 0.07
	netHintRadius   = 0.85
	netHintWidth    = 0.12
)

const (
	netCycleBow        = 0.14
	minNetOutlineWidth = 1.2
)

// NewNet fits the net into r.
func NewNet(r scene.Rect) Net {
	const facesWide, facesHigh = 4, 3
	cell := min(r.W/(facesWide*facePitch+netMargin), r.H/(facesHigh*facePitch+netMargin))
	return Net{origin: r.Centre().Sub(scene.Pt(cell*facePitch/2, 0)), cell: cell}
}

func (v Net) toPage(p scene.Point) scene.Point { return v.origin.Add(p.Mul(v.cell)) }

// Locate implements View. The row L F R B is a loop: a sticker that leaves by one end comes back by the other.
func (v Net) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	at := netPose(place, m, progress).at
	if algebra.AxisOf(m) == cube.Y && at.X < loopLeft {
		at.X += loopWidth
	}
	return v.toPage(at), true
}

func (v Net) tile(p pose) tile {
	return tile{
		corners:   square(v.toPage(p.at), netStickerSide*v.cell*p.size, p.rotation),
		radius:    netCornerRadius * v.cell * p.size,
		labelSize: netLabelSize * v.cell * p.size,
	}
}

// Draw implements View.
func (v Net) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.drawSockets(sc, f, look)
	v.drawStickers(sc, f, look, false)
	if algebra.AxisOf(f.Move) != cube.Y { // a row hides its own trail
		v.drawTrails(sc, f, look)
	}
	v.drawStickers(sc, f, look, true)
	v.eachTile(sc, f, func(place cube.Sticker, t tile) {
		look.outlineIfRingLit(sc, t, f, place, max(minNetOutlineWidth, netOutlineWidth*v.cell))
	})
	v.eachTile(sc, f, func(place cube.Sticker, t tile) {
		look.drawMark(sc, t, f.State.At(place), netHaloWidth*v.cell)
	})
	v.drawArrows(sc, f, look)
	if face, ok := look.hintedFace(); ok {
		onFace := func(p scene.Point) scene.Point { return v.toPage(faceCentres[face].Add(p.Mul(netHintRadius))) }
		look.drawHintArrow(sc, onFace, netHintWidth*v.cell)
	}
}

// drawSockets makes each resting place a target, and marks those whose stickers are away.
func (v Net) drawSockets(sc *scene.Scene, f cube.Frame, look *Look) {
	for place := range cube.NumStickers {
		socket := v.tile(netPose(place, cube.Move{}, 0))
		socket.grown(netTargetGrowth*v.cell).addTarget(sc, NetTarget, place)
		if f.Move.Carries(place) {
			socket.grown(-netSocketInset*v.cell).fill(sc, look.Theme.Control)
		}
	}
}

// drawStickers draws either those that are moving or those that are not.
func (v Net) drawStickers(sc *scene.Scene, f cube.Frame, look *Look, moving bool) {
	on := surface{target: NetTarget, ground: look.Theme.Panel, rim: netRimWidth * v.cell}
	if moving || look.Theme.Edge != look.Theme.Panel {
		on.edge = netEdgeWidth * v.cell
	}
	v.eachTile(sc, f, func(place cube.Sticker, t tile) {
		if f.Move.Carries(place) == moving {
			look.drawSticker(sc, on, t, f, place)
		}
	})
}

func (v Net) drawTrails(sc *scene.Scene, f cube.Frame, look *Look) {
	for place := range cube.NumStickers {
		path := func(progress float64) scene.Point { return v.toPage(netPose(place, f.Move, progress).at) }
		look.drawTrail(sc, f, place, netTrailWidth*v.cell, path)
	}
}

func (v Net) drawArrows(sc *scene.Scene, f cube.Frame, look *Look) {
	look.drawPaths(sc, v, f, pathStyle{gap: netPathGap * v.cell, width: max(minArrowWidth, netPathWidth*v.cell)})
	look.drawCycleArrows(sc, v, cycleStyle{
		gap:   netCycleGap * v.cell,
		width: max(minArrowWidth, netCycleWidth*v.cell),
		bow:   netCycleBow,
	})
}

func (v Net) loopBounds(sc *scene.Scene) scene.Rect {
	return scene.Rect{X: v.toPage(scene.Pt(loopLeft, 0)).X, W: loopWidth * v.cell, H: sc.Bounds.H}
}

// eachTile visits every sticker, and twice those that are partly round the edge.
func (v Net) eachTile(sc *scene.Scene, f cube.Frame, visit func(cube.Sticker, tile)) {
	axis := algebra.AxisOf(f.Move)
	for place := range cube.NumStickers {
		p := netPose(place, f.Move, f.Progress)
		if axis != cube.Y || p.at.X >= loopLeft+wrapReach {
			visit(place, v.tile(p))
			continue
		}
		outer := sc.Clip(v.loopBounds(sc))
		visit(place, v.tile(p))
		p.at.X += loopWidth
		visit(place, v.tile(p))
		sc.Unclip(outer)
	}
}

// dragAngle slides rows and columns with the pointer, a face to the quarter turn,
// and swings the bands round F with it.
func (v Net) dragAngle(d *Drag, pointer scene.Point) float64 {
	step := facePitch * v.cell
	switch axis := algebra.AxisOf(d.Quarter); {
	case axis == cube.Z:
		return d.Angle + angleBetween(v.origin, d.last, pointer)/quarterTurn
	case axis == cube.Y:
		return d.stepsAlong(pointer, scene.Pt(-step, 0))
	case d.place.Face() == cube.B: // B lies upside down in its columns' loops
		return d.stepsAlong(pointer, scene.Pt(0, step))
	default:
		return d.stepsAlong(pointer, scene.Pt(0, -step))
	}
}

// axisFor takes a pull to mean a row or a column, whatever curve the sticker then takes.
func (Net) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	// The face's centre and its neighbour along the pull share the layer of such a row or column.
	face := place.Face()
	centre := algebra.CentreOf(face)
	neighbour := rightOfCentre(face)
	if math.Abs(pull.X) < math.Abs(pull.Y) {
		neighbour = belowCentre(face)
	}
	for axis := range cube.Z {
		if centre.Layers()[axis] == neighbour.Layers()[axis] && !onEndFace(place, axis) {
			return axis
		}
	}
	return cube.Z
}
