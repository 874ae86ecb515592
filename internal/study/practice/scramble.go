package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/study/sequence"
)

const (
	// A scramble gives the answer away if it is as short as this, or undoes so many of its moves in a row.
	telltaleLength = 13
	telltaleRun    = 4
)

// Scramble returns face turns that lead to a cube, and tell nothing of the answer to it. The solver tends to
// find the case's own algorithm, so ever more random turns are put at each end until it does not.
func Scramble(
	ctx context.Context, rng *rand.Rand, solver sequence.Solver, s cube.State, answer cube.Moves,
) (cube.Moves, error) {
	for detour := 0; ; detour++ {
		opening := randomTurns(rng, detour)
		closing := randomTurns(rng, detour)
		rest := algebra.Effect(opening.Inverse()...).Then(s).Apply(closing.Inverse()...)
		middle, err := solver.LeadingTo(ctx, rest)
		if err != nil {
			return nil, err
		}
		scramble := algebra.Simplify(slices.Concat(opening, middle, closing))
		if len(scramble) > telltaleLength && !sharesARun(scramble.Inverse(), answer) {
			return scramble, nil
		}
	}
}

func randomTurns(rng *rand.Rand, n int) (moves cube.Moves) {
	for len(moves) < n {
		moves = algebra.Simplify(append(moves, cube.Face(rng.IntN(len(algebra.Faces))).Turn(1+rng.IntN(3))))
	}
	return moves
}

func sharesARun(a, b cube.Moves) bool {
	for end := telltaleRun; end <= len(b); end++ {
		if strings.Contains(" "+a.String()+" ", " "+b[end-telltaleRun:end].String()+" ") {
			return true
		}
	}
	return false
}
