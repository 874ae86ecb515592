package stages

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

// describe cuts a route into stages and steps.
func (e *Engine) describe(r route) (stages []algebra.Stage, steps []Step) {
	for _, stage := range e.method.Stages {
		stages = append(stages, algebra.Stage{Name: stage.Name})
	}
	fixed := pattern.Placed(pattern.MustPieces(e.method.Given)).Matter()
	matter := fixed | pattern.Centres
	var last way // that had any actions
	for _, l := range r.legs {
		matter |= l.target.matter
		step := Step{Stage: l.stage, Moves: l.made, Placing: l.target.matter &^ fixed, Matter: matter}
		fixed |= l.target.fixed
		if len(l.actions) == 0 {
			continue
		}
		name := l.target.Name
		if l.task.AtFront {
			name = l.task.nameWhenHeld(l.target, l.held)
		}
		step.Text = l.task.Say.sentence(name, l.algorithms())
		if names := l.algorithms(); len(names) > 0 && e.method.Stages[l.stage].ByCase {
			stages[l.stage].Name = names[0]
		}
		steps = cancelInto(steps, step, tidyBetween(last, l.way))
		last = l.way
	}
	for _, step := range steps {
		stages[step.Stage].Moves = append(stages[step.Stage].Moves, step.Moves...)
	}
	return stages, steps
}

// tidyBetween returns what merges the end of one way with the start of the next, or nil.
// An algorithm keeps its spelling, and its end, so that it can be recognised.
func tidyBetween(first, second way) func(cube.Moves) cube.Moves {
	switch algorithms := len(second.algorithms()); {
	case first.algorithms() != nil || algorithms > 1:
		return nil
	case algorithms == 1:
		return algebra.Join
	}
	return algebra.Simplify
}

// cancelInto adds a step. Turns at the end of its stage so far that merge with its own become part of it.
func cancelInto(steps []Step, next Step, tidy func(cube.Moves) cube.Moves) []Step {
	for tidy != nil && len(steps) > 0 && steps[len(steps)-1].Stage == next.Stage {
		last := &steps[len(steps)-1]
		both := tidy(slices.Concat(last.Moves, next.Moves))
		kept := 0
		for kept < min(len(both), len(last.Moves)) && both[kept] == last.Moves[kept] {
			kept++
		}
		last.Moves = both[:kept:kept]
		next.Moves = both[kept:]
		if kept > 0 {
			break
		}
		next.Placing |= last.Placing
		steps = steps[:len(steps)-1]
	}
	if len(next.Moves) == 0 {
		return steps
	}
	return append(steps, next)
}

func (w Wording) sentence(goal text.Message, algorithms []text.Message) text.Message {
	if len(algorithms) > 0 && w.ByAlgorithm != "" {
		return text.New(w.ByAlgorithm, goal, text.Join("%v, then %v", algorithms...))
	}
	return text.New(w.Plain, goal)
}
