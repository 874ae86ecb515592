package scan

import (
	"math"
	"slices"
)

// How unlike two photographs are, as a cost for all nine stickers.
const (
	twinUnlikeness = 2.5 // they are of one face, whatever else fits
	sameUnlikeness = 14  // they seem to be
)

// Resembles reports whether two photographs seem to be of one face, whichever way up.
func (f Face) Resembles(other Face) bool {
	if f.isPlain() { // a change of light could then turn red into orange
		return f.isTwinOf(other)
	}
	return f.unlikeness(other) < sameUnlikeness
}

func (f Face) isTwinOf(other Face) bool { return f.unlikeness(other) < twinUnlikeness }

// isPlain reports whether the face is all one colour.
func (f Face) isPlain() bool {
	const anotherColour = 12 // as a square of spreads
	centre := f[Centre].under(light{})
	return !slices.ContainsFunc(f[:], func(c Colour) bool {
		return withinACube.strayed(centre, c.under(light{})) > anotherColour
	})
}

// firstPair returns two faces that are alike in some way, or nil.
func firstPair(faces []Face, alike func(a, b Face) bool) []int {
	for second := range faces {
		for first := range second {
			if alike(faces[first], faces[second]) {
				return []int{first, second}
			}
		}
	}
	return nil
}

func (f Face) unlikeness(other Face) float64 {
	least := math.Inf(1)
	for quarters := range turns {
		_, cost := bestLight(light{}, func(l light) (cost float64) {
			for sticker, measured := range f {
				mine := measured.under(light{})
				theirs := other[turned[quarters][sticker]].under(l)
				cost += costOf(min(withinACube.strayed(mine, theirs), withinACube.strayed(theirs, mine)))
			}
			return cost
		})
		least = min(least, cost)
	}
	return least
}
