package scan

import (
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

func isUsualScheme(photos [Faces]int, names [Faces]cube.Face) bool {
	var solved fit
	for place := range cube.NumStickers {
		solved.colours[place] = photos[place.Face()]
	}
	held := solved.held(names)
	return held.HasUsualScheme()
}
