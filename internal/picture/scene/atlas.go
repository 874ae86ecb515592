package scene

import (
	"image"
	"image/draw"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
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

// toPixels places a point of the glyph's outline relative to the pen.
func (k glyphKey) toPixels(p fixed.Point26_6) Point {
	scale := float64(k.size) / sizeSteps / unitEm / fixedOne
	return Point{float64(p.X)*scale + float64(k.dx)/subpixels, float64(p.Y)*scale + float64(k.dy)/subpixels}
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
	buf     sfnt.Buffer
	raster  vector.Rasterizer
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
	segments, err := typefaces()[key.glyph.face].LoadGlyph(&a.buf, key.glyph.index, fixed.I(unitEm), nil)
	if err != nil || len(segments) == 0 {
		return sprite{}
	}
	bounds := segments.Bounds()
	box := pixelsBetween(key.toPixels(bounds.Min), key.toPixels(bounds.Max))
	slot, ok := a.reserve(box.Size())
	if !ok {
		return sprite{}
	}
	a.traceOutline(key, segments, box)
	a.raster.Draw(a.sheet, slot, image.Opaque, image.Point{})
	a.changed = a.changed.Union(slot)
	return sprite{box, slot.Min}
}

// traceOutline gives the rasteriser a glyph's outline, measured from the corner of its box.
func (a *atlas) traceOutline(key glyphKey, segments sfnt.Segments, box image.Rectangle) {
	a.raster.Reset(box.Dx(), box.Dy())
	a.raster.DrawOp = draw.Src
	for _, segment := range segments {
		var x, y [len(segment.Args)]float32
		for i, arg := range segment.Args {
			p := key.toPixels(arg)
			x[i] = float32(p.X) - float32(box.Min.X)
			y[i] = float32(p.Y) - float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			a.raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			a.raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			a.raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			a.raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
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
