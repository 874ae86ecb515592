// Package sequence reads a text where moves are wanted. Cycles will do too, since some moves make them.
package sequence

import (
	"context"
	"errors"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/notation"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// A Solver is [solve.Solve], wherever that runs.
type Solver func(context.Context, cube.State, solve.Options) (solve.Solution, error)

// LeadingTo returns moves that take the solved cube to a position, held as that is.
func (solver Solver) LeadingTo(ctx context.Context, s cube.State) (cube.Moves, error) {
	solution, err := solver(ctx, s, solve.Options{})
	if err != nil {
		return nil, err
	}
	grip := algebra.GripOf(s.Apply(solution.Moves...))
	return append(append(cube.Moves{}, grip.Moves...), solution.Moves.Inverse()...), nil
}

// IsCycles reports whether a text is cycles, which only a search can turn into moves.
func IsCycles(source string) bool {
	_, found, _ := notation.ScanCycles(source)
	return found
}

// Read is [cube.Read] for a text that cannot be stickers. A link keeps its start.
func (solver Solver) Read(ctx context.Context, source string) (cube.Reading, error) {
	r, err := cube.Read(source)
	if !IsCycles(source) {
		if errors.As(err, new(*cube.ImpossibleError)) || err == nil && r.Moves == nil {
			return cube.Reading{}, ErrStickers
		}
		return r, err
	}
	if err != nil {
		return r, err
	}
	r.Moves, err = solver.LeadingTo(ctx, r.Start)
	r.Start, r.HasStart = cube.State{}, false
	r.Notes = append(r.Notes, text.Say("the moves are one of the many ways to make these cycles"))
	return r, err
}

// ErrStickers refuses a position where moves are wanted.
var ErrStickers = text.Errorf("expected moves, but these are stickers")

// Moves is [cube.ParseMoves], but for cycles it finds moves that make them.
func (solver Solver) Moves(ctx context.Context, source string) (cube.Moves, error) {
	if !IsCycles(source) {
		return cube.ParseMoves(source)
	}
	r, err := solver.Read(ctx, source)
	return r.Moves, err
}
