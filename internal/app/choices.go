package app

import (
	"slices"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/settings"
)

// choose puts the user's choices into effect.
func (a *App) choose(c settings.Choices) {
	before, theme := a.homeColours(), style.Dark
	if a.choices = c; c.Theme == "light" {
		theme = style.Light
	}
	a.names = colourNames
	switch c.Scheme {
	case "colour-blind":
		theme.Stickers, theme.Shapes = style.Distinct, true
	case "custom":
		for i, text := range c.Custom {
			hex, _ := strconv.ParseUint(text[1:], 16, 32) // settings.Colour has matched it
			theme.Stickers[i] = scene.RGB(uint32(hex))
			a.names[i] = nameOf(theme.Stickers[i])
		}
	}
	a.ui.Theme, a.strip.words = &theme, narration{}
	clear(a.turns)
	// A cube in the usual colours takes the new ones; a real cube keeps its own.
	if p := a.playPlayer(); p != nil && p.Timeline().Colours == before && before != a.homeColours() {
		line := *p.Timeline()
		line.Colours = a.homeColours()
		p.Revise(&line)
	}
}

// homeColours returns the colours of a solved cube in the user's scheme.
func (a *App) homeColours() [6]cube.Face {
	if a.choices.Scheme == "yellow-top" {
		return [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}
	}
	return player.StandardColours
}

// palette returns the colour of the stickers that are at home on each face.
func (a *App) palette(colours [6]cube.Face) (p style.Palette) {
	for face, standard := range colours {
		p[face] = a.ui.Theme.Stickers[standard]
	}
	return p
}

type namedColour struct {
	name string
	hex  uint32
}

var swatches = []namedColour{
	{"white", 0xf4f5f7}, {"red", 0xee4747}, {"green", 0x2fc46b}, {"yellow", 0xffd83a}, {"orange", 0xff9230}, {"blue", 0x3c86f7},
	{"black", 0x202020}, {"grey", 0x8a8f9c}, {"purple", 0xa050e0}, {"pink", 0xff8fc8}, {"cyan", 0x45dbe6}, {"brown", 0x96602e},
}

// nameOf returns the nearest common name for a colour.
func nameOf(c scene.Colour) string {
	distance := func(n namedColour) int {
		d := scene.RGB(n.hex)
		r, g, b := int(c.R)-int(d.R), int(c.G)-int(d.G), int(c.B)-int(d.B)
		return r*r + g*g + b*b
	}
	return slices.MinFunc(swatches, func(a, b namedColour) int { return distance(a) - distance(b) }).name
}
