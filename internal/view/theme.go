package view

import "ringcube/internal/scene"

// A Theme is the colours of everything but the stickers.
type Theme struct {
	Page, Panel, Control, ControlHot, Line scene.Colour
	Text, Soft, Faint                      scene.Colour // from most to least important
	Accent, OnAccent, Good, Bad            scene.Colour
	Ring, Plastic                          scene.Colour
	Bands                                  [2]scene.Colour // the two rings through a lit sticker
	Cycles                                 [5]scene.Colour
}

var rgb = scene.RGB

// Dark is the default theme.
var Dark = Theme{
	Page: rgb(0x101219), Panel: rgb(0x191c25), Control: rgb(0x252936), ControlHot: rgb(0x333849), Line: rgb(0x2e3342),
	Text: rgb(0xe9ebf2), Soft: rgb(0x9aa1b5), Faint: rgb(0x697086),
	Accent: rgb(0xb69cff), OnAccent: rgb(0x16112b), Good: rgb(0x5fd79b), Bad: rgb(0xff8585),
	Ring: rgb(0x474e66), Plastic: rgb(0x07080b),
	Bands:  [2]scene.Colour{rgb(0x55dcf0), rgb(0xff8fdc)},
	Cycles: [5]scene.Colour{rgb(0x55dcf0), rgb(0xff8fdc), rgb(0xc6f26b), rgb(0xffc9a3), rgb(0xc9b6ff)},
}

// A Palette is the six sticker colours, in the order of the faces on which a
// standard cube has them.
type Palette [6]scene.Colour

// Standard is white, red, green, yellow, orange and blue.
var Standard = Palette{rgb(0xf4f5f7), rgb(0xee4747), rgb(0x2fc46b), rgb(0xffd83a), rgb(0xff9230), rgb(0x3c86f7)}

// Ink returns a colour that can be read on the given one.
func Ink(on scene.Colour) scene.Colour {
	if on.Brightness() < 0.36 {
		return rgb(0xffffff)
	}
	return rgb(0x0d0f15)
}
