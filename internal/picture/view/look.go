package view

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A Look is everything about a picture other than the position.
type Look struct {
	Theme *style.Theme
	Fill  [cube.NumStickers]scene.Colour // by the sticker's home
	Marks [cube.NumStickers]Mark         // by the sticker's home
	// Instead gives a Wrong sticker the colour that it should have, which is shown in place of the cross.
	Instead [cube.NumStickers]scene.Colour
	// Rings gives a colour to those rings, by RingIndex, that are lit.
	Rings           [numRings]scene.Colour
	Locked          [numRings]bool // rings whose quarter turns are not allowed
	Numbers, Trails bool
	Cycles          []Cycle
	Hint            cube.Move // what a click would do
	Arrow           cube.Move // a move to copy, drawn large on the 3D cube
	Unlabelled      bool      // leave out the letters on the centres, for a small picture
	Pocket          bool      // draw only the corners, as the 2×2×2 cube
	// Pointed, if not empty, are the places that are being spoken of. What lies elsewhere fades.
	Pointed   algebra.Set
	Notes     [cube.NumStickers]string // written on stickers, by their homes, in place of any other label
	Catchable bool                     // stickers in motion are targets too

	spots    [cube.NumStickers]spot // by the sticker's home; see LightTurn
	followed followedWheel
}

// A Cycle, of the effect of a whole sequence, is drawn as arrows from each of its places to the next.
type Cycle struct {
	Places []cube.Sticker
	Colour scene.Colour
}

// A Mark singles a sticker out.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Mate          // on the same piece as a lit sticker
	Lit
	Pinned
	Deduced // painted by inference
	Wrong
)

// NewLook returns a plain look in which the stickers of face f have colours[f].
func NewLook(theme *style.Theme, colours style.Palette) Look {
	look := Look{Theme: theme}
	for home := range cube.NumStickers {
		look.Fill[home] = colours[home.Face()]
	}
	return look
}

// Ignore greys the stickers that do not matter, by their homes.
func (l *Look) Ignore(stickers algebra.Set) {
	for home := range cube.NumStickers {
		if stickers.Has(home) {
			l.Fill[home] = l.Theme.Ring
		}
	}
}
