package export

import (
	"cmp"
	"context"
	"image"
	"io"
	"time"

	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
)

const frameTime = time.Second / 25

// The parts of an animation besides its moves, in frames.
const (
	openingFrames = 15
	closingFrames = 30
	fadeFrames    = 7
)

// animate writes the moves between two holds, and then fades back to the first frame.
func (j Job) animate(ctx context.Context, w io.Writer) error {
	var sc scene.Scene
	moves := len(j.Line.Moves)
	still := func(cursor float64) *image.RGBA {
		j.drawAt(&sc, cursor)
		return sc.Image()
	}
	first := still(0)
	exact := append([]scene.Colour{j.Theme.Panel}, j.Theme.Stickers[:]...)

	// Turning faces are shaded and arrows come and go, so the palette needs frames in mid-turn.
	seen := census{}
	seen.add(first)
	for i, samples := 0, min(moves, 6); i < samples; i++ {
		seen.add(still(float64(i*moves/samples) + 0.25 + 0.1*float64(i)))
	}
	out := newGIFWriter(w, first.Rect, seen.palette(exact))

	turning := int((time.Duration(moves)*j.TurnTime + frameTime/2) / frameTime)
	frames := openingFrames + turning + closingFrames
	var painter scene.Painter
	canvas := image.NewRGBA(first.Rect)
	for i := range frames {
		step := min(max(i+1-openingFrames, 0), turning)
		j.drawAt(&sc, float64(step*moves)/float64(max(turning, 1)))
		painter.Plan(&sc).Paint(canvas)
		if err := cmp.Or(out.frame(canvas, nil), ctx.Err()); err != nil {
			return err
		}
		j.Progress(float64(i+1) / float64(frames+fadeFrames))
	}
	if j.Line.End() != j.Line.At(0) {
		for i := range fadeFrames {
			mixed := blend(canvas, first, player.Ease(float64(i+1)/(fadeFrames+1)))
			seen = census{}
			seen.add(mixed)
			if err := cmp.Or(out.frame(mixed, seen.palette(exact)), ctx.Err()); err != nil {
				return err
			}
		}
	}
	j.Progress(1)
	return out.finish()
}

func blend(from, to *image.RGBA, t float64) *image.RGBA {
	mixed := image.NewRGBA(from.Rect)
	for i, a := range from.Pix {
		mixed.Pix[i] = uint8(float64(a) + t*(float64(to.Pix[i])-float64(a)) + 0.5)
	}
	return mixed
}
