// Package render draws a frame or a sequence as PNG, SVG or GIF, as the window
// shows it. It needs no display, and its functions may run concurrently.
package render

import (
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/style"
	"ringcube/internal/text"
)

// Options say how to draw. The zero Options are the net beside the rings, 800
// pixels wide, on a dark ground.
type Options struct {
	View     string        // "both" (net and rings), "net", "rings", "cube" or "all"
	Width    int           // in pixels, from 100 to 4000; the height follows from the view
	Numbers  bool          // number the stickers
	Cycles   bool          // draw the cycles of the move as wheels, under the views
	Light    bool          // use the light theme
	TurnTime time.Duration // of each move in a GIF, at least 40 ms; 0 is 600 ms
	// TrueColours keeps every sticker as it is. Without it, in mid-turn and in a GIF of 600 ms a
	// turn or slower, still stickers fade and each moving one wears the colour of its cycle.
	TrueColours bool
}

// PNG writes a frame as pixels.
func PNG(w io.Writer, f cube.Frame, o Options) error { return o.still(w, export.PNG, f) }

// SVG writes a frame as vector art.
func SVG(w io.Writer, f cube.Frame, o Options) error { return o.still(w, export.SVG, f) }

// GIF writes the moves, made from start, as a loop of 25 frames a second that
// lasts up to 20 minutes. Frames are written as they are drawn, so after an
// error w may hold some of them.
func GIF(ctx context.Context, w io.Writer, start cube.State, moves cube.Moves, o Options) error {
	job := o.job()
	job.Line = player.NewTimeline(player.Typed, start, player.StandardColours, algebra.Stage{Moves: moves})
	return job.Write(ctx, w, export.GIF)
}

func (o Options) still(w io.Writer, format export.Format, f cube.Frame) error {
	if math.IsNaN(f.Progress) || math.IsInf(f.Progress, 0) {
		return text.Errorf("a frame's progress cannot be %v", fmt.Sprint(f.Progress))
	}
	return o.job().WriteFrame(w, format, f)
}

func (o Options) job() export.Job {
	job := export.Job{
		View: o.View, Width: o.Width, TurnTime: o.TurnTime,
		Numbers: o.Numbers, Wheels: o.Cycles, TrueColours: o.TrueColours,
	}
	if o.Light {
		job.Theme = &style.Light
	}
	return job
}
