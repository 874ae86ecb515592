package cli

import (
	"context"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// An answer is the outcome for one position.
type answer struct {
	state    cube.State
	notes    []string
	solution solve.Solution
	took     time.Duration
	err      error
}

// solvePosition solves what has been read, unless reading it failed.
func (c *solveCommand) solvePosition(ctx context.Context, r cube.Reading, err error, options solve.Options) answer {
	if err != nil {
		return answer{notes: r.Notes, err: err}
	}
	a := answer{state: r.State(), notes: r.Notes}
	if len(r.Moves) > 0 && a.state.Solved() && (r.HasStart || r.Stages != nil) {
		a.notes = append(a.notes, text.Say("the moves end with the cube solved; give only the scramble to solve that"))
	}
	if options.Method.Proves {
		report, finish := c.watchSolver()
		defer finish()
		options.Progress = report
	}
	start := time.Now()
	a.solution, a.err = solve.Solve(ctx, a.state, options)
	a.took = time.Since(start)
	return a
}

// errorMark begins the line for a position with no answer. Scripts look for it, so it is the same in every language.
const errorMark = "error:"

// print writes an answer as one line.
func (c *solveCommand) print(a answer) error {
	switch {
	case c.asJSON && a.err != nil:
		return c.printJSON(failureJSON{a.err.Error()})
	case c.asJSON:
		return c.printJSON(newSolutionJSON(a))
	case a.err != nil:
		return c.println(errorMark, a.err)
	}
	return c.println(a.solution.Moves)
}

// A solutionJSON has the keys that scripts depend on.
type solutionJSON struct {
	Facelets string      `json:"facelets"`
	Method   string      `json:"method"`
	Moves    string      `json:"moves"`
	Length   int         `json:"length"`
	Optimal  bool        `json:"optimal"`
	Stages   []stageJSON `json:"stages"`
	Seconds  float64     `json:"seconds"`
}

type stageJSON struct {
	Name  string `json:"name"`
	Moves string `json:"moves"`
}

func newSolutionJSON(a answer) solutionJSON {
	stages := []stageJSON{}
	for _, stage := range a.solution.Stages {
		stages = append(stages, stageJSON{stage.Name.String(), stage.Moves.String()})
	}
	return solutionJSON{
		Facelets: a.state.String(),
		Method:   a.solution.Method.Name,
		Moves:    a.solution.Moves.String(),
		Length:   algebra.STM.Length(a.solution.Moves),
		Optimal:  a.solution.Optimal,
		Stages:   stages,
		Seconds:  a.took.Seconds(),
	}
}
