package cli

import (
	"context"
	"fmt"
	"sync"

	"ringcube/solver"
)

// largeBatch is the number of positions at which the large tables are worth their few seconds.
const largeBatch = 1000

// prepare builds the two-phase tables, once in the life of the cache.
func (s solving) prepare(ctx context.Context) error {
	if s.options.Method != solver.TwoPhase || solver.Prepared(s.options) {
		return nil
	}
	options := s.options
	report, finish := s.watch()
	defer finish()
	options.Progress = report
	return solver.Prepare(ctx, options)
}

// watch returns a function that shows the solver's progress on a terminal, and
// its notes anywhere, and another that clears up.
func (s solving) watch() (report func(solver.Progress), finish func()) {
	const steps = 1000
	bar := s.bar("", steps, isTerminal(s.Stderr))
	var noted sync.Once
	return func(p solver.Progress) {
		if p.Note != "" {
			noted.Do(func() {
				bar.clear()
				s.note("", []string{p.Note})
			})
		}
		if p.Building {
			bar.describe("building a table, just once")
		} else {
			bar.describe(fmt.Sprintf("from %d to %d moves; trying %d", p.AtLeast, p.AtMost, p.AtLeast))
		}
		bar.reach(min(int64(p.Done*steps), steps-1))
	}, bar.clear
}
