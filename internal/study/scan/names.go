package scan

import (
	"cmp"
	"math"
	"slices"

	"ringcube/cube"
)

// A standard is one of the usual colours, as widely as makers and cameras differ over it.
type standard struct {
	shade
	spread
}

func hued(degrees, saturation, level float64, s spread) standard {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return standard{shade{Point{cos, sin}.mul(saturation), level}, s}
}

// standards are by the face that has each by default.
var standards = [Faces]standard{
	cube.U: hued(0, 0, 0, spread{deeper: 0.08, level: 0.3}),
	cube.R: hued(-3, 0.8, -0.15, spread{hue: 0.09, paler: 0.3, deeper: 0.15, level: 0.3}),
	cube.F: hued(135, 0.7, -0.3, spread{hue: 0.25, paler: 0.3, deeper: 0.2, level: 0.35}),
	cube.D: hued(58, 0.75, -0.05, spread{hue: 0.14, paler: 0.3, deeper: 0.2, level: 0.3}),
	cube.L: hued(19, 0.75, 0, spread{hue: 0.1, paler: 0.3, deeper: 0.15, level: 0.3}),
	cube.B: hued(217, 0.8, -0.2, spread{hue: 0.17, paler: 0.3, deeper: 0.15, level: 0.4}),
}

// room is how much of all colours a standard spreads over. The more it has, the less it claims any one of them.
func (s standard) room() float64 {
	if s.tint == (Point{}) {
		return s.deeper * s.deeper * s.spread.level
	}
	return s.hue * (s.paler + s.deeper) / 2 * s.spread.level
}

func standardCosts(s shade) (costs [Faces]float64) {
	for colour, usual := range standards {
		costs[colour] = costOf(usual.strayed(usual.shade, s)) + math.Log(usual.room())
	}
	return costs
}

// A Naming is one face's stickers in the standard colours.
type Naming struct {
	Colours [PerFace]cube.Face
	Doubts  []Doubt // with no place
}

// Name names the colours of a face by itself, which is much less sure than reading a cube.
func (f Face) Name() (n Naming) {
	const doubtful = 1.5
	l := f.likeliestLight()
	for sticker, measured := range f {
		costs := standardCosts(measured.under(l))
		order := []cube.Face{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}
		slices.SortStableFunc(order, func(a, b cube.Face) int { return cmp.Compare(costs[a], costs[b]) })
		n.Colours[sticker] = order[0]
		if costs[order[1]] < costs[order[0]]+doubtful {
			n.Doubts = append(n.Doubts, Doubt{Cell: Cell{Sticker: sticker}, Given: order[0], Or: order[1]})
		}
	}
	return n
}

func (f Face) likeliestLight() light {
	l, _ := bestLight(light{}, func(l light) (cost float64) {
		for _, measured := range f {
			costs := standardCosts(measured.under(l))
			cost += slices.Min(costs[:])
		}
		return cost
	})
	return l
}

// centreNames gives the centres of up to six faces a different standard colour each.
func centreNames(faces []Face) []cube.Face {
	var centres []shade
	for _, f := range faces {
		centres = append(centres, f[Centre].under(f.likeliestLight()))
	}
	names := nameApart(centres, nil)
	return names[:len(centres)]
}

// names gives each of the cube's colours a different standard one, however unlike those they are.
// Where they lie on the cube, unless that is nil, tells apart two that look alike, such as white and a faint yellow.
func (p *palette) names(on *placing) [Faces]cube.Face {
	shades := p.colours
	brightest := slices.MaxFunc(shades[:], func(a, b shade) int { return cmp.Compare(a.level, b.level) }).level
	for i := range shades {
		shades[i].level -= brightest
	}
	return nameApart(shades[:], on)
}

func nameApart(shades []shade, on *placing) (best [Faces]cube.Face) {
	const unusualScheme = 3
	costs := make([][Faces]float64, len(shades))
	for i, s := range shades {
		costs[i] = standardCosts(s)
	}
	least := math.Inf(1)
	for _, order := range orders {
		var names [Faces]cube.Face
		cost := 0.0
		for i := range shades {
			names[i] = cube.Face(order[i])
			cost += costs[i][order[i]]
		}
		if cost < least && on != nil && !isUsualScheme(on.photos, names) {
			cost += unusualScheme
		}
		if cost < least {
			best, least = names, cost
		}
	}
	return best
}

// orders are the 720 of six things.
var orders = func() (all [][Faces]int) {
	var extend func(order []int)
	extend = func(order []int) {
		if len(order) == Faces {
			all = append(all, [Faces]int(order))
		}
		for next := range Faces {
			if !slices.Contains(order, next) {
				extend(append(order, next))
			}
		}
	}
	extend(nil)
	return all
}()

// String returns the initials of the colours, row by row.
func (n Naming) String() (initials string) {
	for _, colour := range n.Colours {
		initials += "wrgyob"[colour : colour+1] // not prose: notation
	}
	return initials
}
