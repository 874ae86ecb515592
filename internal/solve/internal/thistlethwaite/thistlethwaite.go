// Package thistlethwaite solves a cube by descending a chain of subgroups:
//
//	G0 = ⟨U, D, L, R, F, B⟩
//	G1 = ⟨U, D, L, R, F2, B2⟩      no edge is flipped
//	G2 = ⟨U, D, L2, R2, F2, B2⟩    no corner is twisted; the E slice holds its own edges
//	G3 = ⟨U2, D2, L2, R2, F2, B2⟩  half turns can finish
//	G4 = {1}
//
// A stage takes the position into the next group with the moves of the group it
// is in, which cannot undo the stages before. How far it has to go depends only
// on the position's coset, and a stage has at most 1,082,565 of those, so a table
// holds the exact distance of each. Any move that lowers the distance begins a
// shortest stage: there is nothing to search for, only a slope to walk down.
//
// There are usually many ways down, and they leave the next stage more or less
// to do. So a beam of the most promising routes is carried from stage to stage,
// ranked by moves made plus the exact length of the stage to come. Its effort is
// counted in steps, not in time, so the same position always gets the same answer.
//
// The chain of 1981 is this one seen from another side, and uses the same tables.
// Kloosterman's shares the first two stages; see kloosterman.go.
package thistlethwaite

import (
	"context"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/text"
)

var sharedStages = table.Lazy(buildStages)

// Solve returns the four stages, each as short as it can be, that solve a
// reachable position whose centres are at home. It fails only if ctx ends.
func Solve(ctx context.Context, s cube.State, c chain.Chain) ([]algebra.Stage, error) {
	stages, err := sharedStages(ctx)
	if err != nil {
		return nil, err
	}
	if c == chain.Kloosterman {
		return solveByLayers(ctx, s, stages)
	}
	routes, err := shortestRoutes(ctx, stages, c.ToModern(s).Pieces(), 1)
	if err != nil {
		return nil, err
	}
	return routes[0].spell(stages, c), nil
}

func (r *route) spell(stages []*stageTables, c chain.Chain) []algebra.Stage {
	spelt := make([]algebra.Stage, len(stages))
	for i, st := range stages {
		spelt[i].Name = text.New(st.name)
		if c == chain.Original && st.originalName != "" {
			spelt[i].Name = text.New(st.originalName)
		}
		for _, m := range r.leg(i) {
			spelt[i].Moves = append(spelt[i].Moves, c.FromModern(st.moves[m]))
		}
	}
	foldSeams(spelt)
	return spelt
}
