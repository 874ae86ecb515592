package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/scene"
	"ringcube/solver"
)

// exporter is the state of the export dialog.
type exporter struct {
	folder widget.Field
	view   int
	job    *job
	done   float64
	said   string // how the last export or copy ended
	failed bool
}

var exportViews = [...]string{"both", "all", "rings", "net", "cube"}

var exportKinds = [...]struct{ label, tip, suffix string }{
	{"PNG", "The picture as it is now", ".png"},
	{"SVG", "The same, as vector art", ".svg"},
	{"GIF", "The whole timeline, animated", ".gif"},
	{"Sheet", "The moves one by one on the 3D cube; print it from a browser", "-sheet.svg"},
}

func (a *App) exportDialog() {
	u, e, r := &a.ui, &a.export, a.dialog("Export and copy", 720, 356)
	e.view = a.option(&r, "Views", e.view, "Net and rings", "All three", "Rings", "Net", "Cube")
	if e.folder.Name == "" {
		e.folder.Name, e.folder.Placeholder, e.folder.Text = "folder", "Your home folder", a.choices.Folder
	}
	row := r.CutTop(32, 12)
	u.Caption("Folder", row.CutLeft(96, 0), scene.Left, widget.Body, u.Theme.Soft)
	u.Field(row, &e.folder, a.copyText)
	a.choices.Folder = strings.TrimSpace(e.folder.Text)

	row = r.CutTop(32, 12)
	u.Caption("Save", row.CutLeft(96, 0), scene.Left, widget.Body, u.Theme.Soft)
	for i, kind := range exportKinds {
		idle := !a.jobs.active(e.job) && (i < 2 || len(a.playPlayer().Timeline().Moves) > 0)
		if u.Button(row.CutLeft(96, 6), widget.Control{Label: kind.label, Tip: kind.tip, Disabled: !idle}) {
			a.save(kind.suffix)
		}
	}
	row = r.CutTop(32, 14)
	u.Caption("Copy", row.CutLeft(96, 0), scene.Left, widget.Body, u.Theme.Soft)
	for i, what := range [...]string{"Position", "Moves", "Twizzle link"} {
		if u.Button(row.CutLeft(130, 6), widget.Control{Label: what, Disabled: i == 1 && len(a.playPlayer().Timeline().Moves) == 0}) {
			a.share(i)
		}
	}
	switch {
	case a.jobs.active(e.job):
		row = r.CutTop(32, 0)
		if a.stopButton(row.CutRight(80, 16)) {
			a.jobs.cancel(e.job)
		}
		u.Meter(row, e.done)
	case e.failed:
		u.Paragraph(e.said, r, scene.Left, widget.Body, u.Theme.Bad)
	default:
		u.Paragraph(cmp.Or(e.said, "These take the cube and the timeline of the Play screen."), r, scene.Left, widget.Body, u.Theme.Soft)
	}
}

// report says how things went, in the dialog or, if that has been closed, on the screen.
func (a *App) report(success string, err error) {
	e := &a.export
	if e.said, e.failed = success, err != nil; e.failed {
		e.said = sentence(err.Error())
	}
	if a.popup == nil {
		a.tell(e.said)
		a.notice.bad = e.failed
	}
}

func (a *App) save(suffix string) {
	e, p, folder := &a.export, a.playPlayer(), a.choices.Folder
	if rest, ok := strings.CutPrefix(cmp.Or(folder, "~"), "~"); ok {
		folder = a.config.Home + rest
	}
	// Named by the moment, so that nothing is overwritten.
	path := filepath.Join(folder, a.ui.Now.Format("ringcube-2006-01-02-150405.000")+suffix)
	job := export.Job{
		Line: p.Timeline(), At: p.Cursor(), View: exportViews[e.view], Width: 1600, Numbers: a.stage.numbers, Cycles: a.stage.cycles,
		Theme: a.ui.Theme, TurnTime: time.Duration(p.Pace * float64(time.Second)), Sheet: strings.Contains(suffix, "sheet"),
	}
	if suffix == ".gif" {
		job.Width, job.TurnTime = 800, min(job.TurnTime, 600*time.Millisecond) // any slower makes a large file
	}
	e.done, e.job = 0, a.startReporting(func(ctx context.Context, report func(func())) func() {
		job.Progress = func(done float64) { report(func() { e.done = done }) }
		err := a.config.Export(job, ctx, path)
		return func() { a.report("Saved as "+path, err) }
	})
}

// share copies the position, the moves or a link.
func (a *App) share(what int) {
	p := a.playPlayer()
	line, state := p.Timeline(), p.Position()
	a.start(func(ctx context.Context) func() {
		text, err := state.String(), error(nil)
		switch what {
		case 1:
			text = line.Moves.String()
		case 2: // a link's setup must be moves, so find some
			var setup cube.Moves
			setup, err = a.movesTo(ctx, line.At(0))
			text = export.Link(line, setup)
		}
		if err == nil {
			err = a.config.WriteClipboard(text)
		}
		return func() { a.report("Copied.", err) }
	}).holds = true
}

// movesTo returns moves that take a solved cube to s, held as it is.
func (a *App) movesTo(ctx context.Context, s cube.State) (cube.Moves, error) {
	solution, err := a.config.Solve(ctx, s, solver.Options{})
	if err != nil {
		return nil, err
	}
	for _, grip := range algebra.Grips {
		if s.Apply(solution.Moves...) == grip.State {
			return append(grip.Moves, solution.Moves.Inverse()...), nil
		}
	}
	return nil, errors.New("the cube has no moves that reach it")
}
