package export

import (
	"image"
	"maps"
	"math"
	"slices"

	"ringcube/internal/picture/scene"
)

const (
	paletteSize = 256
	// transparent is the one index of a palette that has no colour.
	transparent = paletteSize - 1

	bytesPerPixel = 4 // in an image.RGBA
	cacheBits     = 16
)

// An rgb is a colour as 0xRRGGBB.
type rgb uint32

func pack(r, g, b uint8) rgb { return rgb(r)<<16 | rgb(g)<<8 | rgb(b) }

func (c rgb) channels() [3]uint8 { return [3]uint8{uint8(c >> 16), uint8(c >> 8), uint8(c)} }

func (c rgb) squaredDistance(d rgb) int {
	r := int(c>>16) - int(d>>16)
	g := int(uint8(c>>8)) - int(uint8(d>>8))
	b := int(uint8(c)) - int(uint8(d))
	return r*r + g*g + b*b
}

// colourCounts holds the number of pixels of each colour.
type colourCounts map[rgb]int

func (c colourCounts) add(img *image.RGBA) {
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		c[pack(pixel[0], pixel[1], pixel[2])]++
	}
}

// A palette maps any colour to the nearest of at most 255.
type palette struct {
	colours []rgb
	// cache holds, by a colour's hash, the colour and in the byte below it one more than its index.
	cache [1 << cacheBits]uint32
}

// newPalette starts from the exact colours, and keeps adding whichever colour has
// the most error over its pixels. Averaging, as in median cut, would tint flat areas.
func newPalette(counts colourCounts, exact []scene.Colour) *palette {
	seen := slices.Sorted(maps.Keys(counts))
	pixels := make([]int, len(seen))
	for i, colour := range seen {
		pixels[i] = counts[colour]
	}
	totalError := slices.Repeat([]int{math.MaxInt}, len(seen))
	p := &palette{}
	add := func(colour rgb) {
		p.colours = append(p.colours, colour)
		for i := range seen {
			totalError[i] = min(totalError[i], pixels[i]*seen[i].squaredDistance(colour))
		}
	}
	for _, c := range exact {
		add(pack(c.R, c.G, c.B))
	}
	for len(p.colours) < transparent {
		worst := slices.Index(totalError, slices.Max(totalError))
		add(seen[worst])
	}
	return p
}

// index is nearest, remembered.
func (p *palette) index(c rgb) uint8 {
	const spreader = 0x9e3779b1 // about 2³² over the golden ratio
	entry := &p.cache[uint32(c)*spreader>>(32-cacheBits)]
	empty := uint8(*entry) == 0
	if empty || rgb(*entry>>8) != c {
		*entry = uint32(c)<<8 | uint32(p.nearest(c)+1)
	}
	return uint8(*entry) - 1
}

func (p *palette) nearest(c rgb) (index int) {
	least := math.MaxInt
	for i, colour := range p.colours {
		if d := c.squaredDistance(colour); d < least {
			index, least = i, d
		}
	}
	return index
}

// table returns the 256 colours as a GIF lists them.
func (p *palette) table() (table [paletteSize][3]uint8) {
	for i, c := range p.colours {
		table[i] = c.channels()
	}
	return table
}
