package scene

import (
	"hash/maphash"
	"image"
	"math"
)

// A Patch is a rectangle of pixels to paint in one colour, through a mask that
// is either a Field or a glyph of the atlas.
type Patch struct {
	Box    image.Rectangle
	Colour Colour
	Field  Field       // in pixels
	Glyph  bool        // the mask is the atlas, not Field
	Shift  image.Point // from a pixel to its place in the atlas
	// Picture, unless nil, takes the place of the colour and the mask. The whole of it would fill Frame.
	Picture *image.RGBA
	Frame   image.Rectangle
}

// flatten turns the shapes of s into patches.
func (p *Painter) flatten(s *Scene) {
	p.patches = p.patches[:0]
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		if sh.Colour.A == 0 || sh.Clip.Empty() {
			continue
		}
		clip := nearestPixels(sh.Clip, s.Scale).Intersect(p.bounds)
		switch {
		case sh.Text != "":
			p.flattenText(sh, s.Scale, clip)
		case sh.Picture != nil:
			p.flattenPicture(sh, s.Scale, clip)
		default:
			p.flattenQuad(sh, s.Scale, clip)
		}
	}
}

func (p *Painter) flattenQuad(sh *Shape, scale float64, clip image.Rectangle) {
	const softEdge = 1 // in pixels
	field, hasArea := sh.field(scale)
	if !hasArea {
		return
	}
	box := enclosingPixels(sh.Bounds(), scale).Inset(-softEdge).Intersect(clip)
	if !box.Empty() {
		p.patches = append(p.patches, Patch{Box: box, Colour: sh.Colour, Field: field})
	}
}

func (p *Painter) flattenText(sh *Shape, scale float64, clip image.Rectangle) {
	pen := sh.Corners[0].Mul(scale)
	if !sh.Glides {
		pen.Y = math.Round(pen.Y) // a baseline between pixels blurs
	}
	size := sh.Font.Size * scale
	for _, r := range sh.Text {
		g := sh.Font.glyph(r)
		at := pen
		pen.X += float64(g.advance) * size
		if g.face == nil {
			continue
		}
		if g.face.borrowed && !sh.Glides {
			at.X = math.Round(at.X) // Chinese has thousands of characters, so each gets one sprite
		}
		x, dx := splitPixel(at.X)
		y, dy := splitPixel(at.Y)
		s := p.atlas.sprite(glyphKey{glyph: g, size: int(math.Round(size * sizeSteps)), dx: dx, dy: dy})
		box := s.box.Add(image.Pt(x, y))
		if shown := box.Intersect(clip); !shown.Empty() {
			p.patches = append(p.patches, Patch{Box: shown, Colour: sh.Colour, Glyph: true, Shift: s.src.Sub(box.Min)})
		}
	}
}

// splitPixel rounds a coordinate to a pixel and a number of subpixels after it.
func splitPixel(v float64) (pixel, subpixel int) {
	n := int(math.Round(v * subpixels))
	subpixel = n & (subpixels - 1) // unlike %, never negative
	return (n - subpixel) / subpixels, subpixel
}

func nearestPixels(r Rect, scale float64) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v * scale)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

func enclosingPixels(r Rect, scale float64) image.Rectangle {
	return pixelsBetween(Pt(r.X, r.Y).Mul(scale), Pt(r.Right(), r.Bottom()).Mul(scale))
}

// pixelsBetween returns the pixels that hold everything from one corner to the other.
func pixelsBetween(lo, hi Point) image.Rectangle {
	return image.Rect(int(math.Floor(lo.X)), int(math.Floor(lo.Y)), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y)))
}

// Size returns the scene's width and height in pixels.
func (s *Scene) Size() image.Point { return nearestPixels(s.Bounds, s.Scale).Max }

// hash stands for everything that decides the patch's pixels.
func (p *Patch) hash() uint64 {
	c := p.Colour
	h := addToHash(0, uint64(c.R)<<24|uint64(c.G)<<16|uint64(c.B)<<8|uint64(c.A))
	for _, v := range [...]int{p.Box.Min.X, p.Box.Min.Y, p.Box.Max.X, p.Box.Max.Y, p.Shift.X, p.Shift.Y} {
		h = addToHash(h, uint64(v))
	}
	if p.Glyph {
		return h
	}
	if p.Picture != nil {
		return addToHash(h, maphash.Comparable(pictureSeed, struct {
			*image.RGBA
			image.Rectangle
		}{p.Picture, p.Frame}))
	}
	for _, side := range p.Field.Sides {
		h = addToHash(h, math.Float64bits(side.Normal.X))
		h = addToHash(h, math.Float64bits(side.Normal.Y))
		h = addToHash(h, math.Float64bits(side.Offset))
	}
	h = addToHash(h, math.Float64bits(p.Field.Radius))
	return addToHash(h, math.Float64bits(p.Field.Stroke))
}

var pictureSeed = maphash.MakeSeed()

func addToHash(h, v uint64) uint64 {
	h = (h ^ v) * 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio spreads low bits upwards
	return h ^ h>>32
}
