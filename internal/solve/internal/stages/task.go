package stages

import (
	"context"
	"slices"
	"sync"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/seek"
	"ringcube/internal/text"
)

// A method whose actions cannot reach a goal must fail rather than search for ever.
const (
	maxCost = 60
	maxWork = 1_000_000_000
)

var errStuck = text.Errorf("its actions do not reach its goal")

// taskTables is a Task with its tables.
type taskTables struct {
	*Task
	targets []*target
	actions []Action // the cheapest first
	space   *seek.Space
	sought  sync.Map // a *seek.Target for each set of targets to meet at once, by their numbers' bits
}

// newTaskTables numbers the task's targets from first.
func newTaskTables(task *Task, first int) *taskTables {
	t := &taskTables{Task: task, actions: slices.Clone(task.Using)}
	slices.SortStableFunc(t.actions, func(a, b Action) int { return a.cost - b.cost })
	steps := make([]seek.Step, len(t.actions))
	for i, a := range t.actions {
		steps[i] = seek.Step{Effect: algebra.Effect(a.moves...), Cost: a.cost, Family: seek.NoTurn}
		if len(a.moves) == 1 {
			steps[i].Family = seek.TurnFamily(a.moves[0])
		}
	}
	t.space = seek.NewSpace(steps, seek.TurnsFollow)
	for i, goal := range task.Goals {
		t.targets = append(t.targets, newTarget(goal, first+i))
	}
	return t
}

// searchFor returns a search for one target that keeps those done.
func (t *taskTables) searchFor(aim *target, done []*target) *seek.Search {
	goals := []pattern.Goal{aim.Goal.Goal}
	key := uint64(1) << aim.number
	var spare algebra.Set
	for _, kept := range done {
		if t.Sparing {
			spare |= kept.fixed
		} else {
			goals = append(goals, kept.Goal.Goal)
			key |= 1 << kept.number
		}
	}
	sought, known := t.sought.Load(key)
	if !known {
		sought, _ = t.sought.LoadOrStore(key, t.space.Target(goals...))
	}
	search := sought.(*seek.Target).NewSearch()
	search.Spare = spare
	search.Poll = func(float64) error {
		if search.Work > maxWork {
			return errStuck
		}
		return nil
	}
	return search
}

// rivals returns the targets not yet done, in groups of which only the cheapest is followed up.
// AtFront, each is a group, since a longer way may save turning the cube.
func (t *taskTables) rivals(done []*target) [][]*target {
	open := slices.DeleteFunc(slices.Clone(t.targets), func(aim *target) bool { return slices.Contains(done, aim) })
	if t.AtFront {
		return slices.Collect(slices.Chunk(open, 1))
	}
	return [][]*target{open}
}

// cheapest returns up to want ways, of the least cost, to any of some targets.
func (t *taskTables) cheapest(
	ctx context.Context, s cube.State, open, done []*target, want int,
) (ways []way, err error) {
	searches := make([]*seek.Search, len(open))
	for i, aim := range open {
		searches[i] = t.searchFor(aim, done)
		if !searches[i].From(s) {
			return nil, errStuck
		}
		if searches[i].Least() == 0 {
			return []way{{target: aim}}, nil
		}
	}
	for cost := 1; cost <= maxCost && ways == nil; cost++ {
		for i := 0; i < len(open) && len(ways) < want && err == nil; i++ {
			err = searches[i].Each(ctx, cost, func(path []int) bool {
				ways = append(ways, t.wayOf(open[i], path))
				return len(ways) < want
			})
		}
	}
	if ways == nil && err == nil {
		return nil, errStuck
	}
	return ways, err
}

func (t *taskTables) wayOf(aim *target, path []int) way {
	w := way{target: aim}
	for _, action := range path {
		w.actions = append(w.actions, &t.actions[action])
	}
	return w
}
