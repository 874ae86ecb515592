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
	first := j.imageAt(0)
	out := newGIFWriter(w, first.Rect, j.paletteOfMoves(first))
	last, err := j.writeMoves(ctx, out, first.Rect)
	if err != nil {
		return err
	}
	if j.Line.End() != j.Line.At(0) {
		if err := j.writeFade(ctx, out, last, first); err != nil {
			return err
		}
	}
	j.Progress(1)
	return out.finish()
}

func (j Job) imageAt(cursor float64) *image.RGBA {
	var sc scene.Scene
	j.settle(&sc, func() { j.drawMoment(&sc, j.playingAt(cursor)) })
	return sc.Image()
}

// exactColours are those that every palette must hold, as they fill large areas.
func (j Job) exactColours() []scene.Colour {
	return append([]scene.Colour{j.Theme.Panel}, j.Theme.Stickers[:]...)
}

// paletteOfMoves samples frames in mid-turn too, as turning faces are shaded and arrows come and go.
func (j Job) paletteOfMoves(first *image.RGBA) *palette {
	const (
		maxSamples                  = 6
		firstProgress, progressStep = 0.25, 0.1 // each sample is further through its move
	)
	counts := colourCounts{}
	counts.add(first)
	moves := len(j.Line.Moves)
	samples := min(moves, maxSamples)
	for i := range samples {
		move := i * moves / samples
		counts.add(j.imageAt(float64(move) + firstProgress + progressStep*float64(i)))
	}
	return newPalette(counts, j.exactColours())
}

// writeMoves writes the moves and the holds, and returns the last frame.
func (j Job) writeMoves(ctx context.Context, out *gifWriter, bounds image.Rectangle) (*image.RGBA, error) {
	moves := len(j.Line.Moves)
	turningFrames := int((time.Duration(moves)*j.TurnTime + frameTime/2) / frameTime)
	frames := openingFrames + turningFrames + closingFrames
	var sc scene.Scene
	var painter scene.Painter
	canvas := image.NewRGBA(bounds)
	for i := range frames {
		turned := min(max(i+1-openingFrames, 0), turningFrames)
		cursor := float64(turned*moves) / float64(max(turningFrames, 1))
		j.settle(&sc, func() { j.drawMoment(&sc, j.playingAt(cursor)) })
		painter.Plan(&sc).Paint(canvas)
		err := out.writeFrame(canvas, nil)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		j.Progress(float64(i+1) / float64(frames+fadeFrames))
	}
	return canvas, nil
}

// writeFade gives each frame its own palette, as its colours are in no other.
func (j Job) writeFade(ctx context.Context, out *gifWriter, from, to *image.RGBA) error {
	for i := range fadeFrames {
		mixed := blend(from, to, player.Ease(float64(i+1)/(fadeFrames+1)))
		counts := colourCounts{}
		counts.add(mixed)
		err := out.writeFrame(mixed, newPalette(counts, j.exactColours()))
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func blend(from, to *image.RGBA, t float64) *image.RGBA {
	mixed := image.NewRGBA(from.Rect)
	for i, a := range from.Pix {
		mixed.Pix[i] = uint8(float64(a) + t*(float64(to.Pix[i])-float64(a)) + 0.5)
	}
	return mixed
}
