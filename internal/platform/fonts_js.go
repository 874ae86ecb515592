package platform

import (
	"image"
	"math"
	"strings"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// browserFonts lends the browser's own fonts, which it draws one character at a time.
func browserFonts(l text.Language) scene.Lender {
	var families []string
	for _, each := range append([]text.Language{l}, text.Languages()...) {
		families = append(families, each.FontFamilies()...)
	}
	return func(r rune, w scene.Weight) scene.Typeface {
		t := browserTypeface{strings.Join(families, ","), w.CSS()}
		if _, has := t.Advance(r); !has {
			return nil
		}
		return t
	}
}

type browserTypeface struct {
	families string
	weight   int
}

func (t browserTypeface) Advance(r rune) (ems float64, ok bool) {
	ems = Page.Call("advance", string(r), t.families, t.weight).Float()
	return ems, ems >= 0
}

func (t browserTypeface) Mask(r rune, em float64, pen scene.Point) *image.Alpha {
	x, shiftX := math.Modf(pen.X)
	y, shiftY := math.Modf(pen.Y)
	drawn := Page.Call("glyph", string(r), t.families, t.weight, em, shiftX, shiftY)
	corner := image.Pt(int(x)+drawn.Get("left").Int(), int(y)+drawn.Get("top").Int())
	size := image.Pt(drawn.Get("width").Int(), drawn.Get("height").Int())
	box := image.Rectangle{corner, corner.Add(size)}
	return &image.Alpha{Pix: BytesOf(drawn.Get("ink")), Stride: size.X, Rect: box}
}
