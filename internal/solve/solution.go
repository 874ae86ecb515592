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
}

// A Step is a few moves with one purpose, such as to place one piece. Its
// stickers are named by their homes as in the position given to [Solve].
type Step struct {
	Stage   int // an index into Solution.Stages
	Moves   cube.Moves
	Text    text.Message // a sentence for the user
	Placing algebra.Set  // the stickers being placed
	Matter  algebra.Set  // all that matter so far, the centres and Placing included
}

func newSolution(method *Method, stages []algebra.Stage, proven bool) Solution {
	var moves cube.Moves
	for _, stage := range stages {
		moves = append(moves, stage.Moves...)
	}
	return Solution{Method: method, Moves: moves, Stages: stages, Optimal: proven || len(moves) == 0}
}

// Headed returns the stages under the headings that they have on the timeline.
func (s Solution) Headed() []algebra.Stage {
	heading := numberedHeading
	if s.Method != nil && s.Method.heading != nil {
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
