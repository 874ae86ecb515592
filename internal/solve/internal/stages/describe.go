package stages

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// describe cuts a route from s into stages and steps.
func (e *Engine) describe(s cube.State, r route) (stages []algebra.Stage, steps []Step) {
	for _, stage := range e.method.Stages {
		stages = append(stages, algebra.Stage{Name: stage.Name})
	}
	var matter, fixed algebra.Set
	for _, face := range algebra.Faces {
		matter |= algebra.SetOf(algebra.CentreOf(face))
	}
	for _, l := range r.legs {
		matter |= l.target.matter
		stage := &stages[l.stage]
		for _, part := range e.cut(l.way) {
			moves := part.moves()
			if names := part.algorithms(); len(names) > 0 && e.method.Stages[l.stage].ByCase {
				stage.Name = names[0]
			}
			stage.Moves = append(stage.Moves, moves...)
			steps = append(steps, Step{
				Stage:   l.stage,
				Moves:   moves,
				Text:    e.sentence(l.wording, part, s),
				Placing: l.target.matter &^ fixed,
				Matter:  matter,
			})
			s = s.Apply(moves...)
		}
		fixed |= l.target.fixed
	}
	return stages, steps
}

// cut returns the steps of a way; none if it is empty.
func (e *Engine) cut(w way) (parts []way) {
	start := 0
	for i, a := range w.actions {
		if i == len(w.actions)-1 || e.method.Narrated && a.isAlgorithm() {
			parts = append(parts, way{w.target, w.actions[start : i+1]})
			start = i + 1
		}
	}
	return parts
}

// sentence says what a step does to a position.
func (e *Engine) sentence(wording Wording, step way, before cube.State) text.Message {
	goal := step.target.Name
	algorithms := step.algorithms()
	switch {
	case e.method.Narrated && wording.Narrated != "":
		after := before.Apply(step.moves()...)
		return text.New(wording.Narrated, goal, journeys(step.target, before, after), means(step))
	case len(algorithms) > 0 && wording.ByAlgorithm != "":
		return text.New(wording.ByAlgorithm, goal, text.Join("%v, then %v", algorithms...))
	}
	return text.New(wording.Plain, goal)
}

// means names the turns or the algorithm of a narrated step, in which only the last action can be one.
func means(step way) text.Message {
	last := len(step.actions) - 1
	switch {
	case !step.actions[last].isAlgorithm():
		return text.Verbatim(step.moves().String())
	case last == 0:
		return step.actions[last].name
	}
	turns := way{actions: step.actions[:last]}
	return text.New("%s and then %v", turns.moves().String(), step.actions[last].name)
}
