package solver

import (
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/solve"
)

// Scramble returns face turns that take a solved cube to [cube.Random](rng), so
// that every position is as likely as any other, which a run of random turns
// does not achieve. No two neighbouring moves merge into one. The position
// depends on rng alone; the moves that reach it may change with the default
// method. It fails only if ctx ends.
func Scramble(ctx context.Context, rng *rand.Rand) (cube.Moves, error) {
	return solve.Scramble(ctx, rng)
}
