// Package solve finds moves that solve a cube, by any of its [Methods].
//
// [Solve] refuses an impossible cube before any search. It then renames the
// stickers so that the centres are at home, which lets every method ignore how
// the cube is held, runs the method, and replays the answer on the cube as it
// was given. No answer is returned that has not been seen to work.
//
// A method is one file here and one line in method.go. It computes its tables
// the first time it is used and keeps them in memory; see [Prepare] for the large
// ones. Everything here may be called from several goroutines at once.
package solve

import (
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// Solve returns moves after which each face shows one colour. The cube may be
// held any way round. Unless Options.Time is set, the same position and
// options give the same solution.
//
// It fails with the error of [cube.State.Check] for an impossible cube, with
// [ErrNoSolution], and with ctx.Err() within 100 ms of the end of ctx.
func Solve(ctx context.Context, s cube.State, options Options) (Solution, error) {
	if err := s.Check(); err != nil {
		return Solution{}, err
	}
	options.Method = options.method()
	solution, err := options.Method.run(ctx, s.Recentred(), options)
	if err != nil {
		return Solution{}, err
	}
	if !s.Apply(solution.Moves...).Solved() {
		name := options.Method.Name
		return Solution{}, text.Errorf("a bug in the method %s: %q does not solve %v", name, solution.Moves, s)
	}
	renameSteps(solution.Steps, s)
	return solution, nil
}

// renameSteps gives the steps' stickers back the names that they have in s,
// which a method sees only recentred.
func renameSteps(steps []Step, s cube.State) {
	if len(steps) == 0 {
		return
	}
	places := algebra.PermOf(s.Recentred())
	rename := func(stickers algebra.Set) (renamed algebra.Set) {
		for _, home := range stickers.List() {
			renamed |= algebra.SetOf(s.At(places[home]))
		}
		return renamed
	}
	for i := range steps {
		steps[i].Placing = rename(steps[i].Placing)
		steps[i].Matter = rename(steps[i].Matter)
	}
}

// Scramble returns face turns that take a solved cube to [cube.Random](rng). It fails only if ctx ends.
func Scramble(ctx context.Context, rng *rand.Rand) (cube.Moves, error) {
	// What solves the inverse of a position is that position.
	solution, err := Solve(ctx, cube.Random(rng).Inverse(), Options{})
	return solution.Moves, err
}
