package thistlethwaite

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/solve/internal/twophase"
	"ringcube/internal/text"
)

// Kloosterman's third stage puts every piece into its own layer, in at most 8 moves, and the
// fourth solves with the same moves, in at most 18. With the first two that makes 43. But each of
// the eight positions that need 18 can begin with any of R2, L2, F2 and B2, and a shortest third
// stage ends with one of those, so two moves cancel. The positions that need 17 then give 42.
const mostByLayers = 42

var layersPlan = plan{
	name:    "Sort the layers",
	corners: coord.TopCorners, // 70
	edges:   coord.TopEdges,   // 70
	width:   32,
	steps:   500,
}

var sharedLayers = table.Lazy(func() *stageTables { return layersPlan.build(2) })

// endings is how many third stages are tried for one that the fourth does not begin by undoing.
const endings = 8

func solveByLayers(ctx context.Context, s cube.State, shared []*stageTables) ([]algebra.Stage, error) {
	layers, err := sharedLayers(ctx)
	if err != nil {
		return nil, err
	}
	stages := []*stageTables{shared[0], shared[1], layers}
	routes, err := shortestRoutes(ctx, stages, s.Pieces(), endings)
	if err != nil {
		return nil, err
	}
	for _, r := range routes {
		solution, err := finishInH(ctx, s, r.spell(stages, chain.Kloosterman))
		if err != nil {
			return nil, err
		}
		if moves := algebra.MovesOf(solution); len(moves) <= mostByLayers &&
			len(algebra.Simplify(moves)) == len(moves) {
			return solution, nil
		}
	}
	return cancelAtSeam(ctx, s, routes[0].spell(stages, chain.Kloosterman))
}

// finishInH adds a shortest last stage.
func finishInH(ctx context.Context, s cube.State, stages []algebra.Stage) ([]algebra.Stage, error) {
	last, err := twophase.Within(ctx, s.Apply(algebra.MovesOf(stages)...))
	stages = append(stages, algebra.Stage{Name: text.New(lastStageName), Moves: last})
	foldSeams(stages)
	return stages, err
}

// cancelAtSeam leaves out the last move of the third stage, which then ends a move short of its group.
func cancelAtSeam(ctx context.Context, s cube.State, stages []algebra.Stage) ([]algebra.Stage, error) {
	third := &stages[len(stages)-1]
	third.Moves = slices.Clip(third.Moves[:max(len(third.Moves)-1, 0)])
	return finishInH(ctx, s, stages)
}
