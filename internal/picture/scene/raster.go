package scene

import (
	"image"
	"math"
)

// Paint carries out the work on an image in memory, as the window's shader does
// on the screen. The canvas must hold the last scene planned.
func (w *Work) Paint(canvas *image.RGBA) {
	for _, dab := range w.Fills {
		paint(canvas, dab, func(int, int) float64 { return 1 })
	}
	for _, dab := range w.Blends {
		if dab.Patch.Picture != nil {
			paintPicture(canvas, dab)
			continue
		}
		paint(canvas, dab, func(x, y int) float64 { return w.coverage(dab.Patch, x, y) })
	}
}

// coverage returns how much of a pixel the patch's mask lets through.
func (w *Work) coverage(p *Patch, x, y int) float64 {
	if p.Glyph {
		// Light type on a dark ground looks thin when blended in sRGB; this thickens it.
		a := float64(w.Atlas.AlphaAt(x+p.Shift.X, y+p.Shift.Y).A) / opaque
		return a + GlyphGain*a*(1-a)
	}
	// An edge through the middle of a pixel covers half of it.
	middle := Point{float64(x) + 0.5, float64(y) + 0.5}
	return min(max(0.5-p.Field.Distance(middle), 0), 1)
}

// GlyphGain is how much the soft edges of type are strengthened.
const GlyphGain = 0.45

func paint(canvas *image.RGBA, dab Dab, coverage func(x, y int) float64) {
	const bytesPerPixel = 4
	c := dab.Patch.Colour
	ink := [bytesPerPixel]uint8{c.R, c.G, c.B, opaque}
	for y := dab.Box.Min.Y; y < dab.Box.Max.Y; y++ {
		pixel := canvas.Pix[canvas.PixOffset(dab.Box.Min.X, y):]
		for x := dab.Box.Min.X; x < dab.Box.Max.X; x++ {
			if alpha := uint32(math.Round(coverage(x, y) * float64(c.A))); alpha > 0 {
				for i, channel := range ink {
					pixel[i] = blendChannel(pixel[i], channel, alpha)
				}
			}
			pixel = pixel[bytesPerPixel:]
		}
	}
}

func blendChannel(under, over uint8, alpha uint32) uint8 {
	return uint8((uint32(over)*alpha + uint32(under)*(opaque-alpha) + opaque/2) / opaque)
}

// Image returns the scene as pixels.
func (s *Scene) Image() *image.RGBA {
	canvas := image.NewRGBA(image.Rectangle{Max: s.Size()})
	new(Painter).Plan(s).Paint(canvas)
	return canvas
}
