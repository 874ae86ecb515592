package export

import (
	"image"
	"maps"
	"math"
	"slices"

	"ringcube/internal/picture/scene"
)

// transparent is the one index of a GIF's 256 that has no colour.
const transparent = 255

// An rgb is a colour as 0xRRGGBB.
type rgb uint32

func pack(r, g, b uint8) rgb { return rgb(r)<<16 | rgb(g)<<8 | rgb(b) }

func (c rgb) distance(d rgb) int {
	r, g, b := int(c>>16)-int(d>>16), int(c>>8&255)-int(d>>8&255), int(c&255)-int(d&255)
	return r*r + g*g + b*b
}

// A census counts the pixels of each colour.
type census map[rgb]int

func (c census) add(img *image.RGBA) {
	for p := img.Pix; len(p) > 0; p = p[4:] {
		c[pack(p[0], p[1], p[2])]++
	}
}

// A palette maps any colour to the nearest of at most 255.
type palette struct {
	colours []rgb
	recent  [1 << 16]uint32 // by a colour's hash: the colour, and below it one more than its index
}

// palette starts from the exact colours, and keeps adding whichever colour has
// the most error over its pixels. Averaging, as in median cut, would tint flat areas.
func (c census) palette(exact []scene.Colour) *palette {
	p := &palette{}
	seen := slices.Sorted(maps.Keys(c))
	errs, counts := slices.Repeat([]int{math.MaxInt}, len(seen)), make([]int, len(seen))
	for i, colour := range seen {
		counts[i] = c[colour]
	}
	add := func(colour rgb) {
		p.colours = append(p.colours, colour)
		for i := range seen {
			errs[i] = min(errs[i], counts[i]*seen[i].distance(colour))
		}
	}
	for _, e := range exact {
		add(pack(e.R, e.G, e.B))
	}
	for len(p.colours) < transparent {
		add(seen[slices.Index(errs, slices.Max(errs))])
	}
	return p
}

func (p *palette) index(c rgb) uint8 {
	slot := &p.recent[uint32(c)*0x9e3779b1>>16]
	if rgb(*slot>>8) != c || uint8(*slot) == 0 {
		best, least := 0, math.MaxInt
		for i, colour := range p.colours {
			if d := c.distance(colour); d < least {
				best, least = i, d
			}
		}
		*slot = uint32(c)<<8 | uint32(best+1)
	}
	return uint8(*slot) - 1
}

// table returns the 256 colours as a GIF lists them.
func (p *palette) table() (table [256][3]uint8) {
	for i, c := range p.colours {
		table[i] = [3]uint8{uint8(c >> 16), uint8(c >> 8), uint8(c)}
	}
	return table
}
