package scene

import (
	"image"
	"image/color"
	"testing"
)

func TestAPictureIsStretchedClippedAndCovered(t *testing.T) {
	red := color.RGBA{255, 0, 0, 255}
	green := color.RGBA{0, 255, 0, 255}
	blue := color.RGBA{0, 0, 255, 255}
	picture := image.NewRGBA(image.Rect(0, 0, 2, 1))
	picture.SetRGBA(0, 0, red)
	picture.SetRGBA(1, 0, green)
	var s Scene
	s.Reset(100, 100, 1, RGB(0))
	before := s.Clip(Rect{W: 100, H: 50})
	s.Picture(Rect{X: 10, Y: 10, W: 80, H: 80}, picture)
	s.Unclip(before)
	s.Box(Rect{X: 70, Y: 10, W: 20, H: 20}, 0, RGB(0x0000ff))
	drawn := s.Image()
	black := color.RGBA{A: 255}
	for at, want := range map[image.Point]color.RGBA{
		{9, 20}: black, {10, 20}: red, {49, 49}: red, {50, 49}: green, {50, 50}: black, {80, 20}: blue,
	} {
		if got := drawn.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("%v is %v, and not %v", at, got, want)
		}
	}
}
