package stages

import "slices"

// jointLimit is the most entries in a table over two goals. A larger one would
// take longer to build than it saves.
const jointLimit = 3_000_000

// A task is a Task with its tables.
type task struct {
	*Task
	targets     []*target
	actions     []Action // the cheapest first
	coordinates map[*target]*coordinate
	joint       map[[2]*target][]uint8 // by the target to reach, then one to keep
}

func newTask(data *Task, earlier []*target) *task {
	t := &task{Task: data, actions: slices.Clone(data.Using),
		coordinates: map[*target]*coordinate{}, joint: map[[2]*target][]uint8{}}
	slices.SortStableFunc(t.actions, func(a, b Action) int { return a.cost - b.cost })
	for _, g := range data.Goals {
		aim := newTarget(g)
		t.targets, t.coordinates[aim] = append(t.targets, aim), newCoordinate(aim, t.actions)
	}
	if t.Sparing {
		return t
	}
	for _, kept := range earlier {
		if c := newCoordinate(kept, t.actions); !c.safe() {
			t.coordinates[kept] = c
		}
	}
	for _, aim := range t.targets {
		for kept, c := range t.coordinates {
			if kept != aim && t.coordinates[aim].size()*c.size() <= jointLimit {
				t.joint[[2]*target{aim, kept}] = distances(t.coordinates[aim], c, t.actions)
			}
		}
	}
	return t
}

// allowed returns the indices of the actions that may follow the targets done.
func (t *task) allowed(done []*target) (indices []int) {
	var spared stickerSet
	if t.Sparing {
		for _, kept := range done {
			spared |= kept.fixed
		}
	}
	for i := range t.actions {
		if t.actions[i].moved&spared == 0 {
			indices = append(indices, i)
		}
	}
	return indices
}
