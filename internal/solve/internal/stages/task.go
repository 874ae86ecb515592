package stages

import (
	"slices"

	"ringcube/internal/algebra"
)

// jointLimit is the most entries in a table over two goals. A larger one would
// take longer to build than it saves.
const jointLimit = 3_000_000

// A targetPair is a target to reach, and one to keep meanwhile.
type targetPair struct{ aim, kept *target }

// taskTables is a Task with its tables.
type taskTables struct {
	*Task
	targets     []*target
	actions     []Action // the cheapest first
	coordinates map[*target]*coordinate
	joint       map[targetPair][]uint8
}

func newTaskTables(task *Task, earlier []*target) *taskTables {
	t := &taskTables{
		Task:        task,
		actions:     slices.Clone(task.Using),
		coordinates: map[*target]*coordinate{},
		joint:       map[targetPair][]uint8{},
	}
	slices.SortStableFunc(t.actions, func(a, b Action) int { return a.cost - b.cost })
	for _, goal := range task.Goals {
		aim := newTarget(goal)
		t.targets = append(t.targets, aim)
		t.coordinates[aim] = newCoordinate(aim, t.actions)
	}
	if !t.Sparing {
		t.addTablesToKeep(earlier)
	}
	return t
}

// addTablesToKeep lets a search restore what it disturbs of the earlier targets and of the task's own.
func (t *taskTables) addTablesToKeep(earlier []*target) {
	for _, kept := range earlier {
		if c := newCoordinate(kept, t.actions); !c.safe() {
			t.coordinates[kept] = c
		}
	}
	for _, aim := range t.targets {
		for kept, c := range t.coordinates {
			if kept != aim && t.coordinates[aim].size()*c.size() <= jointLimit {
				t.joint[targetPair{aim, kept}] = distances(t.coordinates[aim], c, t.actions)
			}
		}
	}
}

// allowedAfter returns the indices of the actions that may follow the targets done.
func (t *taskTables) allowedAfter(done []*target) (indices []int) {
	var spared algebra.Set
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
