package stages

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A method whose actions cannot reach a goal must fail rather than search for ever.
const (
	maxCost  = 60
	maxNodes = 50_000_000
)

// pollEvery is the number of nodes between looks at the context.
const pollEvery = 1024

var errStuck = text.Errorf("its actions do not reach its goal")

// A waySearch looks for the ways to one target that keep those done.
type waySearch struct {
	*taskTables
	ctx     context.Context
	allowed []int         // indices of actions
	watched []*coordinate // the target first
	joints  [][]uint8     // of the target with each of them, or nil
	numbers []int32       // a stack: the number of each watched coordinate, at each depth
	path    []int
	ways    []way
	want    int // of ways
	nodes   int
	err     error
}

// cheapest returns up to want ways, of the least cost, to any target not yet done.
func (t *taskTables) cheapest(ctx context.Context, s cube.State, done []*target, want int) ([]way, error) {
	var open []*target
	for _, aim := range t.targets {
		if slices.Contains(done, aim) {
			continue
		}
		if aim.reached(s) {
			return []way{{target: aim}}, nil
		}
		open = append(open, aim)
	}
	searches := t.newSearches(ctx, s, open, done)
	for budget := 1; budget <= maxCost; budget++ {
		var ways []way
		for _, search := range searches {
			search.want = want - len(ways)
			if search.err == nil {
				search.deepen(budget)
			}
			if search.err != nil {
				return nil, search.err
			}
			ways = append(ways, search.ways...)
		}
		if len(ways) > 0 {
			return ways, nil
		}
	}
	return nil, errStuck
}

// newSearches returns one search for each open target.
func (t *taskTables) newSearches(ctx context.Context, s cube.State, open, done []*target) (searches []*waySearch) {
	allowed := t.allowedAfter(done)
	for _, aim := range open {
		search := &waySearch{taskTables: t, ctx: ctx, allowed: allowed}
		search.watch(aim, aim, s)
		for _, kept := range done {
			if !t.Sparing && t.coordinates[kept] != nil {
				search.watch(aim, kept, s)
			}
		}
		searches = append(searches, search)
	}
	return searches
}

// watch makes the search for aim end only where another target, or aim itself, is reached.
func (s *waySearch) watch(aim, other *target, position cube.State) {
	c := s.coordinates[other]
	number, known := c.numbers[other.layoutOf(position)]
	if !known {
		s.err = errStuck
	}
	s.watched = append(s.watched, c)
	s.joints = append(s.joints, s.joint[targetPair{aim, other}])
	s.numbers = append(s.numbers, number)
}

// deepen finds the ways on from the end of the path that cost exactly the budget.
func (s *waySearch) deepen(budget int) {
	s.nodes++
	if s.nodes > maxNodes {
		s.err = errStuck
	} else if s.nodes%pollEvery == 0 {
		s.err = s.ctx.Err()
	}
	top := len(s.numbers)
	here := s.numbers[top-len(s.watched):]
	for _, action := range s.allowed {
		left := budget - s.actions[action].cost
		if left < 0 || s.err != nil || len(s.ways) >= s.want {
			break
		}
		if s.push(here, action, left) && !s.repeats(action) {
			s.path = append(s.path, action)
			if left > 0 {
				s.deepen(left)
			} else {
				s.record()
			}
			s.path = s.path[:len(s.path)-1]
		}
		s.numbers = s.numbers[:top]
	}
}

// push stacks the numbers after an action, and reports whether the cost left may be enough.
func (s *waySearch) push(here []int32, action, left int) bool {
	top := len(s.numbers)
	for i, c := range s.watched {
		number := c.next[int(here[i])*len(s.actions)+action]
		s.numbers = append(s.numbers, number)
		if int(c.distances[number]) > left {
			return false
		}
		if joint := s.joints[i]; joint != nil && int(joint[int(s.numbers[top])*c.size()+int(number)]) > left {
			return false
		}
	}
	return true
}

// repeats reports whether a turn merges with the one before, or commutes with
// it and has been tried in the other order.
func (s *waySearch) repeats(action int) bool {
	if len(s.path) == 0 {
		return false
	}
	last := s.path[len(s.path)-1]
	before := s.actions[last].moves
	after := s.actions[action].moves
	if len(before) > 1 || len(after) > 1 || algebra.AxisOf(before[0]) != algebra.AxisOf(after[0]) {
		return false
	}
	return action < last || algebra.SameLayers(before[0], after[0])
}

func (s *waySearch) record() {
	w := way{target: s.watched[0].target}
	for _, action := range s.path {
		w.actions = append(w.actions, &s.actions[action])
	}
	s.ways = append(s.ways, w)
}
