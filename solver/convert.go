package solver

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
)

// inner returns the options as package solve takes them, and reports whether their method is known.
func (o Options) inner() (_ solve.Options, known bool) {
	method, known := solve.Named(string(o.Method))
	inner := solve.Options{
		Method:    method,
		To:        o.To,
		Only:      o.Only,
		Moves:     o.Moves,
		Count:     o.Count,
		MaxLength: o.MaxLength,
		Threads:   o.Threads,
		Time:      o.Time,
		Textbook:  o.Textbook,
		NoBuild:   o.NoBuild,
	}
	if o.Metric == QTM {
		inner.Metric = algebra.QTM
	}
	if o.Progress != nil {
		inner.Progress = func(p solve.Progress) { o.Progress(publicProgress(p)) }
	}
	return inner, known || o.Method == ""
}

func publicProgress(p solve.Progress) Progress {
	public := Progress{AtLeast: p.AtLeast, AtMost: p.AtMost, Building: p.Building, Done: p.Done}
	if p.Best.Method != nil {
		public.Best = publicSolution(p.Best)
	}
	if p.Unsaved != nil {
		public.Note = p.Unsaved.Error()
	}
	return public
}

// publicSolution returns all but the steps.
func publicSolution(s solve.Solution) Solution {
	stages := make([]cube.Stage, len(s.Stages))
	for i, stage := range s.Stages {
		stages[i] = cube.Stage{Name: stage.Name.String(), Moves: stage.Moves}
	}
	public := Solution{Method: Method(s.Method.Name), Moves: s.Moves, Stages: stages, Optimal: s.Optimal}
	for _, other := range s.Others {
		public.Others = append(public.Others, publicSolution(other))
	}
	return public
}

// publicSteps words the steps that solve a position. Their stickers are listed in
// the order of the places where they end, which is the same in every grip.
func publicSteps(steps []solve.Step, position cube.State) (public []Step) {
	if len(steps) == 0 {
		return nil
	}
	places := algebra.PermOf(position)
	recentred := position.Recentred()
	byEnd := func(a, b cube.Sticker) int { return int(recentred.At(places[a])) - int(recentred.At(places[b])) }
	list := func(set algebra.Set) []cube.Sticker {
		stickers := set.List()
		slices.SortFunc(stickers, byEnd)
		return stickers
	}
	for _, step := range steps {
		public = append(public, Step{
			Stage:   step.Stage,
			Moves:   step.Moves,
			Text:    step.Text.String(),
			Placing: list(step.Placing),
			Matter:  list(step.Matter),
		})
	}
	return public
}
