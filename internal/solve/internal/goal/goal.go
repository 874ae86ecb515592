// Package goal solves only some pieces, or with only some turns.
//
// A plain search of package seek tries one length after another, so its first answer is a shortest.
// Where that would take long, a search in two phases gives good answers meanwhile (detour.go), and
// the two take turns: one brings the best answer down, and the other the proven bound up.
package goal

import (
	"context"
	"errors"
	"math"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/solve/seek"
	"ringcube/internal/text"
)

// A Solver has the tables for one goal by some turns. It is safe to share.
type Solver struct {
	goal   pattern.Goal
	turns  Turns
	metric algebra.Metric
	direct func(context.Context) (*leg, error)
	detour func(context.Context) (*detour, error)
}

// New returns a solver, which builds its tables as it needs them.
func New(goal pattern.Goal, turns Turns, metric algebra.Metric) *Solver {
	s := &Solver{goal: goal, turns: turns, metric: metric}
	s.direct = table.Lazy(func() *leg { return newLeg(goal, turns, metric) })
	s.detour = table.Lazy(s.newDetour)
	return s
}

// Efforts are in the unit of [seek.Target.Effort], of which some ten million take a second.
const (
	// Brief is a search that nobody waits for.
	Brief = 3e5
	// Patient is one of half a minute at most.
	Patient = 2e8
	// Endless is no limit.
	Endless = math.MaxFloat64
)

// Limits say what is wanted, and when to settle for less than a proof.
type Limits struct {
	Count   int           // of answers; at least 1
	Longest int           // nothing longer is an answer
	Enough  int           // stop at this length or less, if a proof would be more than Brief
	Effort  float64       // the most that one length may take, once there are answers
	Time    time.Duration // if not 0, stop after it, not counting time spent on tables
	// Settle lets the time run over until there is an answer.
	Settle bool
	Report func(Progress)
}

// Progress is how far a search has got.
type Progress struct {
	Best    []cube.Moves // shortest first
	AtLeast int          // the length being tried: all shorter ones have been
	Done    float64      // the part of that length that has been searched
}

// Longest is more than any group of face turns needs, in either metric.
const Longest = 80

// ErrOutOfReach is wrapped by the error for a goal that the turns cannot reach.
var ErrOutOfReach = text.Errorf("these turns cannot reach the goal")

// errOutOfTime ends a search at its deadline.
var errOutOfTime = errors.New("out of time") // not prose: Solve never returns it

// A run is one call of Solve.
type run struct {
	*Solver
	Limits
	Progress
	ctx      context.Context
	position cube.State
	deadline time.Time // but for the time that searches spend on tables
	searches []*seek.Search
}

// Solve takes a position whose centres are at home. It returns no error for running out of time or effort.
func (s *Solver) Solve(ctx context.Context, position cube.State, limits Limits) (Progress, error) {
	if s.goal.UpTo == nil && s.turns != AllTurns {
		if reason := seek.Obstacle(s.goal.From(position), s.turns.group()); reason != nil {
			return Progress{}, text.Errorf("%w: %w", ErrOutOfReach, reason)
		}
	}
	direct, err := s.direct(ctx)
	if err != nil {
		return Progress{}, err
	}
	r := &run{Solver: s, Limits: limits, ctx: ctx, position: position}
	r.deadline = time.Now().Add(limits.Time - limits.Time/timeInHand)
	search := r.newSearch(direct)
	if !search.From(position) {
		return Progress{}, text.Errorf("%w: they cannot turn the pieces so, or bring them there", ErrOutOfReach)
	}
	search.Direct = true
	if err := r.deepen(direct, search); !errors.Is(err, errOutOfTime) {
		return r.Progress, err
	}
	return r.Progress, nil
}

// timeInHand is the part of the time, one in so many, that is kept for noticing that it is up.
const timeInHand = 16

func (r *run) newSearch(l *leg) *seek.Search {
	search := l.NewSearch()
	search.Poll = func(float64) error { return r.checkTime() }
	r.searches = append(r.searches, search)
	return search
}

func (r *run) checkTime() error {
	deadline := r.deadline
	for _, search := range r.searches {
		deadline = deadline.Add(search.Building)
	}
	if r.Time > 0 && (r.Best != nil || !r.Settle) && time.Now().After(deadline) {
		return errOutOfTime
	}
	return nil
}

// deepen tries each length in turn.
func (r *run) deepen(direct *leg, search *seek.Search) error {
	if search.Least() == 0 {
		r.Best, r.AtLeast = []cube.Moves{nil}, 0
		return nil
	}
	search.Poll = func(done float64) error {
		r.Done = done
		r.Report(r.Progress)
		return r.checkTime()
	}
	for r.AtLeast = 1; r.AtLeast <= r.bound(); r.AtLeast++ {
		r.Report(r.Progress)
		effort := direct.Effort(r.AtLeast)
		if effort > Brief {
			if err := r.makeDetour(min(effort, r.Effort)); err != nil {
				return err
			}
			if r.AtLeast > r.bound() || r.satisfied(effort) {
				return nil
			}
		}
		err := search.Each(r.ctx, r.AtLeast, func(path []int) bool {
			r.offer(direct.spell(path))
			return r.AtLeast <= r.bound()
		})
		r.Done = 0
		if err != nil || r.AtLeast > r.bound() {
			return err
		}
	}
	return nil
}

// satisfied reports whether the answers will do, rather than make an effort.
func (r *run) satisfied(effort float64) bool {
	if r.Best == nil {
		return false
	}
	longest := r.metric.Length(r.Best[len(r.Best)-1])
	return effort > r.Effort || len(r.Best) == r.Count && longest <= r.Enough
}

// bound returns the length of the longest answer that is still of interest.
func (r *run) bound() int {
	if len(r.Best) < r.Count {
		return r.Longest
	}
	return r.metric.Length(r.Best[r.Count-1]) - 1
}

func (r *run) offer(moves cube.Moves) {
	if best, kept := algebra.KeepShortest(r.Best, moves, r.Count, r.metric); kept {
		r.Best = best
		r.Report(r.Progress)
	}
}
