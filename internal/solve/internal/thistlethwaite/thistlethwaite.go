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
func Solve(ctx context.Context, s cube.State, chain chain.Chain) ([]algebra.Stage, error) {
	stages, err := sharedStages(ctx)
	if err != nil {
		return nil, err
	}
	best, err := shortestRoute(ctx, stages, chain.ToModern(s).Pieces())
	if err != nil {
		return nil, err
	}
	solution := make([]algebra.Stage, len(stages))
	for i, st := range stages {
		solution[i].Name = text.New(st.names[chain])
		for _, m := range best.leg(i) {
			solution[i].Moves = append(solution[i].Moves, chain.FromModern(st.moves[m]))
		}
	}
	foldSeams(solution)
	return solution, nil
}
