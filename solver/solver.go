// Package solver finds moves that solve a cube.
//
// [Solve] refuses an impossible cube before any search. It then renames the
// stickers so that the centres are at home, which lets every method ignore how
// the cube is held, runs the method, and replays the answer on the cube as it
// was given. No answer is returned that has not been seen to work.
//
// A method computes its tables the first time it is used and keeps them in
// memory; see [Prepare] for the large ones. Everything here may be called from
// several goroutines at once.
package solver

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// A Solution is a way to solve one position.
type Solution struct {
	Method Method     // the method that found it; never empty
	Moves  cube.Moves // all the moves; none for a solved cube
	// Stages are Moves cut into the method's named parts. A stage that had
	// nothing to do is listed with no moves.
	Stages []cube.Stage
	// Steps are Moves cut more finely, each part with its reason. They are nil
	// for the methods that search rather than follow a person's way.
	Steps []Step
	// Optimal is true only if it is proven that no solution is shorter, in the
	// metric asked of the method Optimal and otherwise in HTM.
	Optimal bool
	// Others are the further answers that Options.Count asks for, shortest first. No two
	// differ only in the order of turns that commute.
	Others []Solution
}

// A Step is a few moves with one purpose, such as to place one piece. Its
// stickers are named by their homes as in the position given to [Solve], so
// [cube.State.Where] finds them in any grip.
type Step struct {
	Stage   int // an index into Solution.Stages
	Moves   cube.Moves
	Text    string         // a sentence for the user
	Placing []cube.Sticker // the stickers being placed
	Matter  []cube.Sticker // all that matter so far, the centres and Placing included
}

// Solve returns moves after which each face shows one colour, or that reach the goal
// of the options. The cube may be held any way round.
// Unless Options.Time is set, the same position and
// options give the same solution.
//
// It fails with the error of [cube.State.Check] for an impossible cube, for an
// unknown method or metric or a goal that cannot be read, with [ErrNoSolution] or [ErrOutOfReach],
// and with ctx.Err() within 100 ms of the end of ctx.
func Solve(ctx context.Context, s cube.State, options Options) (Solution, error) {
	if err := s.Check(); err != nil {
		return Solution{}, err
	}
	inner, known := options.inner()
	if !known {
		return Solution{}, text.Errorf("unknown method %q; the methods are %v", options.Method, solve.Names())
	}
	if options.Metric != "" && options.Metric != HTM && options.Metric != QTM {
		return Solution{}, text.Errorf("unknown metric %q; the metrics are htm and qtm", options.Metric)
	}
	solution, err := solve.Solve(ctx, s, inner)
	if err != nil {
		return Solution{}, err
	}
	public := publicSolution(solution)
	public.Steps = publicSteps(solution.Steps, s)
	return public, nil
}
