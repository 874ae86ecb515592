package scan

import (
	"math"
	"slices"

	"ringcube/cube"
)

// Costs are in nats: a cube that costs one more is e times less likely.
const (
	doubtfulMargin = 4.0 // to the next cube
	rivalMargin    = 3.0 // to the next placing
	unlikeMargin   = 1.0 // by which a sticker looks more like another colour than its own
	clearMargin    = 3.5 // by which it plainly is another
	mostUnlike     = 7   // stickers of a cube that fits
)

// isPlausible refuses a cube that had to be forced on the colours. One sticker may be hidden by glare or a finger,
// but if others are plainly otherwise too, it is more likely that a piece has been put in wrongly.
func (f *fit) isPlausible(c *costs) bool {
	var excesses []float64
	for place, cell := range f.from {
		excesses = append(excesses, c.excess(cell, f.colours[place]))
	}
	slices.Sort(excesses)
	slices.Reverse(excesses)
	return excesses[1] < clearMargin && excesses[mostUnlike] <= unlikeMargin
}

// worstPhoto returns the one that has most of the stickers which had to be forced, if there is such a one.
func (f *fit) worstPhoto(c *costs) []int {
	const onePiece = 2 // a piece that is put in wrongly leaves no more on a face
	var forced [Faces]int
	total := 0
	for place, cell := range f.from {
		if c.excess(cell, f.colours[place]) > unlikeMargin {
			forced[cell.Photo]++
			total++
		}
	}
	if most := slices.Max(forced[:]); most > onePiece && 2*most > total {
		return []int{slices.Index(forced[:], most)}
	}
	return nil
}

// rivals returns a fit for each different position, those in the usual scheme first.
func rivals(fits []fit, names [Faces]cube.Face) (different []fit) {
	seen := map[cube.State]bool{}
	for _, usual := range []bool{true, false} {
		for _, f := range fits {
			if c := f.held(names); c.HasUsualScheme() == usual && !seen[c.Position()] {
				seen[c.Position()] = true
				different = append(different, f)
			}
		}
	}
	return different
}

func doubts(best fit, c *costs, names [Faces]cube.Face, settled []Ruling) (all []Doubt) {
	held := best.held(names)
	for place, cell := range best.from {
		given := best.colours[place]
		if cell.Sticker == Centre || slices.ContainsFunc(settled, func(r Ruling) bool { return r.Cell == cell }) {
			continue
		}
		other := c.likeliest(cell)
		doubtful := c.excess(cell, given) > unlikeMargin
		if !doubtful {
			without := *c
			without[cell.Photo][cell.Sticker][given] = math.Inf(1)
			next := best.placing.fill(&without)
			other = next.colours[place]
			doubtful = next.cost < best.cost+doubtfulMargin
		}
		if doubtful {
			shown := cube.Sticker(slices.Index(held.From[:], cell))
			all = append(all, Doubt{cell, shown, names[given], names[other]})
		}
	}
	slices.SortFunc(all, func(a, b Doubt) int { return int(a.Place) - int(b.Place) })
	return all
}
