package scene

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// AtlasSize is the width and height of the sheet that holds rasterised glyphs.
const AtlasSize = 2048

// subpixels is the number of places within a pixel at which a glyph can start.
// Four keep letter spacing even, and let a label glide with its sticker.
const subpixels = 4

type glyphKey struct {
	glyph  glyph
	size   int // in quarter pixels to the em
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
	pen     image.Point
	rowEnd  int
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
	scale := float64(key.size) / 4 / unitEm / 64
	pixel := func(p fixed.Point26_6) (x, y float64) {
		return float64(p.X)*scale + float64(key.dx)/subpixels, float64(p.Y)*scale + float64(key.dy)/subpixels
	}
	x0, y0 := pixel(segments.Bounds().Min)
	x1, y1 := pixel(segments.Bounds().Max)
	box := image.Rect(int(math.Floor(x0)), int(math.Floor(y0)), int(math.Ceil(x1)), int(math.Ceil(y1)))
	slot, ok := a.reserve(box.Size())
	if !ok {
		return sprite{}
	}
	a.raster.Reset(box.Dx(), box.Dy())
	a.raster.DrawOp = draw.Src
	for _, seg := range segments {
		var v [6]float32
		for i, p := range seg.Args {
			x, y := pixel(p)
			v[2*i], v[2*i+1] = float32(x)-float32(box.Min.X), float32(y)-float32(box.Min.Y)
		}
		switch seg.Op {
		case sfnt.SegmentOpMoveTo:
			a.raster.MoveTo(v[0], v[1])
		case sfnt.SegmentOpLineTo:
			a.raster.LineTo(v[0], v[1])
		case sfnt.SegmentOpQuadTo:
			a.raster.QuadTo(v[0], v[1], v[2], v[3])
		case sfnt.SegmentOpCubeTo:
			a.raster.CubeTo(v[0], v[1], v[2], v[3], v[4], v[5])
		}
	}
	a.raster.Draw(a.sheet, slot, image.Opaque, image.Point{})
	a.changed = a.changed.Union(slot)
	return sprite{box, slot.Min}
}

func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	if a.pen.X+size.X > AtlasSize {
		a.pen = image.Pt(0, a.rowEnd)
	}
	slot := image.Rectangle{a.pen, a.pen.Add(size)}
	if !slot.In(a.sheet.Rect) {
		a.full = true
		return slot, false
	}
	a.pen.X, a.rowEnd = slot.Max.X, max(a.rowEnd, slot.Max.Y)
	return slot, true
}
