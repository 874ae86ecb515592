// Package solve finds moves that solve a cube, by any of its [Methods].
//
// [Solve] refuses an impossible cube before any search. It then renames the
// stickers so that the goal has them all at home, which lets every method ignore how
// the cube is held and what it is to become, runs the method, and replays the answer on the cube as it
// was given. No answer is returned that has not been seen to work.
//
// A method is one file here and one line in method.go; for only some pieces or turns,
// goal.go stands in for those that search. A method computes its tables
// the first time it is used and keeps them in memory; see [Prepare] for the large
// ones. Everything here may be called from several goroutines at once.
package solve

import (
	"cmp"
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Solve returns moves after which each face shows one colour, or that reach the options' goal. The
// cube may be held any way round. Unless Options.Time is set, the same position and options give the same solution.
//
// It fails with the error of [cube.State.Check] for an impossible cube or of [Options.Check], with
// [ErrNoSolution] or [ErrOutOfReach], and with ctx.Err() within 100 ms of the end of ctx.
func Solve(ctx context.Context, s cube.State, options Options) (Solution, error) {
	if err := cmp.Or(s.Check(), options.Check()); err != nil {
		return Solution{}, err
	}
	if err := options.To.Check(); err != nil {
		return Solution{}, text.Errorf("the position to reach: %w", err)
	}
	options.Method = options.method()
	run := options.Method.run
	if options.restricted() {
		run = solveToGoal
	}
	relative := Relative(s, options.To)
	if options.Method.ByHand && len(options.First) > 0 && !relative.Solved() {
		var sides []cube.Face
		for _, home := range options.First {
			sides = append(sides, s.Where(algebra.CentreOf(home)).Face())
		}
		run = run.fromBestOf(sides)
	}
	solution, err := run(ctx, relative, options)
	if err != nil {
		return Solution{}, err
	}
	goal, _ := options.Goal() // Check has seen it work
	for _, answer := range solution.All() {
		if !goal.MetBy(relative.Apply(answer.Moves...).Recentred()) {
			name := options.Method.Name
			return Solution{}, text.Errorf("a bug in the method %s: %q does not solve %v", name, answer.Moves, s)
		}
	}
	solution.renameStickers(relative, s)
	return solution, nil
}

// Scramble returns face turns that take a solved cube to [cube.Random](rng). It fails only if ctx ends.
func Scramble(ctx context.Context, rng *rand.Rand) (cube.Moves, error) {
	// What solves the inverse of a position is that position.
	solution, err := Solve(ctx, cube.Random(rng).Inverse(), Options{})
	return solution.Moves, err
}
