package cube

import (
	"slices"

	"ringcube/internal/text"
)

// The repairs that change the colours of one or two stickers.

// How surprising it is that a sticker was given one colour for another, on the scale of the other slips.
const (
	lookAlike  = 4 // red for orange, or white for yellow
	nearInHue  = 7
	unlikeHues = 9
)

func misreading(given, actual Face) int {
	switch [2]Face{min(given, actual), max(given, actual)} {
	case [2]Face{R, L}, [2]Face{U, D}:
		return lookAlike
	case [2]Face{F, B}, [2]Face{D, L}:
		return nearInHue
	}
	return unlikeHues
}

// A change gives one sticker another colour.
type change struct {
	place    Sticker
	from, to Face
}

// mendingChanges returns the changes that leave at most some stickers more than nine of their colour.
func (p Painting) mendingChanges(surplus int) (changes []change) {
	counts := p.counts()
	for place := range NumStickers {
		for _, colour := range allFaces {
			after := counts
			after[p[place]]--
			after[colour]++
			if colour != p[place] && surplusOf(after) <= surplus {
				changes = append(changes, change{place, p[place], colour})
			}
		}
	}
	return changes
}

func surplusOf(counts [numFaces]int) (surplus int) {
	for _, n := range counts {
		surplus += max(n-perFace, 0)
	}
	return surplus
}

func (p Painting) with(c change) Painting {
	p[c.place] = c.to
	return p
}

func (f *repairFinder) describe(c change) text.Message {
	return text.New("change %v from %s to %s", c.place, f.names[c.from], f.names[c.to])
}

func (f *repairFinder) tryOneChange() {
	for _, c := range f.painting.mendingChanges(0) {
		f.try(f.painting.with(c), misreading(c.from, c.to), func() string { return f.describe(c).String() })
	}
}

func (f *repairFinder) tryTwoChanges() {
	for _, first := range f.painting.mendingChanges(1) {
		halfway := f.painting.with(first)
		seconds := slices.DeleteFunc(halfway.mendingChanges(0), func(c change) bool { return c.place <= first.place })
		for _, second := range seconds {
			surprise := misreading(first.from, first.to) + misreading(second.from, second.to)
			f.try(halfway.with(second), surprise, func() string {
				return text.Say("%v, and %v", f.describe(first), f.describe(second))
			})
		}
	}
}
