package dialog

import (
	"bytes"
	"context"
	"io"
	"time"

	"ringcube/internal/document"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/platform"
	"ringcube/internal/ui/panel"
)

// fileNews is how far a file has got, or else some characters in it that no font has.
type fileNews struct {
	Done  float64
	Lacks []rune
}

// writerBy returns a writer of what a task makes.
func writerBy[Order any](task platform.Task[Order, fileNews, []byte], on platform.Worker, order Order) writer {
	return func(ctx context.Context, w io.Writer, progress func(float64), lacks func([]rune)) error {
		file, err := task.Run(ctx, on, order, func(news fileNews) {
			if news.Done > 0 {
				progress(news.Done)
			}
			lacks(news.Lacks)
		})
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	}
}

type stillOrder struct {
	Format export.Format
	Figure *scene.Scene
}

var stillTask = platform.NewTask("still", func(_ context.Context, o stillOrder, tell func(fileNews)) ([]byte, error) {
	tell(fileNews{Lacks: o.Figure.Settle(func() {})})
	var file bytes.Buffer
	err := export.WriteStill(&file, o.Format, o.Figure)
	return file.Bytes(), err
})

type timelineOrder struct {
	Format   export.Format
	Timeline document.Timeline
	View     string
	Width    int
	TurnTime time.Duration
	Switches document.Switches
	Theme    *style.Theme
	Scheme   panel.Scheme
}

var timelineTask = platform.NewTask("timeline", writeTimeline)

func writeTimeline(ctx context.Context, o timelineOrder, tell func(fileNews)) ([]byte, error) {
	line := o.Timeline.Line
	picture := export.Job{
		Line: line, At: o.Timeline.Cursor, View: o.View, Width: o.Width, TurnTime: o.TurnTime, Theme: o.Theme,
		Numbers: o.Switches.Numbers, Wheels: !o.Switches.TrueColours, TrueColours: o.Switches.TrueColours,
		StepWords: func(step *player.Step) string { return o.Scheme.StepWords(line, step) },
		Progress:  func(done float64) { tell(fileNews{Done: done}) },
		Lacks:     func(chars []rune) { tell(fileNews{Lacks: chars}) },
	}
	var file bytes.Buffer
	err := picture.Write(ctx, &file, o.Format)
	return file.Bytes(), err
}
