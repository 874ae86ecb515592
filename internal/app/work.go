package app

import (
	"context"
	"fmt"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/solver"
)

// A tableBuild is a large table being made in the background.
type tableBuild struct {
	job   *job
	asked bool // by the user, for a proof
	done  float64
}

func (a *App) buildTable(options solver.Options) {
	a.jobs.cancel(a.table.job)
	a.table = tableBuild{job: a.startReporting(func(ctx context.Context, report func(func())) func() {
		note, shown := "", -1.0
		options.Progress = func(p solver.Progress) {
			if note = p.Note; p.Done >= shown+0.01 { // each report costs a frame
				shown = p.Done
				report(func() { a.table.done = p.Done })
			}
		}
		_ = a.config.Prepare(ctx, options) // it fails only when cancelled
		return func() {
			if note != "" {
				a.warn(note)
			}
		}
	})}
}

// drawWork shows a proof or a table that is under way, in a card below the top bar.
func (a *App) drawWork() {
	u, s := &a.ui, a.search
	building := a.jobs.active(a.table.job) && (a.table.done > 0 || a.table.asked)
	proving := a.searching() && s.options.Method == solver.Optimal && s.progress.AtLeast < s.progress.AtMost
	const width, longProof = 300, 15
	at := scene.Rect{X: u.Bounds.W - widget.Pad - width, Y: 56, W: width}
	card := func(height float64) scene.Rect {
		at.H = height
		u.Card(at)
		inside := at.Inset(14, 10)
		at.Y += height + 8
		return inside
	}
	if proving {
		r := card(78)
		u.Caption("The shortest has "+lengthRange(s.progress, s.options.Metric), r.CutTop(24, 0), scene.Left, widget.Strong, u.Theme.Text)
		u.Caption(fmt.Sprintf("Trying every sequence of %d: %.0f%%", s.progress.AtLeast, 100*s.progress.Done), r.CutTop(20, 4), scene.Left, widget.Small, u.Theme.Soft)
		u.Meter(r, s.progress.Done)
	}
	if proving && s.progress.AtLeast >= longProof && !s.declined && !a.jobs.active(a.table.job) && !solver.Prepared(s.options) {
		r := card(116)
		buttons := r.CutBottom(30, 0)
		u.Paragraph("A 282 MB table makes this several times faster. It takes 15 to 30 seconds to build, and is kept on disk.", r, scene.Left, widget.Small, u.Theme.Text)
		if u.Button(buttons.Cell(0, 2, 0, 1, 8), widget.Control{Label: "Build the table", Style: widget.Primary}) {
			a.buildTable(s.options)
			a.table.asked = true
		}
		s.declined = u.Button(buttons.Cell(1, 2, 0, 1, 8), widget.Control{Label: "Go on without", Style: widget.Bare})
	}
	if building {
		r := card(54)
		if u.Button(r.CutRight(30, 8), widget.Control{Target: widget.Named("stop building"), Icon: widget.Cross, Style: widget.Bare, Tip: "Stop; solving works without it"}) {
			a.jobs.cancel(a.table.job)
		}
		what := "Building the solver's table, just once"
		if a.table.asked {
			what = "Building the table for proofs"
		}
		u.Caption(what, r.CutTop(20, 4), scene.Left, widget.Small, u.Theme.Text)
		u.Meter(r, a.table.done)
	}
}
