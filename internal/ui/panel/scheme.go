package panel

import (
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
)

// A Scheme is the colours of the user's cubes.
type Scheme struct {
	Home  [6]cube.Face   // for each face of a solved cube, the face whose standard colour it has
	Names [6]text.Phrase // of the standard colours, as they are shown
}

// Recolour puts the preferences' theme and colours into effect.
func (k *Kit) Recolour() {
	theme := style.Dark
	if k.Prefs.Theme == document.LightTheme {
		theme = style.Light
	}
	k.Scheme = Scheme{Home: player.StandardColours, Names: text.Colours}
	switch k.Prefs.Scheme {
	case document.YellowTopScheme:
		k.Scheme.Home = [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}
	case document.ColourBlindScheme:
		theme.Stickers = style.Distinct
		theme.Shapes = true
	case document.CustomScheme:
		for i, written := range k.Prefs.Custom {
			hex, _ := strconv.ParseUint(written[1:], 16, 32) // the preferences have been checked
			theme.Stickers[i] = scene.RGB(uint32(hex))
			k.Scheme.Names[i] = nearestSwatch(theme.Stickers[i]).Name
		}
	}
	k.UI.Theme = &theme
}

// Palette returns the colour of the stickers that are at home on each face.
func (k *Kit) Palette(colours [6]cube.Face) (p style.Palette) {
	for face, standard := range colours {
		p[face] = k.UI.Theme.Stickers[standard]
	}
	return p
}

// Look returns a plain look for a cube of the given colours.
func (k *Kit) Look(colours [6]cube.Face) view.Look {
	look := view.NewLook(k.UI.Theme, k.Palette(colours))
	look.Pointed = k.Cue.Places
	return look
}

// Dim returns the colour of a sticker that does not matter.
func (k *Kit) Dim(c scene.Colour) scene.Colour { return c.Mix(k.UI.Theme.Control, 0.8) }

// A Swatch is a colour that has a common name.
type Swatch struct {
	Name text.Phrase
	Hex  uint32
}

// Swatches are the colours that can be typed by name, and by which custom colours are called.
var Swatches = []Swatch{
	{"white", 0xf4f5f7}, {"red", 0xee4747}, {"green", 0x2fc46b}, {"yellow", 0xffd83a},
	{"orange", 0xff9230}, {"blue", 0x3c86f7}, {"black", 0x202020}, {"grey", 0x8a8f9c},
	{"purple", 0xa050e0}, {"pink", 0xff8fc8}, {"cyan", 0x45dbe6}, {"brown", 0x96602e},
}

func nearestSwatch(c scene.Colour) Swatch {
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	distance := func(s Swatch) int {
		d := scene.RGB(s.Hex)
		return square(c.R, d.R) + square(c.G, d.G) + square(c.B, d.B)
	}
	return slices.MinFunc(Swatches, func(a, b Swatch) int { return distance(a) - distance(b) })
}
