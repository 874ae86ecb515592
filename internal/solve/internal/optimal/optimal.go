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
var ErrOutOfTime = errors.New("out of time")

// Progress is how far a search has got.
type Progress struct {
	Best     cube.Moves
	AtLeast  int     // no solution is shorter
	Done     float64 // the part of that length that has been searched, or of the table built
	Building bool
	Unsaved  error // why the table is not on disk
}

// Solve searches until Best is proven shortest, is Enough, or cannot be within
// Longest. If ctx ends first, it returns how far it got with the error.
func (m *Prover) Solve(ctx context.Context, position cube.State, goal Goal) (Progress, error) {
	first, err := twophase.Solve(ctx, position, twophase.Goal{Longest: 21, Enough: 21, Patience: 1e5, Settle: true})
	if err != nil {
		return Progress{}, err
	}
	p := Progress{Best: first.Moves, AtLeast: first.AtLeast}
	if (m.Metric.Length(p.Best)-p.AtLeast)%m.stride != 0 {
		p.AtLeast++
	}
	left := cmp.Or(goal.Time, math.MaxInt64)
	for m.undecided(&p, goal) {
		goal.Report(p)
		t, err := m.tableFor(ctx, &p, goal)
		if err != nil {
			return p, err
		}
		began := time.Now()
		timed, cancel := context.WithTimeoutCause(ctx, left, ErrOutOfTime)
		err = m.nextLength(timed, t, position, &p, goal)
		if cancel(); err != nil {
			return p, cmp.Or(ctx.Err(), err)
		}
		left -= time.Since(began)
	}
	return p, nil
}

func (m *Prover) undecided(p *Progress, goal Goal) bool {
	return p.AtLeast <= goal.Longest && m.Metric.Length(p.Best) > max(p.AtLeast, goal.Enough)
}

// nextLength finds a solution of length AtLeast, or rules that length out.
func (m *Prover) nextLength(ctx context.Context, t bounds, position cube.State, p *Progress, goal Goal) error {
	if m.shorten(ctx, position, p, goal); !m.undecided(p, goal) {
		return nil
	}
	// The large table may come while a length is being searched; it is then quicker to start that again.
	upgraded := func() bool { _, was := t.(small); return was && m.Large.Held() != nil }
	stop := func() bool { return ctx.Err() != nil || upgraded() }
	moves, found := m.exactly(stop, t, position, p.AtLeast, goal.Threads, func(done float64) {
		p.Done = done
		goal.Report(*p)
	})
	switch p.Done = 0; {
	case found:
		p.Best = moves
	case !stop():
		p.AtLeast += m.stride
	}
	if found {
		return nil
	}
	return context.Cause(ctx)
}

// shorten gives the two-phase search about a tenth of the time that the next length will take.
func (m *Prover) shorten(ctx context.Context, position cube.State, p *Progress, goal Goal) {
	growth := [3]float64{1: 13.3, 2: 9.4}[m.stride] // of the number of sequences, with each move
	patience := min(800*math.Pow(growth, float64(p.AtLeast-m.Quick)), 2e9)
	if patience < 100 {
		return
	}
	// An error is only the end of ctx, which the caller is about to notice.
	_, _ = twophase.Solve(ctx, position, twophase.Goal{
		Longest: len(p.Best) + m.stride - 2, Enough: max(goal.Enough, p.AtLeast) / m.stride, Patience: int(patience),
		Improved: func(r twophase.Result) {
			if m.Metric.Length(r.Moves) < m.Metric.Length(p.Best) {
				p.Best = r.Moves
				goal.Report(*p)
			}
		},
	})
}

func (m *Prover) tableFor(ctx context.Context, p *Progress, goal Goal) (bounds, error) {
	if p.AtLeast > m.Quick && m.Large.Cached(ctx) == nil && goal.Build {
		err := m.Large.Prepare(ctx, func(done float64) {
			goal.Report(Progress{Best: p.Best, AtLeast: p.AtLeast, Done: done, Building: true})
		})
		if errors.Is(err, table.ErrNotSaved) {
			p.Unsaved = err
		} else if err != nil {
			return nil, err
		}
	}
	if t := m.Large.Held(); t != nil {
		return t, nil
	}
	return m.small(ctx)
}
