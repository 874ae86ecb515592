// Package export writes a timeline as a picture, an animation, a printable
// sheet or a link. It draws with the window's own views and needs no display.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
	GIF Format = ".gif"
)

// What the zero values in a Job stand for.
const (
	DefaultWidth    = 800
	DefaultTurnTime = 600 * time.Millisecond
)

const (
	minWidth, maxWidth = 100, 4000
	maxPlayingTime     = 20 * time.Minute
	maxSheetMoves      = 500
	maxPixels          = 64_000_000 // a canvas takes four bytes for each
)

// A Job says what to export.
type Job struct {
	Line            *player.Timeline
	At              float64 // the cursor of a still; negative for the last frame
	View            string  // both, net, rings, cube or all; "" is both: net and rings side by side
	Width           int     // in pixels
	Numbers, Cycles bool
	Theme           *style.Theme // nil is Dark
	TurnTime        time.Duration
	Sheet           bool               // a printable sheet, move by move, instead of one frame
	Progress        func(done float64) // of a GIF, from 0 to 1, on the caller's goroutine; may be nil
}

func (j Job) withDefaults() Job {
	j.View, j.Theme = cmp.Or(j.View, DefaultView), cmp.Or(j.Theme, &style.Dark)
	j.Width, j.TurnTime = cmp.Or(j.Width, DefaultWidth), cmp.Or(j.TurnTime, DefaultTurnTime)
	if j.Line == nil {
		j.Line = player.NewTimeline(player.Typed, cube.State{}, player.StandardColours)
	}
	if j.Progress == nil {
		j.Progress = func(float64) {}
	}
	return j
}

// Check says why the job cannot be written in a format, naming any limit that it passes.
func (j Job) Check(format Format) error {
	j = j.withDefaults()
	moves := len(j.Line.Moves)
	switch _, known := layoutNamed(j.View); {
	case format != PNG && format != SVG && format != GIF:
		return errors.New("the file's name must end in .png, .svg or .gif")
	case !known:
		return unknownLayout(j.View)
	case j.Width < minWidth || j.Width > maxWidth:
		return fmt.Errorf("the width must be from %d to %d pixels, not %d", minWidth, maxWidth, j.Width)
	case !(j.At <= float64(moves)):
		return fmt.Errorf("there is no frame at %v: the moves end at %d", j.At, moves)
	case j.Sheet && format == GIF:
		return errors.New("a sheet is a .png or an .svg, not a .gif")
	case j.Sheet && moves > maxSheetMoves:
		return fmt.Errorf("a sheet holds at most %d moves, not %d", maxSheetMoves, moves)
	case j.Sheet && format == PNG && j.sheetPixels() > maxPixels:
		return fmt.Errorf("the sheet would pass the limit of %d million pixels: make it narrower, or an .svg", maxPixels/1_000_000)
	case format == GIF && j.TurnTime < frameTime:
		return fmt.Errorf("a turn must take at least %v, which is one frame, not %v", frameTime, j.TurnTime)
	case format == GIF && moves > int(maxPlayingTime/j.TurnTime):
		return fmt.Errorf("a GIF lasts at most %v minutes, which is %d moves at %v each, not %d",
			maxPlayingTime.Minutes(), int(maxPlayingTime/j.TurnTime), j.TurnTime, moves)
	}
	return nil
}

// Write writes the job to w.
func (j Job) Write(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(j.Check(format), ctx.Err()); err != nil {
		return err
	}
	j = j.withDefaults()
	var sc scene.Scene
	switch {
	case format == GIF:
		return j.animate(ctx, w)
	case j.Sheet:
		j.drawSheet(&sc)
	case j.At < 0:
		j.drawAt(&sc, float64(len(j.Line.Moves)))
	default:
		j.drawAt(&sc, j.At)
	}
	return writeStill(w, format, &sc)
}

// WriteFrame writes one frame, which need not be on the timeline, as a PNG or an SVG with no caption.
func (j Job) WriteFrame(w io.Writer, format Format, f cube.Frame) error {
	if err := j.Check(format); err != nil {
		return err
	}
	var sc scene.Scene
	j.withDefaults().drawViews(&sc, f, f.Move, 0)
	return writeStill(w, format, &sc)
}

func writeStill(w io.Writer, format Format, sc *scene.Scene) error {
	if format == SVG {
		return sc.WriteSVG(w)
	}
	return png.Encode(w, sc.Image())
}
