// Package scantest renders photographs of cubes for tests. It shares no code with the scanner.
package scantest

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/disintegration/imaging"

	"ringcube/cube"
)

type rgb [3]float64

// A Model is a make of cube.
type Model struct {
	Colours     [6][3]float64 // of the stickers, from 0 to 255, by the face that has each by default
	Stickerless bool
	Logo        bool // on the white centre
}

// Usual has the usual colours on black.
var Usual = Model{Colours: [6][3]float64{
	{235, 235, 235}, {200, 30, 40}, {30, 170, 70}, {235, 215, 40}, {240, 110, 25}, {25, 80, 200},
}}

// Unusual has purple for orange and pink for red.
var Unusual = Model{Colours: [6][3]float64{
	{235, 235, 235}, {240, 110, 170}, {30, 170, 70}, {235, 215, 40}, {120, 40, 170}, {25, 110, 210},
}}

// Varied returns the model in another maker's shades.
func (m Model) Varied(rng *rand.Rand) Model {
	const most = 18
	for colour := range m.Colours {
		for channel, level := range m.Colours[colour] {
			m.Colours[colour][channel] = min(max(level+most*between(rng, -1, 1), 0), 255)
		}
	}
	return m
}

// Conditions are the most that a photograph is spoilt. Each is drawn at random up to that.
type Conditions struct {
	Roll, Tilt float64 // in degrees: in the picture's plane, and out of it
	Cast       float64 // the change of each channel's gain
	Uneven     float64 // the change of the light from one side of the picture to the middle
	Glare      float64 // how far one patch is washed to white, from 0 to 1
	Blur       float64 // in pixels
	Noise      float64 // in levels
}

// Some conditions.
var (
	Studio   = Conditions{}
	HandHeld = Conditions{Roll: 180, Tilt: 25, Cast: 0.1, Uneven: 0.25, Glare: 0.5, Blur: 1.2, Noise: 4}
	Harsh    = Conditions{Roll: 180, Tilt: 35, Cast: 0.22, Uneven: 0.5, Glare: 0.9, Blur: 2.5, Noise: 9}
)

// The size of a photograph.
const Width, Height = 400, 300

func between(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }

// Six photographs a cube's faces, in a random order and each some way up.
func (m Model) Six(rng *rand.Rand, p cube.Painting, c Conditions) (photos []image.Image) {
	for _, face := range rng.Perm(len(m.Colours)) {
		photo := m.Face(rng, p, cube.Face(face), c)
		for range rng.IntN(4) {
			photo = imaging.Rotate90(photo)
		}
		photos = append(photos, photo)
	}
	return photos
}

// Face photographs a whole cube from the side of one face, in front of clutter. With no roll, the face is as in a net.
func (m Model) Face(rng *rand.Rand, p cube.Painting, face cube.Face, c Conditions) image.Image {
	eye := newCamera(rng, c)
	return expose(rng, c, func(x, y float64) (rgb, bool) {
		side, across, down, hit := eye.trace(x, y)
		if !hit {
			return rgb{}, false
		}
		if side != 0 { // it is in shade, and its colours need only be a cube's
			other := p[(int(face)*9+side*7+int(across)+3*int(down))%len(p)]
			return mix(m.surface(other, across, down, false), rgb{}, 0.3), true
		}
		sticker := int(across) + 3*int(down)
		colour := p[face.Sticker(sticker+1)]
		return m.surface(colour, across, down, m.Logo && sticker == 4 && colour == cube.U), true
	})
}

// Clutter photographs no cube.
func Clutter(rng *rand.Rand, c Conditions) image.Image {
	return expose(rng, c, func(float64, float64) (rgb, bool) { return rgb{}, false })
}

// surface returns the colour at a place on a face, in cells.
func (m Model) surface(colour cube.Face, across, down float64, logo bool) rgb {
	x := math.Abs(across - math.Floor(across) - 0.5)
	y := math.Abs(down - math.Floor(down) - 0.5)
	own := rgb(m.Colours[colour])
	reach := 0.43
	rounding := 0.1
	seam := rgb{14, 14, 16}
	if m.Stickerless { // there is only a thin shadow
		reach, rounding = 0.485, 0.12
		seam = mix(own, rgb{}, 0.4)
	}
	switch {
	case math.Hypot(max(x-reach+rounding, 0), max(y-reach+rounding, 0)) > rounding:
		return seam
	case logo && math.Hypot(x, y) < 0.26 && math.Sin(25*x)+math.Sin(31*y) > -0.5:
		return rgb{20, 60, 190}
	}
	return own
}

func mix(a, b rgb, t float64) (mixed rgb) {
	for i := range mixed {
		mixed[i] = a[i] + t*(b[i]-a[i])
	}
	return mixed
}

// expose lights a subject, and spoils the picture.
func expose(rng *rand.Rand, c Conditions, subject func(x, y float64) (rgb, bool)) image.Image {
	const fineness = 2 // samples a pixel, each way
	behind := newBackground(rng)
	exposure := between(rng, 1-2*c.Cast, 1+c.Cast)
	gains := rgb{between(rng, 1-c.Cast, 1+c.Cast), 1, between(rng, 1-c.Cast, 1+c.Cast)}
	slopeX := between(rng, -c.Uneven, c.Uneven) / (Width / 2)
	slopeY := between(rng, -c.Uneven, c.Uneven) / (Width / 2)
	glareX := between(rng, -60, 60)
	glareY := between(rng, -60, 60)
	glare := between(rng, 0, c.Glare)
	picture := image.NewNRGBA(image.Rect(0, 0, fineness*Width, fineness*Height))
	for i := range len(picture.Pix) / 4 {
		x := float64(i%picture.Rect.Dx())/fineness - Width/2
		y := float64(i/picture.Rect.Dx())/fineness - Height/2
		own, hit := subject(x, y)
		if hit {
			own = mix(own, rgb{255, 255, 255}, glare*math.Exp(-((x-glareX)*(x-glareX)+(y-glareY)*(y-glareY))/900))
		} else {
			own = behind.at(x, y)
		}
		for channel, level := range own {
			picture.Pix[4*i+channel] = clip(level * gains[channel] * exposure * (1 + slopeX*x + slopeY*y))
		}
		picture.Pix[4*i+3] = 255
	}
	blurred := imaging.Blur(imaging.Resize(picture, Width, Height, imaging.Box), between(rng, 0, c.Blur))
	noise := between(rng, 0, c.Noise)
	noisy := func(level uint8) uint8 { return clip(float64(level) + noise*rng.NormFloat64()) }
	for i := range Width * Height {
		pixel := blurred.NRGBAAt(i%Width, i/Width)
		blurred.SetNRGBA(i%Width, i/Width, color.NRGBA{noisy(pixel.R), noisy(pixel.G), noisy(pixel.B), 255})
	}
	return blurred
}

func clip(level float64) uint8 { return uint8(min(max(level, 0), 255)) }

// A background is blocks and discs of any colour on a plain ground.
type background struct {
	ground rgb
	things []thing
}

type thing struct {
	x, y, width, height float64
	round               bool
	colour              rgb
}

func newBackground(rng *rand.Rand) background {
	const things = 12
	anyColour := func() rgb {
		grey := between(rng, 20, 230)
		return mix(rgb{grey, grey, grey}, rgb{255 * rng.Float64(), 255 * rng.Float64(), 255 * rng.Float64()}, 0.4)
	}
	b := background{ground: anyColour()}
	for range things {
		b.things = append(b.things, thing{
			between(rng, -Width/2, Width/2), between(rng, -Height/2, Height/2),
			between(rng, 8, 70), between(rng, 8, 70), rng.IntN(2) == 0, anyColour(),
		})
	}
	return b
}

func (b background) at(x, y float64) rgb {
	for _, t := range b.things {
		dx := math.Abs(x-t.x) / t.width
		dy := math.Abs(y-t.y) / t.height
		if dx < 1 && dy < 1 && (!t.round || dx*dx+dy*dy < 1) {
			return t.colour
		}
	}
	return b.ground
}

// Painting returns the stickers of a position, in the usual colours.
func Painting(s cube.State) (p cube.Painting) {
	for place := range cube.NumStickers {
		p[place] = s.At(place).Face()
	}
	return p
}
