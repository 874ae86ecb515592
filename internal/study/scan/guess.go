package scan

import (
	"cmp"
	"math"
	"slices"
)

// A guess is a grid, and how much the picture looks like a face there, from 0 to 1.
type guess struct {
	grid  Grid
	score float64
}

const (
	guessesRefined = 10
	leastScore     = 0.66 // clutter reaches about 0.6, and few faces are below 0.75
	sameGuess      = 0.3  // cells apart
	smallestPitch  = 7    // pixels
)

// findGrid returns the grid of the face that a photograph shows best, and whether it shows one.
func findGrid(p Photo) (Grid, bool) {
	m := newToneMap(p)
	var guesses []guess
	for _, grid := range gridsThrough(findBlobs(m)) {
		guesses = append(guesses, guess{grid.upright(), m.score(grid)})
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	var tried []Grid
	var best guess
	for _, g := range guesses {
		if len(tried) == guessesRefined {
			break
		}
		if slices.ContainsFunc(tried, func(other Grid) bool { return other.Distance(g.grid) < sameGuess }) {
			continue
		}
		tried = append(tried, g.grid)
		if refined := m.refine(g); refined.score > best.score {
			best = refined
		}
	}
	if best.score < leastScore {
		return p.middle(), false
	}
	return best.grid.upright(), true
}

// gridsThrough guesses that each blob is a whole face, or any one of its stickers. The steps to the next stickers
// are those to its like neighbours or, since on a cube with no black those may run together, its own sides.
func gridsThrough(blobs []blob) (grids []Grid) {
	const lostToEdges, gap = 4, 1.1 // pixels, and the pitch over a sticker's side
	grown := func(side Point) Point { return side.mul(1 + lostToEdges/side.length()) }
	for _, b := range blobs {
		grids = append(grids, gridAbout(b.centre, grown(b.across).mul(1.0/PerRow), grown(b.down).mul(1.0/PerRow)))
		own := [2]Point{grown(b.across).mul(gap), grown(b.down).mul(gap)}
		for _, steps := range append(b.stepsAmong(blobs), own) {
			for sticker := range PerFace {
				offset := steps[0].mul(float64(sticker%PerRow - 1)).add(steps[1].mul(float64(sticker/PerRow - 1)))
				grids = append(grids, gridAbout(b.centre.add(offset), steps[0], steps[1]))
			}
		}
	}
	return grids
}

// stepsAmong returns pairs of steps, about at right angles, to blobs of about its size.
func (b blob) stepsAmong(blobs []blob) (pairs [][2]Point) {
	const nearest, farthest = 0.9, 2.2 // in its sides
	const mostUnlike, leastSine, mostPairs = 2.2, 0.85, 4
	var steps []Point
	for _, other := range blobs {
		step := other.centre.sub(b.centre)
		distance := step.length() / math.Sqrt(b.area)
		if distance > nearest && distance < farthest && ratio(b.area, other.area) < mostUnlike {
			steps = append(steps, step)
		}
	}
	slices.SortStableFunc(steps, func(a, b Point) int { return cmp.Compare(a.length(), b.length()) })
	for i, second := range steps {
		for _, first := range steps[:i] {
			if len(pairs) < mostPairs && math.Abs(first.cross(second)) > leastSine*first.length()*second.length() {
				pairs = append(pairs, [2]Point{first, second})
			}
		}
	}
	return pairs
}

// refine moves one corner, or two neighbours, for as long as that helps, by ever smaller steps.
func (m *toneMap) refine(g guess) guess {
	const mostPasses = 4
	for _, step := range []float64{0.2, 0.1, 0.05} { // in cells
		for range mostPasses {
			before := g.score
			g = m.nudge(g, step*g.grid.Pitch())
			if g.score == before {
				break
			}
		}
	}
	return g
}

func (m *toneMap) nudge(g guess, by float64) guess {
	for corner := range g.grid {
		for _, together := range []int{2, 1} {
			for _, way := range []Point{{by, 0}, {-by, 0}, {0, by}, {0, -by}} {
				moved := g.grid
				for i := range together {
					at := &moved[(corner+i)%len(moved)]
					*at = at.add(way)
				}
				if score := m.score(moved); score > g.score {
					g = guess{moved, score}
				}
			}
		}
	}
	return g
}
