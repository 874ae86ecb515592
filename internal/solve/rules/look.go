package rules

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A look is one thing to check by eye, on the cube as it is held. It goes by colours alone.
type look func(cube.State) bool

func colourAt(s cube.State, place cube.Sticker) cube.Face { return s.At(place).Face() }

// placesNamed reads names such as "U8 D5" that are written in the program.
func placesNamed(names string) (places []cube.Sticker) {
	for name := range strings.FieldsSeq(names) {
		place, ok := algebra.StickerNamed(name)
		if !ok {
			panic("rules: no place is called " + name)
		}
		places = append(places, place)
	}
	return places
}

// exactly checks that so many of some places have the colour of another.
func exactly(n int, names, other string) look {
	places := placesNamed(names)
	like := placesNamed(other)[0]
	return func(s cube.State) bool {
		found := 0
		for _, place := range places {
			if colourAt(s, place) == colourAt(s, like) {
				found++
			}
		}
		return found == n
	}
}

func match(names, other string) look  { return exactly(len(placesNamed(names)), names, other) }
func differ(names, other string) look { return exactly(0, names, other) }

// wrong checks that some of a piece's places differ from the centres of their faces.
func wrong(names string) look {
	places := placesNamed(names)
	return func(s cube.State) bool {
		for _, place := range places {
			if colourAt(s, place) != colourAt(s, algebra.CentreOf(place.Face())) {
				return true
			}
		}
		return false
	}
}
