package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"ringcube/cube"
)

// A prospect is a placing that may be worth filling.
type prospect struct {
	placing
	bound float64 // no cube on it is cheaper
	rank  float64 // the least is tried first
}

// These bound the work when nothing fits, or when many placings fit alike, as on a solved cube.
const (
	mostOfAnOrder = 256  // of the faces, with any ways up
	mostWeighed   = 2500 // for a closer bound
	mostTried     = 240
)

// unusualDelay lets the usual arrangement of the colours be tried first. It makes no cube dearer.
const unusualDelay = 1

// bestFits returns the cheapest cube, and those on other placings that come near it, in order.
func bestFits(ctx context.Context, c *costs, names [Faces]cube.Face) (fits []fit) {
	least := math.Inf(1)
	for _, p := range prospects(c, names) {
		if p.bound > least+rivalMargin || ctx.Err() != nil {
			continue
		}
		f := p.fill(c)
		least = min(least, f.cost)
		fits = append(fits, f)
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(a.cost, b.cost) })
	return slices.DeleteFunc(fits, func(f fit) bool { return f.cost > least+rivalMargin })
}

// prospects returns the best of all placings that keep the first photograph on top and upright, which any
// cube can be turned to. The bound lets every slot have its cheapest piece, whatever the others have.
func prospects(c *costs, names [Faces]cube.Face) (all []prospect) {
	const waysUp = 1 << (2 * (Faces - 1)) // two bits for each face but the top
	const hopeless = 25                   // above the least bound
	least := math.Inf(1)
	delays := repeatDelays(c)
	for _, order := range orders {
		if order[cube.U] != 0 {
			continue
		}
		bounds := slotBounds(c, order)
		delay := unusualDelay * float64(oneIf(!isUsualScheme(order, names)))
		var own []prospect
		for way := range waysUp {
			p := prospect{placing: placing{photos: order}, rank: delay}
			for face := 1; face < Faces; face++ {
				p.quarters[face] = way >> (2 * (face - 1)) % turns
				p.rank += delays[order[face]][p.quarters[face]]
			}
			for slot, places := range slots {
				p.bound += bounds[slot][p.wayUp(places)]
			}
			p.rank += p.bound
			least = min(least, p.bound)
			if p.bound < least+hopeless {
				own = append(own, p)
			}
		}
		all = append(all, bestRanked(own, mostOfAnOrder)...)
	}
	all = slices.DeleteFunc(all, func(p prospect) bool { return p.bound >= least+hopeless })
	all = bestRanked(all, mostWeighed)
	for i := range all {
		more := all[i].unwantedCost(c)
		all[i].bound += more
		all[i].rank += more
	}
	return bestRanked(all, mostTried)
}

// unwantedCost is what the bound leaves out because a piece that no slot would choose must still go into one.
func (p *placing) unwantedCost(c *costs) (total float64) {
	for _, kind := range [][][]cube.Sticker{kindOf(0), kindOf(numCorners)} {
		extra := slices.Repeat([]float64{math.Inf(1)}, len(kind)) // by piece
		inSlot := make([]float64, len(kind))
		for _, slot := range kind {
			for i, piece := range kind {
				inSlot[i] = p.leastCost(c, slot, piece)
			}
			cheapest := slices.Min(inSlot)
			for i := range kind {
				extra[i] = min(extra[i], inSlot[i]-cheapest)
			}
		}
		for _, cost := range extra {
			total += cost
		}
	}
	return total
}

// leastCost is that of a piece in a slot, with its best twist.
func (p *placing) leastCost(c *costs, slot, piece []cube.Sticker) float64 {
	least := math.Inf(1)
	for twist := range slot {
		least = min(least, p.pieceCost(c, slot, piece, twist))
	}
	return least
}

// repeatDelays put off a way up in which a photograph looks just as it does in an earlier one. Otherwise
// the many copies of one placing of a cube that is nearly solved would crowd out the others.
func repeatDelays(c *costs) (delays [Faces][turns]float64) {
	for photo := range delays {
		var looks [turns][PerFace]int
		for quarters := range turns {
			for place, sticker := range turned[quarters] {
				looks[quarters][place] = c.likeliest(Cell{photo, sticker})
			}
			if slices.Contains(looks[:quarters], looks[quarters]) {
				delays[photo][quarters] = rivalMargin
			}
		}
	}
	return delays
}

func bestRanked(all []prospect, most int) []prospect {
	slices.SortFunc(all, func(a, b prospect) int { return cmp.Compare(a.rank, b.rank) })
	return all[:min(len(all), most)]
}

// wayUp numbers the ways that the faces round a slot are turned.
func (p *placing) wayUp(places []cube.Sticker) (way int) {
	for _, place := range places {
		way = way*turns + p.quarters[place.Face()]
	}
	return way
}

// slotBounds returns the cost of each slot's cheapest piece, for each way up of the faces round it.
func slotBounds(c *costs, photos [Faces]int) (bounds [numCorners + numEdges][turns * turns * turns]float64) {
	for slot, places := range slots {
		p := placing{photos: photos}
		for way := range 1 << (2 * len(places)) {
			for i, place := range places {
				p.quarters[place.Face()] = way >> (2 * i) % turns
			}
			least := math.Inf(1)
			for _, piece := range kindOf(slot) {
				least = min(least, p.leastCost(c, places, piece))
			}
			bounds[slot][p.wayUp(places)] = least
		}
	}
	return bounds
}
