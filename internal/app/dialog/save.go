package dialog

import (
	"context"
	"io"
	"time"

	"ringcube/internal/app/printer"
	"ringcube/internal/document"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

const stillWidth = 1600 // pixels

// A fileKind is something that can be saved.
type fileKind struct {
	label, tip text.Phrase
	format     export.Format
}

var fileKinds = []fileKind{
	{"PNG", "The picture as it is now", export.PNG},
	{"SVG", "The same, as vector art", export.SVG},
	{"GIF", "All the moves, animated", export.GIF},
	{"Handout", "The lesson, the moves one by one, or else the figure, to print from a browser", export.HTML},
}

// A writer writes a file in the background. It tells how far it has got, and which characters no font has.
type writer func(ctx context.Context, w io.Writer, progress func(done float64), lacks func([]rune)) error

// writerOf returns nil if the screen in sight has nothing to write in a format. It is asked on every frame, so
// the writer, which takes a copy of what is on show, is made only on demand.
func (e *Export) writerOf(format export.Format) func() writer {
	still := format == export.PNG || format == export.SVG
	teacher, isLesson := e.host.Shown.(printer.Teacher)
	p := e.host.Shown.Player()
	switch {
	case still && e.layout == onScreen && e.env.UI.HasFigure():
		return func() writer { return e.figureWriter(format) }
	case format == export.HTML && isLesson:
		return func() writer { return e.lessonWriter(teacher) }
	case p != nil && (still || len(p.Timeline().Moves) > 0):
		return func() writer { return e.timelineWriter(format, p) }
	case format == export.HTML:
		return e.pageWriter
	}
	return nil
}

func (e *Export) figureWriter(format export.Format) writer {
	order := stillOrder{format, e.env.UI.Figure(stillWidth, e.env.UI.Theme.Page)}
	return writerBy(stillTask, e.env.Platform.Worker, order)
}

func (e *Export) lessonWriter(teacher printer.Teacher) writer {
	l, _ := teacher.Place()
	return e.handoutWriter(func(ctx context.Context, p printer.Printer) (*handout.Handout, error) {
		return p.Lesson(ctx, l)
	})
}

func (e *Export) pageWriter() writer {
	pages := &document.Pages{Pages: []document.Page{document.PageOf("", e.host.Shown.Save())}}
	return e.handoutWriter(func(ctx context.Context, p printer.Printer) (*handout.Handout, error) {
		return p.Pages(ctx, pages)
	})
}

func (e *Export) handoutWriter(draw func(context.Context, printer.Printer) (*handout.Handout, error)) writer {
	p := e.printer()
	return func(ctx context.Context, w io.Writer, progress func(float64), lacks func([]rune)) error {
		p.Progress = progress
		h, err := draw(ctx, p)
		if err != nil {
			return err
		}
		return h.Write(w, lacks)
	}
}

func (e *Export) timelineWriter(format export.Format, p *player.Player) writer {
	prefs := &e.env.Prefs
	order := timelineOrder{
		Format: format, Timeline: document.Timeline{Line: p.Timeline(), Cursor: p.Cursor()},
		View: export.Layouts()[max(e.layout-1, 0)].Name, Width: stillWidth,
		Switches: prefs.Switches, Theme: e.env.UI.Theme, Scheme: e.env.Scheme,
	}
	if format == export.GIF { // any larger or slower makes a large file
		order.Width = export.DefaultWidth
		order.TurnTime = min(time.Duration(p.Pace*float64(time.Second)), export.DefaultTurnTime)
	}
	return writerBy(timelineTask, e.env.Platform.Worker, order)
}

func (e *Export) save(format export.Format) {
	path, err := e.env.ExportPath(string(format))
	if err != nil {
		e.report("", err)
		return
	}
	write := e.writerOf(format)()
	e.status.Done = 0
	e.env.Jobs.Start(&e.status.Job, func(ctx context.Context, report func(func())) func() {
		progress := func(done float64) { report(func() { e.status.Done = done }) }
		var boxes export.Boxes
		err := e.env.Platform.WriteFile(ctx, path, func(w io.Writer) error {
			return write(ctx, w, progress, boxes.Add)
		})
		return func() { e.report(text.Sentences(boxes.Note(), text.New("Saved as %s", path)).String(), err) }
	})
}
