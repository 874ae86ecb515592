package scan

import (
	"math"
	"slices"
)

// Where a cell is looked at, in cells from its middle.
var (
	// innerRing is clear both of a logo and of a rounded corner.
	innerRing = [...]Point{
		{0.27, 0}, {0.23, 0.23}, {0, 0.27}, {-0.23, 0.23}, {-0.27, 0}, {-0.23, -0.23}, {0, -0.27}, {0.23, -0.23},
	}
	outwards  = [...]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	alongSide = [...]float64{-0.25, 0, 0.25}
	overSide  = [...]float64{0.45, 0.5, 0.55}
)

// Differences of tone.
const (
	faintEdge = 0.04 // counts half as an edge, on a sticker that is quite flat
	rough     = 0.09 // within a cell, makes it half a sticker
)

// score says how much the picture looks like a face within a grid, from 0 to 1.
func (m *toneMap) score(g Grid) float64 {
	if !g.IsConvex() || g.Pitch() < smallestPitch {
		return 0
	}
	p := g.Projection()
	total := 0.0
	for sticker := range PerFace {
		total += m.cellScore(&p, sticker)
	}
	return total / PerFace * squareness(g)
}

// squareness prefers the face that looks at the camera to one that is seen from the side.
func squareness(g Grid) float64 {
	const weight = 0.35
	shortest, longest := math.Inf(1), 0.0
	leastSine := 1.0
	for i := range g {
		side := g.side(i).length()
		shortest = min(shortest, side)
		longest = max(longest, side)
		leastSine = min(leastSine, g.side(i).cross(g.side(i+1))/(side*g.side(i+1).length()))
	}
	return 1 - weight*(1-shortest/longest*leastSine)
}

// cellScore is high for a cell that is flat, not black, and ends at each of its four sides.
func (m *toneMap) cellScore(p *Projection, sticker int) float64 {
	if _, inside := m.at(p.inCell(sticker, Point{})); !inside {
		return 0
	}
	var ring [len(innerRing)]tone
	for i, offset := range innerRing {
		ring[i], _ = m.at(p.inCell(sticker, offset))
	}
	own := medianTone(ring)
	roughness := 0.0
	for _, t := range ring {
		roughness += t.distanceButForGlare(own) / float64(len(ring))
	}
	edges := 0.0
	for _, out := range outwards {
		for _, along := range alongSide {
			change := 0.0
			for _, over := range overSide {
				t, _ := m.at(p.inCell(sticker, out.mul(over).add(Point{out.Y, out.X}.mul(along))))
				change = max(change, float64(t.distance(own)))
			}
			edges += change * change / (change*change + square(faintEdge+roughness))
		}
	}
	flat := 1 / (1 + square(roughness/rough))
	return edges / float64(len(outwards)*len(alongSide)) * flat * notBlack(own)
}

func square(x float64) float64 { return x * x }

func notBlack(t tone) float64 {
	const black, lit = 0.2, 0.34
	return min(max((float64(max(t[0], t[1], t[2]))-black)/(lit-black), 0), 1)
}

func medianTone(ring [len(innerRing)]tone) (median tone) {
	for channel := range median {
		var levels [len(ring)]float32
		for i := range ring {
			levels[i] = ring[i][channel]
		}
		slices.Sort(levels[:])
		median[channel] = levels[len(levels)/2]
	}
	return median
}
