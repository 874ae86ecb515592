// Package export writes a timeline as a picture, an animation, a printable
// sheet or a link. It draws with the window's own views and needs no display.
package export

import (
	"cmp"
	"context"
	"image/png"
	"io"
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	PNG  Format = ".png"
	SVG  Format = ".svg"
	GIF  Format = ".gif"
	HTML Format = handout.Extension
)

// What the zero values in a Job stand for.
const (
	DefaultWidth    = 800
	DefaultTurnTime = 600 * time.Millisecond
)

// A Job says what to export.
type Job struct {
	Line        *player.Timeline
	At          float64 // the cursor of a still; negative for the last frame
	View        string  // the name of one of the Layouts; "" is DefaultView
	Width       int     // in pixels
	Numbers     bool
	Ignored     algebra.Set  // the stickers to grey, by their homes
	Wheels      bool         // draw the turn's wheels, or at the end the loops of all the moves
	TrueColours bool         // never fade still stickers, or give moving ones the colours of their cycles
	Theme       *style.Theme // nil is Dark
	TurnTime    time.Duration
	Sheet       bool // a printable sheet, move by move, instead of one frame
	// StepWords, unless nil, gives a handout the reason for each step of a solution.
	StepWords func(*player.Step) string
	Progress  func(done float64) // of a GIF, from 0 to 1; may be nil
	// Lacks, unless nil, is told of characters that no font has, perhaps more than once.
	Lacks func([]rune)
}

func (j Job) withDefaults() Job {
	j.View = cmp.Or(j.View, DefaultView)
	j.Theme = cmp.Or(j.Theme, &style.Dark)
	j.Width = cmp.Or(j.Width, DefaultWidth)
	j.TurnTime = cmp.Or(j.TurnTime, DefaultTurnTime)
	if j.Line == nil {
		j.Line = player.NewTimeline(player.Typed, cube.State{}, player.StandardColours)
	}
	if j.Progress == nil {
		j.Progress = func(float64) {}
	}
	if j.Lacks == nil {
		j.Lacks = func([]rune) {}
	}
	return j
}

// settle draws a scene, and waits for any font that it needs.
func (j Job) settle(sc *scene.Scene, draw func()) {
	if lacking := sc.Settle(draw); lacking != nil {
		j.Lacks(lacking)
	}
}

// Write writes the job to w.
func (j Job) Write(ctx context.Context, w io.Writer, format Format) error {
	if err := cmp.Or(j.Check(format), ctx.Err()); err != nil {
		return err
	}
	j = j.withDefaults()
	switch format {
	case GIF:
		return j.animate(ctx, w)
	case HTML:
		return j.handout().Write(w, j.Lacks)
	}
	var sc scene.Scene
	j.settle(&sc, func() { j.drawStill(&sc) })
	return WriteStill(w, format, &sc)
}

func (j Job) drawStill(sc *scene.Scene) {
	switch {
	case j.Sheet:
		j.drawSheet(sc)
	case j.At < 0 || j.At == float64(len(j.Line.Moves)):
		j.drawMoment(sc, j.atEnd())
	default:
		j.drawMoment(sc, j.pausedAt(j.At))
	}
}

// WriteFrame writes one frame, which need not be on the timeline, as a PNG or an SVG with no caption.
func (j Job) WriteFrame(w io.Writer, format Format, f cube.Frame) error {
	if err := j.Check(format); err != nil {
		return err
	}
	var sc scene.Scene
	light := player.Spotlight{{Before: f.State, Move: f.Move}}
	if j.Wheels || f.Progress != math.Round(f.Progress) {
		light[0].Strength = 1
	}
	j.withDefaults().drawViews(&sc, moment{frame: f, turn: f.Move, light: light}, 0)
	return WriteStill(w, format, &sc)
}

// WriteStill writes a scene as an SVG, or else as a PNG.
func WriteStill(w io.Writer, format Format, sc *scene.Scene) error {
	if format == SVG {
		return sc.WriteSVG(w)
	}
	return png.Encode(w, sc.Image())
}
