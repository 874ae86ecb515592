package stages

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// An Engine is a method with its tables. It is safe to share.
type Engine struct {
	method Method
	tables map[*Task]*taskTables
}

// mostGoals is how many fit into the key of a search.
const mostGoals = 64

// New returns an engine whose tables are built as they are needed. It panics on a method that it cannot run.
func New(m Method) *Engine {
	e := &Engine{m, map[*Task]*taskTables{}}
	targets, turned := 0, false
	for _, stage := range m.Stages {
		for _, task := range stage.Tasks {
			if turned && !task.AtFront {
				panic("stages: after a task AtFront, the cube may be in any grip; go on with another method")
			}
			turned = task.AtFront
			if e.tables[task] == nil {
				e.tables[task] = newTaskTables(task, targets)
				targets += len(task.Goals)
			}
		}
	}
	if targets > mostGoals {
		panic("stages: too many goals")
	}
	return e
}

// A route is a solution so far.
type route struct {
	state  cube.State // as if the cube were never turned in the hands
	held   grip
	length int
	done   []*target
	legs   []leg // one for each of done
}

// A leg is the part of a route that reaches one target.
type leg struct {
	way
	stage int
	task  *Task
	made  cube.Moves // the way as it is played
	held  grip       // afterwards
}

// with returns a longer route, and leaves r for others to extend.
func (r route) with(w way, stage int, task *Task) route {
	l := leg{way: w, stage: stage, task: task, made: w.moves()}
	if task.AtFront {
		l.made, l.held = w.atFront(r.held)
	}
	return route{
		state:  r.state.Apply(w.moves()...),
		held:   l.held,
		length: r.length + algebra.STM.Length(l.made) + regrips(l.made),
		done:   append(slices.Clip(r.done), l.target),
		legs:   append(slices.Clip(r.legs), l),
	}
}

// Solve returns the stages and steps for a position whose centres are at home.
func (e *Engine) Solve(ctx context.Context, s cube.State) ([]algebra.Stage, []Step, error) {
	routes := []route{{state: s}}
	for i, stage := range e.method.Stages {
		var err error
		routes, err = e.runStage(ctx, routes, i)
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		if err != nil {
			return nil, nil, text.Errorf("a bug in the stage %q, on %v: %w", stage.Name, s, err)
		}
	}
	stages, steps := e.describe(routes[0])
	return stages, steps, nil
}

func (e *Engine) runStage(ctx context.Context, routes []route, stage int) (_ []route, err error) {
	for _, task := range e.method.Stages[stage].Tasks {
		for range task.Goals {
			routes, err = e.extend(ctx, routes, stage, e.tables[task])
			if err != nil {
				return nil, err
			}
			if task.One {
				break
			}
		}
	}
	// The check is made on the cube itself, and so does not trust the tables.
	for _, r := range routes {
		for _, t := range r.done {
			if !t.MetBy(r.state) {
				return nil, text.Errorf("it ends without %v", t.Name)
			}
		}
	}
	return routes, nil
}

// extend takes each route to one more goal, and keeps the shortest.
func (e *Engine) extend(ctx context.Context, routes []route, stage int, task *taskTables) ([]route, error) {
	width := max(1, e.method.Width)
	var longer []route
	for _, r := range routes {
		for _, rivals := range task.rivals(r.done) {
			ways, err := task.cheapest(ctx, r.state, rivals, r.done, width)
			if err != nil {
				return nil, err
			}
			for _, w := range ways {
				longer = append(longer, r.with(w, stage, task.Task))
			}
		}
	}
	return shortestDistinct(longer, width), nil
}

// shortestDistinct returns up to n routes to different positions. The earlier wins a tie.
func shortestDistinct(routes []route, n int) (kept []route) {
	slices.SortStableFunc(routes, func(a, b route) int { return a.length - b.length })
	seen := map[cube.State]bool{}
	for _, r := range routes {
		if len(kept) < n && !seen[r.state] {
			seen[r.state] = true
			kept = append(kept, r)
		}
	}
	return kept
}
