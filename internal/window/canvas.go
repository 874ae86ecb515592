package window

import (
	_ "embed"
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/picture/scene"
)

var (
	//go:embed shape.kage
	shapeSource []byte
	//go:embed fill.kage
	fillSource []byte
)

// A canvas paints scenes on the screen, in two batches of triangles.
type canvas struct {
	painter     scene.Painter
	screen      *ebiten.Image
	atlas       *ebiten.Image
	fill, shape *ebiten.Shader
	pictures    pictures
	uniforms    map[string]any
	vertices    []ebiten.Vertex
	indices     []uint32
	pixels      []byte
	stale       bool // the next draw must be presented even if it changes nothing
}

func newCanvas() (*canvas, error) {
	fill, fillErr := ebiten.NewShader(fillSource)
	shape, shapeErr := ebiten.NewShader(shapeSource)
	sheet := image.Rect(0, 0, scene.AtlasSize, scene.AtlasSize)
	return &canvas{
		fill: fill, shape: shape, pictures: pictures{},
		atlas:    ebiten.NewImageWithOptions(sheet, &ebiten.NewImageOptions{Unmanaged: true}),
		uniforms: map[string]any{"GlyphGain": scene.GlyphGain},
	}, errors.Join(fillErr, shapeErr)
}

// draw leaves the screen untouched if nothing has changed, so that ebiten has nothing to present.
func (c *canvas) draw(screen *ebiten.Image, s *scene.Scene) {
	if screen != c.screen {
		c.screen = screen
		c.painter.Forget()
	}
	work := c.painter.Plan(s)
	c.upload(work.Atlas, work.NewGlyphs)
	c.paint(work.Fills, c.fill, &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy})
	masked := &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{c.atlas}, Uniforms: c.uniforms}
	c.pictures.keepOnly(s)
	batch := 0 // where it begins; a photograph ends one
	for i, dab := range work.Blends {
		if dab.Patch.Picture != nil {
			c.paint(work.Blends[batch:i], c.shape, masked)
			c.pictures.paint(screen, dab)
			batch = i + 1
		}
	}
	c.paint(work.Blends[batch:], c.shape, masked)
	if c.stale && len(work.Fills)+len(work.Blends) == 0 {
		var invisible ebiten.DrawImageOptions
		invisible.ColorScale.ScaleAlpha(0)
		screen.DrawImage(c.atlas.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image), &invisible)
	}
	c.stale = false
}

func (c *canvas) upload(sheet *image.Alpha, r image.Rectangle) {
	if r.Empty() {
		return
	}
	c.pixels = c.pixels[:0]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, a := range sheet.Pix[sheet.PixOffset(r.Min.X, y):][:r.Dx()] {
			c.pixels = append(c.pixels, a, a, a, a)
		}
	}
	c.atlas.SubImage(r).(*ebiten.Image).WritePixels(c.pixels)
}

func (c *canvas) paint(dabs []scene.Dab, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	if len(dabs) == 0 {
		return
	}
	c.vertices = c.vertices[:0]
	c.indices = c.indices[:0]
	for _, dab := range dabs {
		c.indices = quadAt(c.indices, uint32(len(c.vertices)))
		for _, corner := range cornersOf(dab.Box) {
			c.vertices = append(c.vertices, vertex(dab.Patch, corner))
		}
	}
	c.screen.DrawTrianglesShader32(c.vertices, c.indices, shader, options)
}

func cornersOf(b image.Rectangle) [4]image.Point {
	return [4]image.Point{b.Min, {b.Max.X, b.Min.Y}, {b.Min.X, b.Max.Y}, b.Max}
}

// quadAt appends the two triangles of those corners, which are the vertices from n on.
func quadAt(indices []uint32, n uint32) []uint32 { return append(indices, n, n+1, n+2, n+1, n+3, n+2) }

// glyphFlag is a distance that no shape has, by which shape.kage knows a glyph.
const glyphFlag = -1e6

// vertex packs a patch in the way that shape.kage unpacks it.
func vertex(p *scene.Patch, at image.Point) ebiten.Vertex {
	alpha := float32(p.Colour.A) / 255
	k := alpha / 255
	v := ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y),
		ColorR: k * float32(p.Colour.R), ColorG: k * float32(p.Colour.G), ColorB: k * float32(p.Colour.B),
		ColorA: alpha,
	}
	if p.Glyph {
		v.SrcX = float32(at.X + p.Shift.X)
		v.SrcY = float32(at.Y + p.Shift.Y)
		v.Custom0 = glyphFlag
		return v
	}
	side := func(i int) float32 { return float32(p.Field.Sides[i].At(scene.Pt(float64(at.X), float64(at.Y)))) }
	v.SrcX = float32(p.Field.Radius)
	v.SrcY = float32(p.Field.Stroke)
	v.Custom0, v.Custom1 = side(0), side(1)
	v.Custom2, v.Custom3 = side(2), side(3)
	return v
}
