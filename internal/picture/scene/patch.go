package scene

import (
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
}

// flatten turns the shapes of s into patches.
func (p *Painter) flatten(s *Scene) {
	p.patches = p.patches[:0]
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		if sh.Colour.A == 0 || sh.Clip.Empty() {
			continue
		}
		clip := pixels(sh.Clip, s.Scale, math.Round, math.Round).Intersect(p.bounds)
		if sh.Text != "" {
			p.flattenText(sh, s.Scale, clip)
		} else if field, ok := sh.field(s.Scale); ok {
			box := pixels(sh.Bounds(), s.Scale, math.Floor, math.Ceil).Inset(-1).Intersect(clip)
			if !box.Empty() {
				p.patches = append(p.patches, Patch{Box: box, Colour: sh.Colour, Field: field})
			}
		}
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
		x, y := int(math.Round(pen.X*subpixels)), int(math.Round(pen.Y*subpixels))
		pen.X += float64(g.advance) * size
		s := p.atlas.sprite(glyphKey{g, int(math.Round(size * 4)), x & (subpixels - 1), y & (subpixels - 1)})
		box := s.box.Add(image.Pt(x&^(subpixels-1), y&^(subpixels-1)).Div(subpixels))
		if shown := box.Intersect(clip); !shown.Empty() {
			p.patches = append(p.patches, Patch{Box: shown, Colour: sh.Colour, Glyph: true, Shift: s.src.Sub(box.Min)})
		}
	}
}

func pixels(r Rect, scale float64, down, up func(float64) float64) image.Rectangle {
	return image.Rect(int(down(r.X*scale)), int(down(r.Y*scale)), int(up(r.Right()*scale)), int(up(r.Bottom()*scale)))
}

// Size returns the scene's width and height in pixels.
func (s *Scene) Size() image.Point { return pixels(s.Bounds, s.Scale, math.Round, math.Round).Max }

// hash stands for everything that decides the patch's pixels.
func (p *Patch) hash() uint64 {
	c, f := p.Colour, &p.Field
	h := mix(0, uint64(c.R)<<24|uint64(c.G)<<16|uint64(c.B)<<8|uint64(c.A))
	for _, v := range [...]int{p.Box.Min.X, p.Box.Min.Y, p.Box.Max.X, p.Box.Max.Y, p.Shift.X, p.Shift.Y} {
		h = mix(h, uint64(v))
	}
	if p.Glyph {
		return h
	}
	for _, s := range f.Sides {
		h = mix(mix(mix(h, math.Float64bits(s.Normal.X)), math.Float64bits(s.Normal.Y)), math.Float64bits(s.Offset))
	}
	return mix(mix(h, math.Float64bits(f.Radius)), math.Float64bits(f.Stroke))
}

func mix(h, v uint64) uint64 {
	h = (h ^ v) * 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio spreads low bits upwards
	return h ^ h>>32
}
