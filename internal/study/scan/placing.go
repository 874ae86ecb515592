package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// turns is the number of ways up that a face can be.
const turns = 4

// turned gives, for so many quarter turns, the sticker of a photograph that comes to each place of a face.
var turned = func() (t [turns][PerFace]int) {
	for sticker := range PerFace {
		from := sticker
		for quarters := range turns {
			t[quarters][sticker] = from
			from = (PerRow-1-from%PerRow)*PerRow + from/PerRow
		}
	}
	return t
}()

// A placing says, for each face of the cube, which photograph shows it and how that is turned.
// It also says what colour the face has, which is that photograph's.
type placing struct{ photos, quarters [Faces]int }

func (p *placing) cell(place cube.Sticker) Cell {
	face := place.Face()
	return Cell{p.photos[face], turned[p.quarters[face]][place%PerFace]}
}

// A fit is the cheapest real cube with some placing.
type fit struct {
	placing placing
	from    [cube.NumStickers]Cell
	colours [cube.NumStickers]int
	cost    float64
}

// A prospect is a placing, with a cost that no cube on it can be cheaper than.
type prospect struct {
	placing
	bound float64
}

// mostTried bounds the work when nothing fits, or when many placings fit alike, as on a solved cube.
const mostTried = 600

// bestFits returns the cheapest cube, and those on other placings that come near it, in order.
func bestFits(ctx context.Context, c *costs) (fits []fit) {
	least := math.Inf(1)
	for _, p := range prospects(c) {
		if p.bound > least+rivalMargin || ctx.Err() != nil {
			break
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
func prospects(c *costs) (all []prospect) {
	const waysUp = 1 << (2 * (Faces - 1)) // two bits for each face but the top
	for _, order := range orders {
		if order[cube.U] != 0 {
			continue
		}
		bounds := slotBounds(c, order)
		var own []prospect
		for way := range waysUp {
			p := prospect{placing: placing{photos: order}}
			for face := 1; face < Faces; face++ {
				p.quarters[face] = way >> (2 * (face - 1)) % turns
			}
			for slot, places := range slots {
				p.bound += bounds[slot][p.wayUp(places)]
			}
			own = append(own, p)
		}
		all = append(all, cheapest(own, mostTried/10)...)
	}
	return cheapest(all, mostTried)
}

func cheapest(all []prospect, most int) []prospect {
	slices.SortFunc(all, func(a, b prospect) int { return cmp.Compare(a.bound, b.bound) })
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
				for twist := range places {
					least = min(least, p.pieceCost(c, places, piece, twist))
				}
			}
			bounds[slot][p.wayUp(places)] = least
		}
	}
	return bounds
}

// shares gives each sticker wholly to its colour.
func (f *fit) shares() (t table) {
	for place, cell := range f.from {
		t[cell.Photo][cell.Sticker][f.colours[place]] = 1
	}
	return t
}

// asItLooks gives each sticker the colour that it is most like.
func (f fit) asItLooks(c *costs) *fit {
	for place, cell := range f.from {
		f.colours[place] = c.likeliest(cell)
	}
	return &f
}

// held turns the cube to have white on top, and in front the first that it can of green, red, and so on.
func (f *fit) held(names [Faces]cube.Face) (best Cube) {
	fronts := []cube.Face{cube.F, cube.R, cube.B, cube.L, cube.D}
	least := len(fronts)
	for _, grip := range algebra.Grips {
		var c Cube
		turn := algebra.Effect(grip.Moves...)
		for place := range cube.NumStickers {
			c.Painting[place] = names[f.colours[turn.At(place)]]
			c.From[place] = f.from[turn.At(place)]
		}
		if rank := slices.Index(fronts, c.centre(cube.F)); c.centre(cube.U) == cube.U && rank < least {
			best, least = c, rank
		}
	}
	return best
}

func (c *Cube) centre(f cube.Face) cube.Face { return c.Painting[algebra.CentreOf(f)] }

func (c *Cube) hasUsualScheme() bool {
	return !slices.ContainsFunc(algebra.Faces[:], func(f cube.Face) bool { return c.centre(f) != f })
}
