package scene

import (
	"image"
)

// AtlasSize is the width and height of the sheet that holds rasterised glyphs.
const AtlasSize = 2048

// subpixels is the number of places within a pixel at which a glyph can start.
// Four keep letter spacing even, and let a label glide with its sticker.
const subpixels = 4

// sizeSteps is the number of sizes of type to a pixel of the em.
const sizeSteps = 4

type glyphKey struct {
	glyph  glyph
	size   int // in sizeSteps
	dx, dy int // in subpixels
}

// A sprite is a glyph on the sheet: box is relative to the pen.
type sprite struct {
	box image.Rectangle
	src image.Point
}

// An atlas packs glyphs onto one sheet in rows, as they are first used.
type atlas struct {
	sheet   *image.Alpha
	sprites map[glyphKey]sprite
	next    image.Point // where the next glyph goes
	rowEnd  int         // the bottom of the tallest glyph so far
	changed image.Rectangle
	full    bool
}

func (a *atlas) clear() {
	if a.sheet == nil {
		a.sheet = image.NewAlpha(image.Rect(0, 0, AtlasSize, AtlasSize))
	}
	*a = atlas{sheet: a.sheet, sprites: map[glyphKey]sprite{}}
}

func (a *atlas) sprite(key glyphKey) sprite {
	s, ok := a.sprites[key]
	if !ok {
		s = a.rasterise(key)
		a.sprites[key] = s
	}
	return s
}

func (a *atlas) rasterise(key glyphKey) sprite {
	pen := Pt(float64(key.dx), float64(key.dy)).Mul(1.0 / subpixels)
	mask := key.glyph.face.Mask(key.glyph.char, float64(key.size)/sizeSteps, pen)
	if mask == nil {
		return sprite{}
	}
	slot, ok := a.reserve(mask.Rect.Size())
	if !ok {
		return sprite{}
	}
	for y := range slot.Dy() {
		copy(a.sheet.Pix[a.sheet.PixOffset(slot.Min.X, slot.Min.Y+y):], mask.Pix[y*mask.Stride:][:slot.Dx()])
	}
	a.changed = a.changed.Union(slot)
	return sprite{mask.Rect, slot.Min}
}

// reserve finds room on the sheet, or else marks the atlas as full.
func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	if a.next.X+size.X > AtlasSize {
		a.next = image.Pt(0, a.rowEnd)
	}
	slot := image.Rectangle{a.next, a.next.Add(size)}
	if !slot.In(a.sheet.Rect) {
		a.full = true
		return slot, false
	}
	a.next.X = slot.Max.X
	a.rowEnd = max(a.rowEnd, slot.Max.Y)
	return slot, true
}
