package solve

import (
	"context"
	"slices"
	"sync"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/internal/goal"
	"ringcube/internal/text"
)

// ErrOutOfReach is wrapped by the error for a position that Options.Moves cannot take to the goal.
var ErrOutOfReach = goal.ErrOutOfReach

// Turns says how far each face may turn: 1 freely, 2 by halves, 0 not at all.
type Turns = goal.Turns

// ParseTurns reads Options.Moves.
func ParseTurns(list string) (Turns, error) { return goal.ParseTurns(list) }

// Goal returns what Options.Only asks for.
func (o Options) Goal() (pattern.Goal, error) {
	if o.Only == "" {
		return pattern.Goal{}, nil
	}
	return pattern.ParseOnly(o.Only)
}

// restricted reports whether the tuned searches, which solve every piece by every turn, will not do.
func (o Options) restricted() bool {
	turns, _ := ParseTurns(o.Moves) // Check has seen it work
	return o.Only != "" || turns != goal.AllTurns
}

// Relative returns the position whose solutions take s to a target. The target is first turned
// to be held as s is, so what is reached is the same cube, if not the same way up.
func Relative(s, target cube.State) cube.State {
	return algebra.HeldAs(target, s).Inverse().Then(s)
}

// Ignored returns the stickers of s that do not matter to a goal, on the way to a target.
func Ignored(goal pattern.Goal, s, target cube.State) algebra.Set {
	return algebra.All &^ rename(goal.Shown(), Relative(s, target), s)
}

// rename gives some stickers of a relative position the names that they have in s.
func rename(stickers algebra.Set, relative, s cube.State) (renamed algebra.Set) {
	for _, home := range stickers.List() {
		renamed |= algebra.SetOf(s.At(relative.Where(home)))
	}
	return renamed
}

// A goalKey is what the tables for a goal depend on.
type goalKey struct {
	only   string
	turns  Turns
	metric algebra.Metric
}

type keptSolver struct {
	goalKey
	*goal.Solver
}

// recentGoals keeps the tables of the last few goals, the latest first.
var recentGoals struct {
	sync.Mutex
	solvers []keptSolver
}

func goalSolver(o Options) *goal.Solver {
	const mostKept = 3
	wanted, _ := o.Goal() // Check has seen these work
	turns, _ := ParseTurns(o.Moves)
	latest := keptSolver{goalKey: goalKey{o.Only, turns, o.Metric}}
	recentGoals.Lock()
	defer recentGoals.Unlock()
	others := []keptSolver{}
	for _, kept := range recentGoals.solvers {
		if kept.goalKey == latest.goalKey {
			latest = kept
		} else if len(others) < mostKept-1 {
			others = append(others, kept)
		}
	}
	if latest.Solver == nil {
		latest.Solver = goal.New(wanted, turns, o.Metric)
	}
	recentGoals.solvers = slices.Insert(others, 0, latest)
	return latest.Solver
}

// solveToGoal runs in place of a method that Searches, when the options are restricted.
func solveToGoal(ctx context.Context, s cube.State, o Options) (Solution, error) {
	if o.Method.Quarters == nil {
		o.Metric = algebra.HTM
	}
	progressOf := func(p goal.Progress) Progress {
		progress := Progress{AtLeast: p.AtLeast, Done: p.Done}
		if p.Best != nil {
			progress.AtMost = o.Metric.Length(p.Best[0])
			progress.AtLeast = min(p.AtLeast, progress.AtMost)
			progress.Best = o.solutionOf(p.Best, p.AtLeast, oneStage)
		}
		return progress
	}
	limits := goalLimits(o)
	limits.Report = func(p goal.Progress) {
		if o.Progress != nil {
			o.Progress(progressOf(p))
		}
	}
	reached, err := goalSolver(o).Solve(ctx, s, limits)
	last := progressOf(reached)
	switch {
	case err != nil:
		return Solution{}, err
	case reached.Best == nil && reached.AtLeast > limits.Longest && o.MaxLength > 0:
		return Solution{}, errLongerThan(o.MaxLength)
	case reached.Best == nil && reached.AtLeast > limits.Longest:
		return Solution{}, ErrOutOfReach
	case reached.Best == nil:
		return Solution{}, text.Errorf("%w: none was found in %v", ErrNoSolution, o.Time)
	case o.Method.Proves && !last.Best.Optimal:
		return Solution{}, errUnproven(o, last)
	}
	return last.Best, nil
}

func goalLimits(o Options) goal.Limits {
	limits := goal.Limits{Count: max(o.Count, 1), Longest: goal.Longest, Effort: goal.Brief, Time: max(o.Time, 0)}
	switch {
	case o.Method.Proves, o.Time > 0, o.Endless:
		limits.Effort = goal.Endless
	case o.Only != "":
		limits.Effort = goal.Patient
	}
	limits.Settle = o.MaxLength <= 0 && (!o.Method.Proves || o.Time <= 0)
	if o.MaxLength > 0 {
		limits.Longest = min(o.MaxLength, goal.Longest)
		limits.Effort = goal.Endless
		if !o.Method.Proves {
			limits.Enough = limits.Longest
		}
	}
	return limits
}
