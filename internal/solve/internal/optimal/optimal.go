// Package optimal finds a shortest solution, and proves that it is one.
//
// It is IDA*: every sequence of one length is tried, then of the next, and a
// sequence is given up as soon as a table shows that the moves left are too few.
// The table is the two-phase solver's distance to the subgroup H, as in Reid's
// solver. It is read along all three axes, since a solved cube is in all three
// H's. The large table knows something of the order of the slice's edges too.
//
// Each length takes thirteen times as long as the one before, so the last
// length is nearly all the work. The two-phase search often spares it: when that
// has found 18 moves, ruling out 17 is the whole proof.
package optimal

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/solve/internal/twophase"
	"ringcube/internal/text"
)

// A Goal says when to stop, and what the search may use.
type Goal struct {
	Longest int // give up beyond this length
	Enough  int // stop at this length or less, proven or not
	Threads int
	Time    time.Duration // if not 0, give up after it, not counting time spent on tables
	// Build lets a long search build the large table. Without it the search
	// takes that up if something else builds it.
	Build  bool
	Report func(Progress)
}

// ErrOutOfTime says that Goal.Time has passed.
var ErrOutOfTime = text.Errorf("out of time")

// Progress is how far a search has got.
type Progress struct {
	Best     cube.Moves
	AtLeast  int     // no solution is shorter
	Done     float64 // the part of that length that has been searched, or of the table built
	Building bool
	Unsaved  error // why the table is not on disk
}

// firstAnswer asks the two-phase search for a quick upper bound.
var firstAnswer = twophase.Goal{Longest: 21, Enough: 21, Patience: 1e5, Settle: true}

// Solve searches until Best is proven shortest, is Enough, or cannot be within
// Longest. If ctx ends first, it returns how far it got with the error.
func (pr *Prover) Solve(ctx context.Context, position cube.State, goal Goal) (Progress, error) {
	first, err := twophase.Solve(ctx, position, firstAnswer)
	if err != nil {
		return Progress{}, err
	}
	p := Progress{Best: first.Moves, AtLeast: first.AtLeast}
	if (pr.Metric.Length(p.Best)-p.AtLeast)%pr.stride != 0 {
		p.AtLeast++
	}
	left := cmp.Or(goal.Time, math.MaxInt64)
	for pr.undecided(&p, goal) {
		goal.Report(p)
		t, err := pr.tableFor(ctx, &p, goal)
		if err != nil {
			return p, err
		}
		began := time.Now()
		timed, cancel := context.WithTimeoutCause(ctx, left, ErrOutOfTime)
		err = pr.nextLength(timed, t, position, &p, goal)
		cancel()
		if err != nil {
			return p, cmp.Or(ctx.Err(), err)
		}
		left -= time.Since(began)
	}
	return p, nil
}

func (pr *Prover) undecided(p *Progress, goal Goal) bool {
	return p.AtLeast <= goal.Longest && pr.Metric.Length(p.Best) > max(p.AtLeast, goal.Enough)
}

// nextLength finds a solution of length AtLeast, or rules that length out.
func (pr *Prover) nextLength(ctx context.Context, t bounds, position cube.State, p *Progress, goal Goal) error {
	pr.shorten(ctx, position, p, goal)
	if !pr.undecided(p, goal) {
		return nil
	}
	// The large table may come while a length is being searched; it is then quicker to start that again.
	_, isSmall := t.(smallTable)
	stop := func() bool { return ctx.Err() != nil || isSmall && pr.Large.Held() != nil }
	r := round{prover: pr, table: t, length: p.AtLeast, stop: stop}
	moves, found := r.run(position, goal.Threads, func(done float64) {
		p.Done = done
		goal.Report(*p)
	})
	p.Done = 0
	if found {
		p.Best = moves
		return nil
	}
	if !stop() {
		p.AtLeast += pr.stride
	}
	return context.Cause(ctx)
}

// The patience of shorten, in first phases.
const (
	patienceAtQuick = 800 // when the next length is Prover.Quick
	leastPatience   = 100 // below which it is not worth starting
	mostPatience    = 2e9 // so that it fits an int
)

// shorten gives the two-phase search about a tenth of the time that the next length will take.
func (pr *Prover) shorten(ctx context.Context, position cube.State, p *Progress, goal Goal) {
	patience := min(patienceAtQuick*math.Pow(pr.growth, float64(p.AtLeast-pr.Quick)), mostPatience)
	if patience < leastPatience {
		return
	}
	// An error is only the end of ctx, which the caller is about to notice.
	_, _ = twophase.Solve(ctx, position, twophase.Goal{
		// In QTM an answer with as many moves may still have fewer quarter turns.
		Longest:  len(p.Best) + pr.stride - 2,
		Enough:   max(goal.Enough, p.AtLeast) / pr.stride,
		Patience: int(patience),
		Improved: func(r twophase.Result) {
			if pr.Metric.Length(r.Moves) < pr.Metric.Length(p.Best) {
				p.Best = r.Moves
				goal.Report(*p)
			}
		},
	})
}

// tableFor returns the best table at hand for the next length, building the large one if that is wanted.
func (pr *Prover) tableFor(ctx context.Context, p *Progress, goal Goal) (bounds, error) {
	if p.AtLeast > pr.Quick && pr.Large.Cached(ctx) == nil && goal.Build {
		err := pr.Large.Prepare(ctx, func(done float64) {
			goal.Report(Progress{Best: p.Best, AtLeast: p.AtLeast, Done: done, Building: true})
		})
		if errors.Is(err, table.ErrNotSaved) {
			p.Unsaved = err
		} else if err != nil {
			return nil, err
		}
	}
	if t := pr.Large.Held(); t != nil {
		return t, nil
	}
	return pr.small(ctx)
}
