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
	case from == to: // it spins, and shrinks to stay inside its own outline
		_, side := from.Layer()
		p.rotation = float64(side) * t * quarterTurn
		p.size = 1 / (math.Abs(math.Sin(p.rotation)) + math.Abs(math.Cos(p.rotation)))
	case axis == cube.Y: // it slides left, and off the edge means round to B
		p.at.X -= t * facePitch
	case axis == cube.Z: // it swings round F
		p.rotation = t * quarterTurn
		p.at = p.at.Rotate(p.rotation)
	case from == cube.B || to == cube.B:
		return poseThroughCorner(from, to, quarter, t)
	default: // it slides up
		p.at = p.at.Lerp(faceCentres[to], t)
	}
	return p
}

// poseThroughCorner takes a column to or from B through the net's empty corner. The
// column turns over about its own middle, and mostly while it is clear of the net.
func poseThroughCorner(from, to cube.Face, quarter cube.Move, t float64) pose {
	const shrinkage = 0.15 // of its size, halfway
	_, lo, hi := quarter.Layers()
	columnIn := func(f cube.Face) scene.Point {
		_, right, _ := axesOf(f)
		return scene.Pt(right[cube.X]*float64(lo+hi)/2, 0)
	}
	start := faceCentres[from].Add(columnIn(from))
	end := faceCentres[to].Add(columnIn(to))
	corner := scene.Pt(max(start.X, end.X), start.Y+end.Y)

	p := pose{rotation: smooth(t) * math.Pi, size: 1 - shrinkage*math.Sin(t*math.Pi)}
	p.at = bezier(start, corner, end, t).Sub(columnIn(from).Rotate(p.rotation).Mul(p.size))
	return p
}
