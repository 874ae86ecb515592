package app

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"ringcube/cube"
	"ringcube/internal/scene"
	"ringcube/internal/widget"
	"ringcube/solver"
)

// A search is the solver at work for one of the screens.
type search struct {
	job      *job
	options  solver.Options
	progress solver.Progress
	declined bool // the offer to build the large table
	// wanted reports whether the cube is still the one being solved.
	wanted func() bool
	// improved is given each shorter answer, and ended the last, unless the search is dropped.
	improved, ended func(solver.Solution)
}

// shortening is how long the two-phase search is seen to improve its first answer.
const shortening = 700 * time.Millisecond

func (a *App) searching() bool { return a.search != nil && a.jobs.active(a.search.job) }

func (a *App) startSearch(from cube.State, s *search) {
	a.dropSearch()
	s.options.NoBuild, s.options.Textbook = true, true
	if s.options.Method == solver.TwoPhase {
		s.options.Time = shortening
	}
	options := s.options
	a.search, s.job = s, a.startReporting(func(ctx context.Context, report func(func())) func() {
		options.Progress = func(p solver.Progress) { report(func() { s.advance(p) }) }
		solution, err := a.config.Solve(ctx, from, options)
		return func() {
			if err != nil {
				a.warn(err.Error())
			} else if s.wanted() {
				s.ended(solution)
			}
		}
	})
}

func (s *search) advance(p solver.Progress) {
	shorter := p.Best.Method != "" && (s.progress.Best.Method == "" || p.AtMost < s.progress.AtMost)
	if s.progress = p; shorter && s.wanted() {
		s.improved(p.Best)
	}
}

// stopSearch settles for the best answer so far.
func (a *App) stopSearch() {
	if s := a.search; a.searching() {
		if a.dropSearch(); s.progress.Best.Method != "" {
			s.ended(s.progress.Best)
			if s.options.Method == solver.Optimal && !s.progress.Best.Optimal {
				a.tell("Stopped before the proof. The shortest solution has " + lengthRange(s.progress, s.options.Metric) + ".")
			}
		}
	}
}

func (a *App) dropSearch() {
	if a.search != nil {
		a.jobs.cancel(a.search.job)
	}
}

// dropStaleSearch ends a search for a position that has since changed.
func (a *App) dropStaleSearch() {
	if a.searching() && !a.search.wanted() {
		if a.dropSearch(); a.search.progress.Best.Method == "" || a.search.options.Method == solver.Optimal {
			a.tell("The cube changed, so the search was stopped.")
		}
	}
}

// stagesOf gives a solution's stages their headings.
func stagesOf(s solver.Solution) []cube.Stage {
	stages := slices.Clone(s.Stages)
	for i := range stages {
		switch {
		case s.Method == solver.Optimal && s.Optimal:
			stages[i].Name = "Optimal: no solution is shorter"
		case s.Method == solver.Optimal:
			stages[i].Name = "The best found, not proven shortest"
		case s.Method == solver.TwoPhase:
			stages[i].Name = "Phase " + strconv.Itoa(i+1) + "  " + stages[i].Name
		default:
			stages[i].Name = strconv.Itoa(i+1) + "  " + stages[i].Name
		}
	}
	return stages
}

func lengthRange(p solver.Progress, metric solver.Metric) string {
	unit, stride := "moves", 1
	if metric == solver.QTM {
		unit, stride = "quarter turns", 2
	}
	if p.AtMost-p.AtLeast == stride {
		return fmt.Sprintf("%d or %d %s", p.AtLeast, p.AtMost, unit)
	}
	return fmt.Sprintf("%d to %d %s", p.AtLeast, p.AtMost, unit)
}

// A tableBuild is a large table being made in the background.
type tableBuild struct {
	job   *job
	asked bool // by the user, for a proof
	done  float64
}

func (a *App) buildTable(options solver.Options) {
	a.jobs.cancel(a.table.job)
	a.table = tableBuild{job: a.startReporting(func(ctx context.Context, report func(func())) func() {
		note := ""
		options.Progress = func(p solver.Progress) {
			note = p.Note
			report(func() { a.table.done = p.Done })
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
