package cli

import (
	"context"
	"sync"
	"time"

	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// largeBatch is the number of positions at which the large tables are worth their few seconds.
const largeBatch = 1000

// longWait is when a search that shows nothing in a pipe says that it is still at work.
const longWait = 5 * time.Second

// prepareTables builds the large tables of a method that shortens, once in the
// life of the cache. A method that proves builds its own when it needs them.
func (env Env) prepareTables(ctx context.Context, options solve.Options) error {
	if !options.Method.Shortens || solve.Prepared(options) {
		return nil
	}
	report, finish := env.watchSolver(false)
	defer finish()
	options.Progress = report
	return solve.Prepare(ctx, options)
}

// watchSolver returns a function that shows the solver's progress on a terminal, and
// its notes anywhere, and another that clears up. If it warns, a long search gets a note.
func (env Env) watchSolver(warns bool) (report func(solve.Progress), finish func()) {
	bar := env.newBar("", fractionSteps, true)
	var noted, warned sync.Once
	began := time.Now()
	report = func(p solve.Progress) {
		if p.Unsaved != nil {
			noted.Do(func() {
				bar.clear()
				env.note("", p.Unsaved.Error())
			})
		}
		if warns && !p.Building && p.AtLeast < p.AtMost && time.Since(began) > longWait {
			warned.Do(func() {
				bar.clear()
				env.note("", text.Say("still looking for a shorter answer than %d moves; --time sets a limit",
					p.AtMost))
			})
		}
		if p.Building {
			bar.describe(text.Say("building a table, just once"))
		} else if p.AtMost > 0 {
			bar.describe(text.Say("from %d to %d moves; trying %d", p.AtLeast, p.AtMost, p.AtLeast))
		}
		// A full bar is finished, and would not show the next length.
		bar.reach(min(int64(p.Done*fractionSteps), fractionSteps-1))
	}
	return report, bar.clear
}
