// Package style has the colours of everything, for the views and the controls alike.
package style

import (
	"slices"

	"ringcube/internal/picture/scene"
)

// A Theme is the colours of everything.
type Theme struct {
	Page, Panel, Control, ControlHot, Line scene.Colour
	Text, Soft, Faint                      scene.Colour // from most to least important
	Accent, OnAccent, Good, Bad            scene.Colour
	Stickers                               Palette
	Shapes                                 bool         // mark each colour with a shape as well
	Halo                                   scene.Colour // round a lit sticker
	Edge                                   scene.Colour // round a sticker that lies on a panel
	Key                                    scene.Colour // the top of a button that turns the cube
	Ring, Plastic                          scene.Colour
	Bands                                  [2]scene.Colour  // the two rings through a lit sticker
	Cycles                                 [13]scene.Colour // a turn of the whole cube has that many
}

var rgb = scene.RGB

// Dark is the default theme.
var Dark = Theme{
	Page: rgb(0x101219), Panel: rgb(0x191c25), Control: rgb(0x252936), ControlHot: rgb(0x333849), Line: rgb(0x2e3342),
	Text: rgb(0xe9ebf2), Soft: rgb(0x9aa1b5), Faint: rgb(0x697086),
	Accent: rgb(0xb69cff), OnAccent: rgb(0x16112b), Good: rgb(0x5fd79b), Bad: rgb(0xff8585),
	Stickers: Standard, Edge: rgb(0x191c25), Halo: rgb(0xe9ebf2),
	Ring: rgb(0x474e66), Plastic: rgb(0x07080b), Key: rgb(0x2c3142),
	Bands: [2]scene.Colour{rgb(0x55dcf0), rgb(0xff8fdc)},
	Cycles: [...]scene.Colour{
		rgb(0x55dcf0), rgb(0xff8fdc), rgb(0xc6f26b), rgb(0xffc9a3), rgb(0xa98cff),
		rgb(0xffffff), rgb(0xff6b6b), rgb(0x3ddca0), rgb(0xffe14d), rgb(0x6ea8ff),
		rgb(0xe24bf0), rgb(0xff9a2e), rgb(0x9fb3b8),
	},
}

// Light is for bright rooms and for paper.
var Light = Theme{
	Page: rgb(0xe3e6ee), Panel: rgb(0xf8f9fc), Control: rgb(0xd9dde8), ControlHot: rgb(0xc3c8d8), Line: rgb(0xc9cedb),
	Text: rgb(0x1a1d29), Soft: rgb(0x535a70), Faint: rgb(0x8b91a5),
	Accent: rgb(0x6a3fe0), OnAccent: rgb(0xffffff), Good: rgb(0x0f8a4c), Bad: rgb(0xd62f3a),
	Stickers: Standard, Edge: rgb(0x3a3f52), Halo: rgb(0x8a1fd8),
	Ring: rgb(0xa3aabf), Plastic: rgb(0x14161e), Key: rgb(0xffffff),
	Bands: [2]scene.Colour{rgb(0x0798b4), rgb(0xd8309c)},
	Cycles: [...]scene.Colour{
		rgb(0x0798b4), rgb(0xd8309c), rgb(0x5c9400), rgb(0xc9640a), rgb(0x7a55e8),
		rgb(0x1a1d29), rgb(0xd62f3a), rgb(0x00795a), rgb(0xa38a00), rgb(0x1d5fd6),
		rgb(0x9612a8), rgb(0x7a4a21), rgb(0x6d7f86),
	},
}

// A Palette is the six sticker colours, in the order of the faces on which a
// standard cube has them.
type Palette [6]scene.Colour

// Standard is white, red, green, yellow, orange and blue.
var Standard = Palette{rgb(0xf4f5f7), rgb(0xee4747), rgb(0x2fc46b), rgb(0xffd83a), rgb(0xff9230), rgb(0x3c86f7)}

// Distinct differs in lightness as well as hue, after Okabe and Ito's palette for colour blindness.
var Distinct = Palette{rgb(0xf4f5f7), rgb(0xb5321e), rgb(0x1fb58c), rgb(0xf5e94a), rgb(0xf0a010), rgb(0x1560c0)}

// Shape returns the mark that goes with a sticker's colour, if the theme has them.
func (t *Theme) Shape(c scene.Colour) string {
	if i := slices.Index(t.Stickers[:], c); t.Shapes && i >= 0 {
		return [...]string{"○", "■", "▲", "★", "◆", "✚"}[i]
	}
	return ""
}

// Ink returns a colour that can be read on the given one.
func Ink(on scene.Colour) scene.Colour {
	if on.Brightness() < 0.36 {
		return rgb(0xffffff)
	}
	return rgb(0x0d0f15)
}

// Cycle returns the colour of the nth cycle in a list.
func (t *Theme) Cycle(n int) scene.Colour { return t.Cycles[n%len(t.Cycles)] }
