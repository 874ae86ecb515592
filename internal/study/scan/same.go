package scan

import "math"

// How unlike two photographs are, as a cost for all nine stickers.
const (
	twinUnlikeness = 2.5 // they are of one face, whatever else fits
	sameUnlikeness = 14  // they seem to be
)

// Resembles reports whether two photographs seem to be of one face, whichever way up.
func (f Face) Resembles(other Face) bool { return f.unlikeness(other) < sameUnlikeness }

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

func mostAlike(faces []Face) (a, b int, unlikeness float64) {
	unlikeness = math.Inf(1)
	for second := range faces {
		for first := range second {
			if u := faces[first].unlikeness(faces[second]); u < unlikeness {
				a, b = first, second
				unlikeness = u
			}
		}
	}
	return a, b, unlikeness
}
