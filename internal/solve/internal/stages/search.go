package stages

import (
	"context"
	"errors"
	"slices"

	"ringcube/cube"
)

// A method whose actions cannot reach a goal must fail rather than search for ever.
const maxCost, maxNodes = 60, 50_000_000

var errStuck = errors.New("its actions do not reach its goal")

// A way is the actions that reach a target.
type way struct {
	aim     *target
	actions []*Action
}

// A search looks for the ways to one target that keep those done.
type search struct {
	*task
	ctx     context.Context
	allowed []int
	watched []*coordinate // the target first
	joints  [][]uint8     // of the target with each of them, or nil
	numbers []int32       // a stack: the number of each watched coordinate, at each depth
	path    []int
	ways    []way
	want    int
	nodes   int
	err     error
}

// cheapest returns up to want ways, of the least cost, to any target not yet done.
func (t *task) cheapest(ctx context.Context, s cube.State, done []*target, want int) ([]way, error) {
	var open []*target
	for _, aim := range t.targets {
		if slices.Contains(done, aim) {
			continue
		}
		if aim.reached(s) {
			return []way{{aim: aim}}, nil
		}
		open = append(open, aim)
	}
	var searches []*search
	allowed := t.allowed(done)
	for _, aim := range open {
		f := &search{task: t, ctx: ctx, allowed: allowed}
		f.watch(aim, aim, s)
		for _, kept := range done {
			if !t.Sparing && t.coordinates[kept] != nil {
				f.watch(aim, kept, s)
			}
		}
		searches = append(searches, f)
	}
	for budget := 1; budget <= maxCost; budget++ {
		var ways []way
		for _, f := range searches {
			if f.want = want - len(ways); f.err == nil {
				f.deepen(budget)
			}
			if f.err != nil {
				return nil, f.err
			}
			ways = append(ways, f.ways...)
		}
		if len(ways) > 0 {
			return ways, nil
		}
	}
	return nil, errStuck
}

func (f *search) watch(aim, t *target, s cube.State) {
	c := f.coordinates[t]
	number, known := c.numbers[t.layoutOf(s)]
	if !known {
		f.err = errStuck
	}
	f.watched, f.joints, f.numbers = append(f.watched, c), append(f.joints, f.joint[[2]*target{aim, t}]), append(f.numbers, number)
}

// deepen finds the ways on from the end of the path that cost exactly the budget.
func (f *search) deepen(budget int) {
	if f.nodes++; f.nodes > maxNodes {
		f.err = errStuck
	} else if f.nodes%1024 == 0 {
		f.err = f.ctx.Err()
	}
	top := len(f.numbers)
	here := f.numbers[top-len(f.watched):]
	for _, a := range f.allowed {
		left := budget - f.actions[a].cost
		if left < 0 || f.err != nil || len(f.ways) >= f.want {
			break
		}
		if f.push(here, a, left) && !f.repeats(a) {
			if f.path = append(f.path, a); left > 0 {
				f.deepen(left)
			} else {
				f.record()
			}
			f.path = f.path[:len(f.path)-1]
		}
		f.numbers = f.numbers[:top]
	}
}

// push stacks the numbers after an action, and reports whether the cost left may be enough.
func (f *search) push(here []int32, action, left int) bool {
	top := len(f.numbers)
	for i, c := range f.watched {
		number := c.next[int(here[i])*len(f.actions)+action]
		f.numbers = append(f.numbers, number)
		if int(c.distances[number]) > left {
			return false
		}
		if joint := f.joints[i]; joint != nil && int(joint[int(f.numbers[top])*c.size()+int(number)]) > left {
			return false
		}
	}
	return true
}

// repeats reports whether a turn merges with the one before, or commutes with
// it and has been tried in the other order.
func (f *search) repeats(action int) bool {
	if len(f.path) == 0 {
		return false
	}
	last := f.path[len(f.path)-1]
	a, b := f.actions[last].moves, f.actions[action].moves
	if len(a) > 1 || len(b) > 1 {
		return false
	}
	return a[0].Face()%3 == b[0].Face()%3 && (action < last || sameLayers(a[0], b[0]))
}

func (f *search) record() {
	w := way{aim: f.watched[0].target}
	for _, a := range f.path {
		w.actions = append(w.actions, &f.actions[a])
	}
	f.ways = append(f.ways, w)
}

// moves returns what is played. Algorithms are left whole, to be recognised.
func (w way) moves() (moves cube.Moves) {
	for _, a := range w.actions {
		moves = append(moves, a.moves...)
	}
	if len(w.algorithms()) > 0 {
		return moves
	}
	return merged(moves)
}

func (w way) algorithms() (names []string) {
	for _, a := range w.actions {
		if a.name != "" {
			names = append(names, a.name)
		}
	}
	return names
}
