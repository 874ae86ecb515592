package cli

import (
	"context"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
	"ringcube/internal/study/sequence"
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
	options.First, _ = solve.FirstFaces(c.firstName, r.Colours) // without the flag, there are none
	if c.target != nil {
		options.To = sequence.InColours(*c.target, r.Colours)
	} else if len(r.Moves) > 0 && a.state.Solved() && (r.HasStart || r.Stages != nil) {
		a.notes = append(a.notes, text.Say("the moves end with the cube solved; give only the scramble to solve that"))
	}
	if options.Method.Proves || options.Only != "" && !c.inBatch {
		report, finish := c.watchSolver(!options.Method.Proves && options.Time == 0)
		defer finish()
		options.Progress = report
	}
	start := time.Now()
	a.solution, a.err = solve.Solve(ctx, a.state, options)
	a.took = time.Since(start)
	if a.err == nil {
		a.notes = append(a.notes, goalNotes(a.solution, options)...)
	}
	return a
}

// errorMark begins the line for a position with no answer. Scripts look for it, so it is the same in every language.
const errorMark = "error:"

// print writes a line for each solution, or for the fault.
func (c *solveCommand) print(a answer) (err error) {
	switch {
	case c.asJSON && a.err != nil:
		return c.printJSON(failureJSON{a.err.Error()})
	case a.err != nil:
		return c.println(errorMark, a.err)
	}
	for _, solution := range a.solution.All() {
		if c.asJSON {
			err = c.printJSON(newSolutionJSON(a, solution))
		} else {
			err = c.println(solution.Moves)
		}
		if err != nil {
			return err
		}
	}
	return nil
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

func newSolutionJSON(a answer, s solve.Solution) solutionJSON {
	stages := []stageJSON{}
	for _, stage := range s.Stages {
		stages = append(stages, stageJSON{stage.Name.String(), stage.Moves.String()})
	}
	return solutionJSON{
		Facelets: a.state.String(),
		Method:   s.Method.Name,
		Moves:    s.Moves.String(),
		Length:   algebra.STM.Length(s.Moves),
		Optimal:  s.Optimal,
		Stages:   stages,
		Seconds:  a.took.Seconds(),
	}
}
