package scan

import (
	"math"
	"slices"
)

// A palette is what one cube's colours look like, and the light of each photograph.
// A colour goes by the number of the photograph that has it at its centre.
type palette struct {
	colours [Faces]shade
	lights  [Faces]light
}

// A table has a number for each photograph, sticker and colour.
type table [Faces][PerFace][Faces]float64

// costs say how unlike each colour each sticker is.
type costs table

// withinACube is the spread of the stickers of one cube, once the lights are taken off.
var withinACube = spread{hue: 0.055, paler: 0.25, deeper: 0.07, level: 0.25}

// loosenesses divide the costs, a round each.
var loosenesses = []float64{3, 3, 2, 2, 1.5, 1, 1}

// learnPalette starts from the centres. It shares the stickers out, nine to a colour, learns from that, and so on,
// loosely at first, so that an early mistake can be undone.
func learnPalette(e Evidence) *palette {
	p := &palette{}
	for photo, face := range e.Faces {
		p.colours[photo] = face[Centre].under(light{})
	}
	for _, looseness := range loosenesses {
		c := p.costs(e)
		p.learnFrom(e.Faces, c.shares(looseness))
	}
	return p
}

func (p *palette) costs(e Evidence) (c costs) {
	for photo, face := range e.Faces {
		for sticker, measured := range face {
			seen := measured.under(p.lights[photo])
			for colour, own := range p.colours {
				c[photo][sticker][colour] = costOf(withinACube.strayed(own, seen))
			}
		}
		c.rule(Ruling{Cell{photo, Centre}, photo})
	}
	for _, r := range e.Settled {
		c.rule(r)
	}
	return c
}

func (c *costs) rule(r Ruling) {
	const overruled = 200
	for colour := range Faces {
		c[r.Photo][r.Sticker][colour] = overruled * float64(oneIf(colour != r.Like))
	}
}

// excess returns how much more a sticker looks like its likeliest colour than like another.
func (c *costs) excess(cell Cell, colour int) float64 {
	own := c[cell.Photo][cell.Sticker]
	return own[colour] - slices.Min(own[:])
}

func (c *costs) likeliest(cell Cell) int {
	own := c[cell.Photo][cell.Sticker][:]
	return slices.Index(own, slices.Min(own))
}

// shares divides each sticker among the colours so that each colour has nine in all, by Sinkhorn's scaling.
func (c *costs) shares(looseness float64) (t table) {
	const rounds = 30
	weights := [Faces]float64{1, 1, 1, 1, 1, 1}
	for range rounds {
		var totals [Faces]float64
		for cell := range Faces * PerFace {
			own := &t[cell/PerFace][cell%PerFace]
			sum := 0.0
			for colour, cost := range c[cell/PerFace][cell%PerFace] {
				own[colour] = weights[colour] * math.Exp(-cost/looseness)
				sum += own[colour]
			}
			for colour := range own {
				own[colour] /= sum
				totals[colour] += own[colour]
			}
		}
		for colour := range weights {
			weights[colour] *= PerFace / totals[colour]
		}
	}
	return t
}

// learnFrom brings the lights, and then the colours, closer to stickers that have been shared out.
func (p *palette) learnFrom(faces []Face, shares table) {
	const negligible = 0.02
	for photo, face := range faces {
		p.lights[photo], _ = bestLight(p.lights[photo], func(l light) (cost float64) {
			for sticker, measured := range face {
				seen := measured.under(l)
				for colour, share := range shares[photo][sticker] {
					if share > negligible {
						cost += share * costOf(withinACube.strayed(p.colours[colour], seen))
					}
				}
			}
			return cost
		})
	}
	for colour := range p.colours {
		p.learnColour(colour, faces, &shares)
	}
}

// learnColour takes a mean in which the stickers that stray far count for little.
func (p *palette) learnColour(colour int, faces []Face, shares *table) {
	const farOff = 20 // the square of a distance at which a sticker counts half
	var sum shade
	total := 0.0
	for photo, face := range faces {
		for sticker, measured := range face {
			seen := measured.under(p.lights[photo])
			weight := shares[photo][sticker][colour] / (1 + withinACube.strayed(p.colours[colour], seen)/farOff)
			sum.tint = sum.tint.add(seen.tint.mul(weight))
			sum.level += weight * seen.level
			total += weight
		}
	}
	p.colours[colour] = shade{sum.tint.mul(1 / total), sum.level / total}
}
