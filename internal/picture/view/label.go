package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// Stickers and places share their names, U1 to B9. A place's is always in an
// empty box, and a sticker's always on its colour.

// The sizes of labels, in those of their type.
const (
	PlaceLabelWidth  = 1.85
	placeLabelHeight = 1.25
	placeLabelRadius = 0.2

	StickerLabelWidth = 1.9
)

// PlaceLabel writes the name of a place.
func PlaceLabel(sc *scene.Scene, at scene.Point, size float64, place cube.Sticker, ink scene.Colour) {
	placeLabel(sc, at, size, place.String(), ink)
}

func placeLabel(sc *scene.Scene, at scene.Point, size float64, name string, ink scene.Colour) {
	const boxOpacity, boxLine, padding = 0.55, 1, 0.4
	font := scene.Font{Size: size}
	box := scene.Around(at, max(PlaceLabelWidth*size, font.Width(name)+padding*size), placeLabelHeight*size)
	sc.Box(box, placeLabelRadius*size, ink.Fade(boxOpacity)).Outline(boxLine)
	sc.Text(name, at, scene.Centre, font, ink)
}

// StickerLabel draws a sticker by itself, with its name.
func (l *Look) StickerLabel(sc *scene.Scene, at scene.Point, size float64, home cube.Sticker) {
	const edge = 0.7
	radius := StickerLabelWidth * size / 2
	sc.Disc(at, radius+edge, l.Theme.Edge)
	sc.Disc(at, radius, l.Fill[home])
	font := scene.Font{Size: size * numberSize, Weight: scene.Medium}
	sc.Text(home.String(), at, scene.Centre, font, style.Ink(l.Fill[home]))
}
