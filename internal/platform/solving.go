package platform

import (
	"context"
	"sync"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// The types here are solve's as JSON can carry them. Each embeds the original, and shadows the fields that it cannot.

type solveOrder struct {
	solve.Options
	From, To document.Position
	Method   string
	Progress bool // is wanted
}

type sentSolution struct {
	solve.Solution
	Method string
	Moves  document.Moves
	Stages []sentStage
	Steps  []sentStep
	Others []sentSolution
}

type sentStage struct {
	Name  text.Message
	Moves document.Moves
}

type sentStep struct {
	solve.Step
	Moves document.Moves
}

type sentProgress struct {
	solve.Progress
	Best    sentSolution
	Unsaved struct{} // a worker has no disk, so that is no news
}

func orderOf(from cube.State, o solve.Options) solveOrder {
	return solveOrder{
		Options: o, From: document.Position{State: from}, To: document.Position{State: o.To},
		Method: nameOf(o.Method), Progress: o.Progress != nil,
	}
}

func (order solveOrder) options(tell func(sentProgress)) solve.Options {
	o := order.Options
	o.To = order.To.State
	o.Method, _ = solve.Named(order.Method)
	if order.Progress {
		o.Progress = func(p solve.Progress) { tell(sentProgress{Progress: p, Best: send(p.Best)}) }
	}
	return o
}

func nameOf(m *solve.Method) string {
	if m == nil {
		return ""
	}
	return m.Name
}

func send(s solve.Solution) sentSolution {
	sent := sentSolution{Solution: s, Method: nameOf(s.Method), Moves: document.Moves(s.Moves)}
	for _, stage := range s.Stages {
		sent.Stages = append(sent.Stages, sentStage{stage.Name, document.Moves(stage.Moves)})
	}
	for _, step := range s.Steps {
		sent.Steps = append(sent.Steps, sentStep{step, document.Moves(step.Moves)})
	}
	for _, other := range s.Others {
		sent.Others = append(sent.Others, send(other))
	}
	return sent
}

func (sent sentSolution) received() solve.Solution {
	s := sent.Solution
	s.Method, _ = solve.Named(sent.Method)
	s.Moves = cube.Moves(sent.Moves)
	for _, stage := range sent.Stages {
		s.Stages = append(s.Stages, algebra.Stage{Name: stage.Name, Moves: cube.Moves(stage.Moves)})
	}
	for _, step := range sent.Steps {
		step.Step.Moves = cube.Moves(step.Moves)
		s.Steps = append(s.Steps, step.Step)
	}
	for _, other := range sent.Others {
		s.Others = append(s.Others, other.received())
	}
	return s
}

// listener passes a worker's news to whoever asked for it.
func listener(o solve.Options) func(sentProgress) {
	return func(sent sentProgress) {
		sent.Progress.Best = sent.Best.received()
		o.Progress(sent.Progress)
	}
}

var solveTask = NewTask("solve",
	func(ctx context.Context, order solveOrder, tell func(sentProgress)) (sentSolution, error) {
		solution, err := solve.Solve(ctx, order.From.State, order.options(tell))
		return send(solution), err
	})

var prepareTask = NewTask("prepare",
	func(ctx context.Context, order solveOrder, tell func(sentProgress)) (bool, error) {
		return true, solve.Prepare(ctx, order.options(tell))
	})

// A remoteSolver solves on a worker, and remembers which large tables that holds.
type remoteSolver struct {
	worker Worker
	built  sync.Map
}

type tableKey struct {
	method *solve.Method
	metric algebra.Metric
}

func (r *remoteSolver) solve(ctx context.Context, from cube.State, o solve.Options) (solve.Solution, error) {
	o.NoBuild = true
	sent, err := solveTask.Run(ctx, r.worker, orderOf(from, o), listener(o))
	return sent.received(), err
}

func (r *remoteSolver) prepare(ctx context.Context, o solve.Options) error {
	_, err := prepareTask.Run(ctx, r.worker, orderOf(cube.State{}, o), listener(o))
	r.built.Store(tableKey{o.Method, o.Metric}, err == nil)
	return err
}

func (r *remoteSolver) prepared(o solve.Options) bool {
	built, _ := r.built.Load(tableKey{o.Method, o.Metric})
	return built == true
}
