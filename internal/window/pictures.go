package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ringcube/internal/picture/scene"
)

// pictures are those of the scene, as the graphics card has them.
type pictures map[*image.RGBA]*ebiten.Image

// keepOnly frees those that are no longer in a scene.
func (p pictures) keepOnly(s *scene.Scene) {
	for picture, uploaded := range p {
		if !slices.ContainsFunc(s.Shapes, func(shape scene.Shape) bool { return shape.Picture == picture }) {
			uploaded.Deallocate()
			delete(p, picture)
		}
	}
}

func (p pictures) paint(screen *ebiten.Image, dab scene.Dab) {
	picture := dab.Patch.Picture
	if p[picture] == nil {
		p[picture] = ebiten.NewImageFromImage(picture)
	}
	var vertices []ebiten.Vertex
	for _, corner := range cornersOf(dab.Box) {
		from := dab.Patch.InPicture(scene.Pt(float64(corner.X), float64(corner.Y)))
		vertices = append(vertices, ebiten.Vertex{
			DstX: float32(corner.X), DstY: float32(corner.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
			ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		})
	}
	smooth := &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear}
	screen.DrawTriangles32(vertices, quadAt(nil, 0), p[picture], smooth)
}
