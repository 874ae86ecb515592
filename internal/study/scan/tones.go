package scan

import "math"

// A tone is a colour on a scale on which differences count about alike in the dark and in the light.
type tone [3]float32

func (t tone) distance(other tone) float32 {
	r := t[0] - other[0]
	g := t[1] - other[1]
	b := t[2] - other[2]
	return float32(math.Sqrt(float64(r*r + g*g + b*b)))
}

// distanceButForGlare makes little of a change along the line from a sticker's own colour to white.
func (t tone) distanceButForGlare(own tone) float64 {
	const excused, coloured = 0.85, 0.3 // of the change's square; and the spread of the channels of a colour
	white := tone{1, 1, 1}
	var along, toWhite float64
	for channel := range t {
		along += float64((t[channel] - own[channel]) * (white[channel] - own[channel]))
		toWhite += square(float64(white[channel] - own[channel]))
	}
	// On grey, that line leads to black too, which is no glare.
	colourfulness := min(float64(max(own[0], own[1], own[2])-min(own[0], own[1], own[2]))/coloured, 1)
	glare := excused * colourfulness * square(along) / max(toWhite, 1e-6)
	return math.Sqrt(max(square(float64(t.distance(own)))-glare, 0))
}

// A toneMap is a photograph in tones, smoothed a little against noise.
type toneMap struct {
	width, height int
	tones         []tone
}

var toneOf = func() (table [256]float32) {
	const floor = 6 // which keeps the noise of black from counting for much
	for level := range table {
		table[level] = float32(math.Sqrt(float64(level+floor) / (255 + floor)))
	}
	return table
}()

func newToneMap(p Photo) *toneMap {
	m := &toneMap{width: p.Rect.Dx(), height: p.Rect.Dy()}
	m.tones = make([]tone, m.width*m.height)
	for i := range m.tones {
		for channel := range m.tones[i] {
			m.tones[i][channel] = toneOf[p.Pix[4*i+channel]]
		}
	}
	m.smooth(1)
	m.smooth(m.width)
	return m
}

// smooth mixes each pixel with those that lie a stride before and after it.
func (m *toneMap) smooth(stride int) {
	sharp := append([]tone(nil), m.tones...)
	for i := stride; i < len(sharp)-stride; i++ {
		for channel := range sharp[i] {
			m.tones[i][channel] = (sharp[i-stride][channel] + 2*sharp[i][channel] + sharp[i+stride][channel]) / 4
		}
	}
}

// at returns the nearest pixel, and whether the point is in the picture.
func (m *toneMap) at(p Point) (t tone, inside bool) {
	x := min(max(int(p.X), 0), m.width-1)
	y := min(max(int(p.Y), 0), m.height-1)
	return m.tones[y*m.width+x], x == int(p.X) && y == int(p.Y)
}

// slopes returns how fast the colour changes at each pixel. The picture's rim counts as an edge.
func (m *toneMap) slopes() []float32 {
	slopes := make([]float32, len(m.tones))
	for i := range slopes {
		x, y := i%m.width, i/m.width
		if x == 0 || y == 0 || x == m.width-1 || y == m.height-1 {
			slopes[i] = math.MaxFloat32
			continue
		}
		here := m.tones[i]
		slopes[i] = max(here.distance(m.tones[i-1]), here.distance(m.tones[i+1]),
			here.distance(m.tones[i-m.width]), here.distance(m.tones[i+m.width]))
	}
	return slopes
}
