package solve

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Solution is a way to solve one position.
type Solution struct {
	Method *Method    // the method that found it
	Moves  cube.Moves // all the moves; none for a solved cube
	// Stages are Moves cut into the method's named parts. A stage that had
	// nothing to do is listed with no moves.
	Stages []algebra.Stage
	// Steps are Moves cut more finely, each part with its reason. They are nil
	// for the methods that search rather than follow a person's way.
	Steps []Step
	// Optimal is true only if it is proven that no solution is shorter, in the
	// metric asked of a method with Quarters and otherwise in HTM.
	Optimal bool
	// AtLeast is a length that no solution is shorter than, as far as the method knows.
	AtLeast int
	// Others are the further answers that Options.Count asks for, shortest first.
	Others []Solution
	// Restricted is true if Options.Only or Moves took the place of the method's own stages.
	Restricted bool
	Further    bool // it is one of another's Others
}

// A Step is a few moves with one purpose, such as to place one piece. Its
// stickers are named by their homes as in the position given to [Solve].
type Step struct {
	Stage   int // an index into Solution.Stages
	Moves   cube.Moves
	Text    text.Message // a sentence for the user
	Placing algebra.Set  // the stickers being placed
	Matter  algebra.Set  // all that matter so far, the centres and Placing included
	Rule    string       // the identifier of the beginner's rule that it follows, if it follows one
}

func newSolution(method *Method, stages []algebra.Stage, proven bool) Solution {
	moves := algebra.MovesOf(stages)
	return Solution{Method: method, Moves: moves, Stages: stages, Optimal: proven || len(moves) == 0}
}

// A stager cuts a solution into its stages.
type stager func(cube.Moves) []algebra.Stage

func oneStage(moves cube.Moves) []algebra.Stage {
	return []algebra.Stage{{Name: text.New("stage::Solve"), Moves: moves}}
}

// solutionOf returns the first of some answers, with the others. None is shorter than atLeast, but for those given.
func (o Options) solutionOf(answers []cube.Moves, atLeast int, stagesOf stager) Solution {
	atLeast = min(atLeast, o.Metric.Length(answers[0]))
	all := make([]Solution, len(answers))
	for i, moves := range answers {
		all[i] = newSolution(o.Method, stagesOf(moves), o.Metric.Length(moves) == atLeast)
		all[i].Further = i > 0
		all[i].AtLeast = atLeast
		all[i].Restricted = o.restricted()
	}
	if len(all) > 1 {
		all[0].Others = all[1:]
	}
	return all[0]
}

// All returns the solution and its others.
func (s Solution) All() []Solution { return append([]Solution{s}, s.Others...) }

// Descent returns the groups that the stages go through, or nil.
func (s Solution) Descent() *Descent {
	if s.Restricted {
		return nil
	}
	return s.Method.Descent
}

// Headed returns the stages under the headings that they have on the timeline.
func (s Solution) Headed() []algebra.Stage {
	heading := numberedHeading
	if s.Restricted {
		heading = provenHeading
	} else if s.Method != nil && s.Method.heading != nil {
		heading = s.Method.heading
	}
	headed := slices.Clone(s.Stages)
	for i := range headed {
		headed[i].Name = heading(s, i)
	}
	return headed
}

func numberedHeading(s Solution, stage int) text.Message {
	return text.New("%d  %v", stage+1, s.Stages[stage].Name)
}

func provenHeading(s Solution, _ int) text.Message {
	switch {
	case s.Optimal:
		return text.New("Optimal: no solution is shorter")
	case s.Further:
		return text.New("Another way")
	}
	return text.New("The best found, not proven shortest")
}

// renameStickers gives the steps' stickers, which are those of a relative position, the names that they have
// in another.
func (s Solution) renameStickers(relative, position cube.State) {
	for i := range s.Steps {
		step := &s.Steps[i]
		step.Placing = rename(step.Placing, relative, position)
		step.Matter = rename(step.Matter, relative, position)
	}
}
