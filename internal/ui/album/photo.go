package album

import (
	"image"

	"ringcube/internal/picture/scene"
	"ringcube/internal/study/scan"
	"ringcube/internal/ui/widget"
)

// A frame is where on the page a photograph has been drawn.
type frame struct {
	scene.Rect
	scale float64 // units to a pixel
}

// drawPhoto draws a picture as large as fits in r.
func drawPhoto(u *widget.UI, r scene.Rect, picture *image.RGBA) frame {
	width := float64(picture.Rect.Dx())
	height := float64(picture.Rect.Dy())
	scale := max(min(r.W/width, r.H/height), 0)
	f := frame{scene.Around(r.Centre(), scale*width, scale*height), scale}
	u.Picture(f.Rect, picture)
	return f
}

// drawCloseUp fills a square with the part of a picture that is round a face.
func drawCloseUp(u *widget.UI, square scene.Rect, picture *image.RGBA, g scan.Grid) frame {
	const margin = 1.8 // times the face's side
	width := float64(picture.Rect.Dx())
	height := float64(picture.Rect.Dy())
	side := min(margin*scan.PerRow*g.Pitch(), width, height) // in pixels
	p := g.Projection()
	centre := p.At(scan.PerRow/2.0, scan.PerRow/2.0)
	left := min(max(centre.X-side/2, 0), width-side)
	top := min(max(centre.Y-side/2, 0), height-side)
	scale := square.W / side
	whole := scene.Rect{X: square.X - left*scale, Y: square.Y - top*scale, W: width * scale, H: height * scale}
	u.Picture(whole, picture)
	return frame{whole, scale}
}

func (f frame) onPage(p scan.Point) scene.Point { return scene.Pt(f.X+p.X*f.scale, f.Y+p.Y*f.scale) }

// inPhoto returns the nearest place within the photograph.
func (f frame) inPhoto(p scene.Point) scan.Point {
	return scan.Point{X: min(max(p.X-f.X, 0), f.W) / f.scale, Y: min(max(p.Y-f.Y, 0), f.H) / f.scale}
}

// drawGrid draws its lines with a dark edge, so that they show on any colour.
func (f frame) drawGrid(u *widget.UI, g scan.Grid, ink scene.Colour) {
	const stroke, edge = 2, 4
	p := g.Projection()
	defer u.Unclip(u.Clip(f.Rect))
	for _, pen := range []struct {
		width  float64
		colour scene.Colour
	}{{edge, u.Theme.Plastic.Fade(0.6)}, {stroke, ink}} {
		for line := range scan.PerRow + 1 {
			at := float64(line)
			u.Line(f.onPage(p.At(at, 0)), f.onPage(p.At(at, scan.PerRow)), pen.width, pen.colour)
			u.Line(f.onPage(p.At(0, at)), f.onPage(p.At(scan.PerRow, at)), pen.width, pen.colour)
		}
	}
}

// ring marks a place, on any colour.
func ring(u *widget.UI, at scene.Point, radius float64, ink scene.Colour) {
	const stroke = 2.5
	u.Disc(at, radius, u.Theme.Plastic).Outline(2 * stroke)
	u.Disc(at, radius, ink).Outline(stroke)
}
