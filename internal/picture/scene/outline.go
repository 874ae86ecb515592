package scene

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// unitEm is the size at which glyphs are loaded: large enough to lose nothing to rounding.
const unitEm = 2048

// OutlineEm is the size of an em in the outlines that [Trace] takes.
const OutlineEm = fixed.Int26_6(unitEm << 6)

// A trueType is a Typeface that is compiled in.
type trueType struct{ font *sfnt.Font }

func builtin(ttf []byte) *face {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	return &face{Typeface: trueType{parsed}}
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

func (t trueType) Advance(r rune) (ems float64, ok bool) {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	index, _ := t.font.GlyphIndex(buf, r) // an error leaves 0, which is the box for a missing character
	advance, _ := t.font.GlyphAdvance(buf, index, OutlineEm, font.HintingNone)
	return float64(advance) / float64(OutlineEm), index != 0
}

func (t trueType) Mask(r rune, em float64, pen Point) *image.Alpha {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	index, _ := t.font.GlyphIndex(buf, r)
	outline, _ := t.font.LoadGlyph(buf, index, OutlineEm, nil) // an error leaves nothing to draw
	return Trace(outline, em, pen)
}

// Trace fills a glyph's outline, as [Typeface.Mask] does.
func Trace(outline sfnt.Segments, em float64, pen Point) *image.Alpha {
	if len(outline) == 0 {
		return nil
	}
	toPixels := func(p fixed.Point26_6) Point {
		return pen.Add(Pt(float64(p.X), float64(p.Y)).Mul(em / float64(OutlineEm)))
	}
	bounds := outline.Bounds()
	box := pixelsBetween(toPixels(bounds.Min), toPixels(bounds.Max))
	raster := vector.NewRasterizer(box.Dx(), box.Dy())
	raster.DrawOp = draw.Src
	for _, segment := range outline {
		var x, y [len(segment.Args)]float32
		for i, arg := range segment.Args {
			p := toPixels(arg)
			x[i] = float32(p.X) - float32(box.Min.X)
			y[i] = float32(p.Y) - float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.ClosePath()
	mask := image.NewAlpha(box)
	raster.Draw(mask, box, image.Opaque, image.Point{})
	return mask
}
