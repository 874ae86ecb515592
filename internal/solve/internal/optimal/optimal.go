// Package optimal finds a shortest solution, and proves that it is one.
//
// It is IDA*: every sequence of one length is tried, then of the next, and a
// sequence is given up as soon as a table shows that the moves left are too few.
// The table is the two-phase solver's distance to the subgroup H, as in Reid's
// solver. It is read along all three axes, since a solved cube is in all three
// H's, and for the inverse too, which is as far from solved. The large table knows
// something of the order of the slice's edges, and a small one where the corners are.
//
// Those six entries also tell which moves at either end of the solution are hopeless,
// so the search goes on from the end that has fewer left (see ends.go).
//
// Each length takes thirteen times as long as the one before, so the last
// length is nearly all the work. The two-phase search often spares it: when that
// has found 18 moves, ruling out 17 is the whole proof. Otherwise the likeliest
// openings go first, and a symmetric position needs only some (see openings.go).
package optimal

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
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

// Longest is the most that Goal.Longest may be: the diameter in quarter turns.
const Longest = 26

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
var firstAnswer = twophase.Goal{Longest: 22, Enough: 22, Patience: 1e4, Settle: true}

// A proof is the search of one position, length after length.
type proof struct {
	*Prover
	Progress
	goal       Goal
	position   cube.State
	symmetries []domino.Frame
	openings   []opening     // of the last round
	ranked     bool          // their work is that of a whole round with the large table
	left       time.Duration // of Goal.Time
}

func (pr *Prover) newProof(position cube.State, goal Goal) *proof {
	return &proof{Prover: pr, goal: goal, position: position, left: cmp.Or(goal.Time, math.MaxInt64)}
}

// Solve searches until Best is proven shortest, is Enough, or cannot be within
// Longest. If ctx ends first, it returns how far it got with the error.
func (pr *Prover) Solve(ctx context.Context, position cube.State, goal Goal) (Progress, error) {
	first, err := twophase.Solve(ctx, position, firstAnswer)
	if err != nil {
		return Progress{}, err
	}
	p := pr.newProof(position, goal)
	p.symmetries = domino.SymmetriesOf(position)
	p.Best = first.Moves
	p.AtLeast = pr.Metric.Length(p.Best) % pr.stride
	for p.undecided() && err == nil {
		goal.Report(p.Progress)
		err = p.timed(ctx, p.nextLength)
	}
	return p.Progress, err
}

// Each yields the solutions from a length that some solution has up to Longest, shortest first.
// One may come twice, or be a shorter one in disguise.
func (pr *Prover) Each(
	ctx context.Context, position cube.State, from int, goal Goal, yield func(cube.Moves) (more bool),
) (err error) {
	p := pr.newProof(position, goal)
	p.AtLeast = from
	more := true
	for more && p.AtLeast <= goal.Longest && err == nil {
		err = p.timed(ctx, func(ctx context.Context, t bounds) error {
			return p.search(ctx, t, func(moves cube.Moves) bool {
				more = yield(moves)
				return more
			})
		})
	}
	return err
}

func (p *proof) undecided() bool {
	length := p.Metric.Length(p.Best)
	enough := length <= p.goal.Enough && p.AtLeast > twophase.Provable // a proof of less takes no time
	return p.AtLeast <= p.goal.Longest && length > p.AtLeast && !enough
}

// timed gives some work the best table, and the time that is left.
func (p *proof) timed(ctx context.Context, work func(context.Context, bounds) error) error {
	t, err := p.bestTable(ctx)
	if err != nil {
		return err
	}
	began := time.Now()
	limited, cancel := context.WithTimeoutCause(ctx, p.left, ErrOutOfTime)
	defer cancel()
	err = work(within{limited, ctx}, t)
	p.left -= time.Since(began)
	return cmp.Or(ctx.Err(), err)
}

// within is a derived context that still asks the caller's, which in a browser is how the search gives way to a Stop.
type within struct {
	context.Context
	caller context.Context
}

func (w within) Err() error { return cmp.Or(w.caller.Err(), w.Context.Err()) }

// nextLength finds a solution of length AtLeast, or rules that length out.
func (p *proof) nextLength(ctx context.Context, t bounds) error {
	p.shorten(ctx)
	if !p.undecided() {
		return nil
	}
	return p.search(ctx, t, func(moves cube.Moves) bool {
		p.Best = moves
		return false
	})
}

// search hands on the solutions of length AtLeast, and raises that if it gets through them all.
func (p *proof) search(ctx context.Context, t bounds, take func(cube.Moves) (more bool)) error {
	corners, err := sharedCorners(ctx)
	if err != nil {
		return context.Cause(ctx)
	}
	// The large table may come while a length is being searched; it is then quicker to start that again.
	_, isSmall := t.(smallTable)
	r := round{
		prover:   p.Prover,
		table:    t,
		corners:  corners,
		position: domino.WhereaboutsOf(p.position),
		length:   p.AtLeast,
		openings: p.nextOpenings(),
		stop:     func() bool { return ctx.Err() != nil || isSmall && p.Large.Held() != nil },
		take:     take,
		report: func(done float64) {
			p.Done = done
			p.goal.Report(p.Progress)
		},
	}
	r.run(p.goal.Threads)
	p.Done = 0
	if r.satisfied.Load() {
		return nil
	}
	if !r.stop() {
		// A search for just enough builds no table, and must give the same answer with or without one.
		p.ranked = !isSmall && p.AtLeast > p.Quick && p.goal.Enough < 0
		p.AtLeast += p.stride
	}
	return context.Cause(ctx)
}

func (p *proof) nextOpenings() []opening {
	length := min(p.AtLeast/4, shortOpening)
	if p.AtLeast > p.Quick {
		length = longOpening
	}
	if p.openings == nil || int(p.openings[0].length) != length {
		p.openings = p.Prover.openings(length, p.symmetries)
	} else if p.ranked {
		p.busiestFirst(p.openings)
	}
	return p.openings
}

// The patience of shorten, in first phases.
const (
	patienceAtQuick = 5000 // when the next length is Prover.Quick
	leastPatience   = 100  // below which it is not worth starting
	mostPatience    = 2e9  // so that it fits an int
)

// shorten gives the two-phase search a part of the time that the next length will take.
func (p *proof) shorten(ctx context.Context) {
	patience := patienceAtQuick * math.Pow(p.growth, float64(p.AtLeast-p.Quick)) / float64(len(p.symmetries))
	if patience < leastPatience {
		return
	}
	// An error is only the end of ctx, which the caller is about to notice.
	_, _ = twophase.Solve(ctx, p.position, twophase.Goal{
		// In QTM an answer with as many moves may still have fewer quarter turns.
		Longest:  len(p.Best) + p.stride - 2,
		Enough:   max(p.goal.Enough, p.AtLeast) / p.stride,
		Patience: int(min(patience, mostPatience)),
		Improved: func(r twophase.Result) {
			if p.Metric.Length(r.Moves) < p.Metric.Length(p.Best) {
				p.Best = r.Moves
				p.goal.Report(p.Progress)
			}
		},
	})
}

// worthLoading is the length from which the large table repays reading it from disk.
const worthLoading = 2 // below Quick

// bestTable returns the best table at hand for the next length, building the large one if that is wanted.
func (p *proof) bestTable(ctx context.Context) (bounds, error) {
	if p.AtLeast >= p.Quick-worthLoading {
		p.Large.Cached(ctx)
	}
	if p.AtLeast > p.Quick && p.Large.Held() == nil && p.goal.Build {
		err := p.Large.Prepare(ctx, func(done float64) {
			p.goal.Report(Progress{Best: p.Best, AtLeast: p.AtLeast, Done: done, Building: true})
		})
		if errors.Is(err, table.ErrNotSaved) {
			p.Unsaved = err
		} else if err != nil {
			return nil, err
		}
	}
	if _, err := sharedCorners(ctx); err != nil {
		return nil, err
	}
	if t := p.Large.Held(); t != nil {
		return t, nil
	}
	return p.small(ctx)
}
