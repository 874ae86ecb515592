package app

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"ringcube/cube"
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
			stages[i].Name = "Phase " + strconv.Itoa(i+1) + ": " + stages[i].Name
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
