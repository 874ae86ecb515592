package scene

// A Colour is sRGB with straight (not premultiplied) alpha. The zero Colour is invisible.
type Colour struct{ R, G, B, A uint8 }

// opaque is the alpha of a colour that hides all behind it.
const opaque = 255

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), opaque} }

// Fade returns c with its opacity multiplied by k, from 0 to 1.
func (c Colour) Fade(k float64) Colour {
	c.A = uint8(float64(c.A)*min(max(k, 0), 1) + 0.5)
	return c
}

// Opacity returns how much c hides what is behind it, from 0 to 1.
func (c Colour) Opacity() float64 { return float64(c.A) / opaque }

// Opaque returns c with nothing showing through it.
func (c Colour) Opaque() Colour { return Colour{c.R, c.G, c.B, opaque} }

// Mix returns the colour a fraction t of the way from c to d.
func (c Colour) Mix(d Colour, t float64) Colour {
	t = min(max(t, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return Colour{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Brightness returns how light c looks, from 0 to 1 (Rec. 601 luma).
func (c Colour) Brightness() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}
