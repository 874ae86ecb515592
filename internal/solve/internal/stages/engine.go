package stages

import (
	"context"
	"fmt"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// An Engine is a method with its tables. It is read-only, and so safe to share.
type Engine struct {
	method Method
	tasks  map[*Task]*task
}

// New builds the tables of a method.
func New(m Method) *Engine {
	e := &Engine{m, map[*Task]*task{}}
	var earlier []*target
	for _, stage := range m.Stages {
		for _, data := range stage.Tasks {
			if e.tasks[data] == nil {
				e.tasks[data] = newTask(data, earlier)
				earlier = append(earlier, e.tasks[data].targets...)
			}
		}
	}
	return e
}

// A route is a solution so far.
type route struct {
	state  cube.State
	length int
	done   []*target
	legs   []leg // one for each of done
}

type leg struct {
	way
	stage int
	say   string
}

// Solve returns the stages and steps for a position whose centres are at home.
func (e *Engine) Solve(ctx context.Context, s cube.State) ([]cube.Stage, []Step, error) {
	routes := []route{{state: s}}
	for i, stage := range e.method.Stages {
		var err error
		if routes, err = e.runStage(ctx, routes, i); ctx.Err() != nil {
			return nil, nil, ctx.Err()
		} else if err != nil {
			return nil, nil, fmt.Errorf("a bug in the stage %q, on %v: %w", stage.Name, s, err)
		}
	}
	stages, steps := e.describe(s, routes[0])
	return stages, steps, nil
}

func (e *Engine) runStage(ctx context.Context, routes []route, stage int) (_ []route, err error) {
	for _, data := range e.method.Stages[stage].Tasks {
		for range data.Goals {
			if routes, err = e.extend(ctx, routes, stage, e.tasks[data]); err != nil {
				return nil, err
			}
			if data.One {
				break
			}
		}
	}
	// The check is made on the cube itself, and so does not trust the tables.
	for _, r := range routes {
		for _, t := range r.done {
			if !t.reached(r.state) {
				return nil, fmt.Errorf("it ends without %s", t.name)
			}
		}
	}
	return routes, nil
}

// extend takes each route to one more goal, and keeps the shortest.
func (e *Engine) extend(ctx context.Context, routes []route, stage int, t *task) (longer []route, _ error) {
	width := max(1, e.method.Width)
	for _, r := range routes {
		ways, err := t.cheapest(ctx, r.state, r.done, width)
		if err != nil {
			return nil, err
		}
		for _, w := range ways {
			moves := w.moves()
			longer = append(longer, route{r.state.Apply(moves...), r.length + algebra.STM.Length(moves),
				append(slices.Clip(r.done), w.aim), append(slices.Clip(r.legs), leg{w, stage, t.Say})})
		}
	}
	slices.SortStableFunc(longer, func(a, b route) int { return a.length - b.length })
	seen := map[cube.State]bool{}
	longer = slices.DeleteFunc(longer, func(r route) bool {
		again := seen[r.state]
		seen[r.state] = true
		return again
	})
	return longer[:min(width, len(longer))], nil
}
