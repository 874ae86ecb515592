package scan

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// A Colour is red, green and blue as a photograph has them, from 0 to 1.
type Colour [3]float64

func (c Colour) brightness() float64 { return max(c[0], c[1], c[2]) }
func (c Colour) whiteness() float64  { return min(c[0], c[1], c[2]) / max(c.brightness(), 1.0/255) }

// pixelAt returns the nearest within the photograph.
func (p Photo) pixelAt(at Point) color.RGBA {
	return p.RGBAAt(min(max(int(at.X), 0), p.Rect.Dx()-1), min(max(int(at.Y), 0), p.Rect.Dy()-1))
}

func (p Photo) colourAt(at Point) Colour {
	pixel := p.pixelAt(at)
	return Colour{float64(pixel.R) / 255, float64(pixel.G) / 255, float64(pixel.B) / 255}
}

// measure returns the colours within a convex grid.
func (p Photo) measure(g Grid) (face Face) {
	projection := g.Projection()
	for sticker := range face {
		if sticker == Centre {
			face[sticker] = p.centreColour(&projection)
		} else {
			face[sticker] = p.stickerColour(&projection, sticker)
		}
	}
	return face
}

// stickerColour passes over what is dark, which is plastic, and then goes by the part with the least glare.
func (p Photo) stickerColour(projection *Projection, sticker int) Colour {
	const reach, steps, darkest, clearShare = 0.32, 6, 0.6, 4
	var samples []Colour
	for down := -steps; down <= steps; down++ {
		for across := -steps; across <= steps; across++ {
			offset := Point{float64(across), float64(down)}.mul(reach / steps)
			samples = append(samples, p.colourAt(projection.inCell(sticker, offset)))
		}
	}
	usual := medianColour(samples).brightness()
	samples = slices.DeleteFunc(samples, func(c Colour) bool { return c.brightness() < darkest*usual })
	slices.SortStableFunc(samples, func(a, b Colour) int { return cmp.Compare(a.whiteness(), b.whiteness()) })
	return medianColour(samples[:len(samples)/clearShare+1])
}

// centreColour looks round the logo.
func (p Photo) centreColour(projection *Projection) Colour {
	const steps = 48
	var samples []Colour
	for _, radius := range []float64{0.28, 0.33} {
		for i := range steps {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
			samples = append(samples, p.colourAt(projection.inCell(Centre, Point{cos, sin}.mul(radius))))
		}
	}
	return medianColour(samples)
}

func medianColour(samples []Colour) (median Colour) {
	levels := make([]float64, len(samples))
	for channel := range median {
		for i, c := range samples {
			levels[i] = c[channel]
		}
		slices.Sort(levels)
		median[channel] = levels[len(levels)/2]
	}
	return median
}

// Straightened returns the face within a convex grid as a square, so many pixels a side.
func (p Photo) Straightened(g Grid, side int) *image.RGBA {
	projection := g.Projection()
	face := image.NewRGBA(image.Rect(0, 0, side, side))
	cells := func(pixels int) float64 { return (float64(pixels) + 0.5) * PerRow / float64(side) }
	for y := range side {
		for x := range side {
			face.SetRGBA(x, y, p.pixelAt(projection.At(cells(x), cells(y))))
		}
	}
	return face
}
