package scene

import "image"

// Picture draws an opaque image, stretched to fill r. The image must never change. An SVG has only a grey box there.
func (s *Scene) Picture(r Rect, picture *image.RGBA) *Shape {
	shape := s.Box(r, 0, RGB(0x808080))
	shape.Picture = picture
	return shape
}

func (p *Painter) flattenPicture(sh *Shape, scale float64, clip image.Rectangle) {
	frame := nearestPixels(sh.Bounds(), scale)
	if box := frame.Intersect(clip); !box.Empty() {
		p.patches = append(p.patches, Patch{Box: box, Colour: sh.Colour, Picture: sh.Picture, Frame: frame})
	}
}

// InPicture returns the place in a patch's picture that lies at a place on the page.
func (p *Patch) InPicture(at Point) Point {
	whole := p.Picture.Rect
	return Point{
		float64(whole.Min.X) + (at.X-float64(p.Frame.Min.X))*float64(whole.Dx())/float64(p.Frame.Dx()),
		float64(whole.Min.Y) + (at.Y-float64(p.Frame.Min.Y))*float64(whole.Dy())/float64(p.Frame.Dy()),
	}
}

func paintPicture(canvas *image.RGBA, dab Dab) {
	for y := dab.Box.Min.Y; y < dab.Box.Max.Y; y++ {
		for x := dab.Box.Min.X; x < dab.Box.Max.X; x++ {
			from := dab.Patch.InPicture(Point{float64(x) + 0.5, float64(y) + 0.5})
			canvas.SetRGBA(x, y, dab.Patch.Picture.RGBAAt(int(from.X), int(from.Y)))
		}
	}
}
