package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
)

// faceCentres are in cells from the centre of F.
var faceCentres = [6]scene.Point{
	cube.U: {Y: -facePitch},
	cube.L: {X: -facePitch},
	cube.R: {X: facePitch},
	cube.B: {X: 2 * facePitch},
	cube.D: {Y: facePitch},
}

// A pose is where a sticker or a face lies in the net.
type pose struct {
	at       scene.Point // in cells from the centre of F
	rotation float64
	size     float64 // 1 at rest
}

// netPose carries each sticker as part of its face, which moves as one piece.
func netPose(place cube.Sticker, m cube.Move, progress float64) pose {
	p := pose{at: faceCentres[place.Face()], size: 1}
	if m.Carries(place) {
		from, quarter, t := quarterUnderWay(place, m, progress)
		p = facePose(from.Face(), quarter.To(from).Face(), quarter, t)
		place = from
	}
	p.at = p.at.Add(offsetInFace(place).Rotate(p.rotation).Mul(p.size))
	return p
}

// facePose places a face that is a fraction t of the way through a clockwise quarter turn.
func facePose(from, to cube.Face, quarter cube.Move, t float64) pose {
	p := pose{at: faceCentres[from], size: 1}
	switch axis := algebra.AxisOf(quarter); {
	case t == 0:
	case from == to && from != cube.F: // it spins, and shrinks to stay inside its own outline
		_, side := from.Layer()
		p.rotation = float64(side) * t * quarterTurn
		p.size = sizeInOutline(3, p.rotation)
	case axis == cube.Y: // it slides left, and off the edge means round to B
		p.at.X -= t * facePitch
	case axis == cube.Z: // it swings round F, and F spins with it as one plate
		p.rotation = t * quarterTurn
		p.at = p.at.Rotate(p.rotation)
	case from == cube.B || to == cube.B:
		return poseThroughCorner(from, to, quarter, t)
	default: // it slides up
		p.at = p.at.Lerp(faceCentres[to], t)
	}
	return p
}

// sizeInOutline returns the size at which some columns of a face, rotated, are no higher than a face.
func sizeInOutline(columns int, rotation float64) float64 {
	sin, cos := math.Sincos(rotation)
	return min(1/(float64(columns)/3*math.Abs(sin)+math.Abs(cos)), 1)
}

// poseThroughCorner takes columns between B and U or D, through the net's empty corner. They leave U or D
// sideways, clear of those that slide in behind, and turn over on the way like a train that takes a bend.
func poseThroughCorner(from, to cube.Face, quarter cube.Move, t float64) pose {
	const (
		bend     = 1.2 // in cells, on each side of the corner
		clearRun = 0.8 // sideways, before they begin to turn over
	)
	_, lo, hi := quarter.Layers()
	columnIn := func(f cube.Face) scene.Point {
		_, right, _ := axesOf(f)
		return scene.Pt(right[cube.X]*float64(lo+hi)/2, 0)
	}
	// The way is worked out from the end at U or D.
	arm, part := from, t
	if from == cube.B {
		arm, part = to, 1-t
	}
	start := faceCentres[arm].Add(columnIn(arm))
	end := faceCentres[cube.B].Add(columnIn(cube.B))
	corner := scene.Pt(end.X, start.Y)
	sideways := end.X - start.X
	gone := part * (sideways + facePitch)

	turned := smooth((gone - clearRun) / (sideways + bend - clearRun))
	if from == cube.B {
		turned = 1 - turned
	}
	p := pose{rotation: turned * math.Pi}
	p.size = sizeInOutline(hi-lo+1, p.rotation)
	beforeBend := corner.Lerp(start, bend/sideways)
	afterBend := corner.Lerp(end, bend/facePitch)
	switch pastCorner := gone - sideways; {
	case pastCorner < -bend:
		p.at = start.Lerp(corner, gone/sideways)
	case pastCorner > bend:
		p.at = corner.Lerp(end, pastCorner/facePitch)
	default:
		p.at = bezier(beforeBend, corner, afterBend, (pastCorner+bend)/(2*bend))
	}
	p.at = p.at.Sub(columnIn(from).Rotate(p.rotation).Mul(p.size))
	return p
}
