package solve

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/thistlethwaite"
)

var modernThistlethwaite = &Method{
	Name:    "thistlethwaite",
	Title:   "Thistlethwaite",
	About:   "Four stages, each allowing fewer kinds of turn",
	Descent: &Descent{Chain: chain.Modern, Levels: everyLevel},
	run:     descend,
}

var originalThistlethwaite = &Method{
	Name:    "thistlethwaite-1981",
	Title:   "Thistlethwaite 1981",
	About:   "The same on his own axes: U and D go first",
	Descent: &Descent{Chain: chain.Original, Levels: everyLevel},
	run:     descend,
}

var kloosterman = &Method{
	Name:    "kloosterman",
	Title:   "Kloosterman",
	About:   "Its third stage sorts the layers: never over 42 moves",
	Descent: &Descent{Chain: chain.Kloosterman, Levels: everyLevel},
	run:     descend,
}

var everyLevel = []int{0, 1, 2, 3, chain.Solved}

func descend(ctx context.Context, s cube.State, o Options) (Solution, error) {
	stages, err := thistlethwaite.Solve(ctx, s, o.Method.Descent.Chain)
	return newSolution(o.Method, stages, false), err
}
