package optimal

import (
	"context"

	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/solve/internal/twophase"
)

// A Prover finds shortest solutions in one metric, and holds the tables for it.
type Prover struct {
	Metric algebra.Metric
	Large  *table.Holder[largeTable]
	// Quick is the greatest length that takes only a moment without the large table.
	Quick int

	after  [domino.MoveSlots]domino.MoveSet // the moves worth making after each
	stride int                              // between lengths that a solution can have
	growth float64                          // of the number of sequences, with each move
	small  func(context.Context) (bounds, error)
}

// largeHolder holds a large table that reaches to a depth.
func largeHolder(name string, moves domino.MoveSet, depth int) *table.Holder[largeTable] {
	wrap := func(data []byte) *largeTable { return &largeTable{data, depth} }
	build := func(ctx context.Context, data []byte, report func(float64)) error {
		return wrap(data).fill(ctx, moves, report)
	}
	return &table.Holder[largeTable]{File: table.File{Name: name, Size: largeBytes, Build: build}, Wrap: wrap}
}

// HalfTurns counts any turn of a face as one move.
var HalfTurns = &Prover{
	Metric: algebra.HTM,
	Large:  largeHolder("optimal-htm-1", domino.AllMoves, 10),
	Quick:  14,
	after:  movesAfter(domino.AllMoves),
	stride: 1,
	growth: 13.3,
	small: func(ctx context.Context) (bounds, error) {
		t, err := twophase.Best(ctx)
		if err != nil {
			return nil, err
		}
		return smallTable{t.Phase1}, nil
	},
}

// QuarterTurns counts a half turn as two moves. Each changes the parity of the
// corners, so only every other length need be tried.
var QuarterTurns = &Prover{
	Metric: algebra.QTM,
	Large:  largeHolder("optimal-qtm-1", domino.QuarterTurns, 12),
	Quick:  16,
	after:  movesAfter(domino.QuarterTurns),
	stride: 2,
	growth: 9.4,
	small: table.Lazy(func() bounds {
		t := table.Nibbles{Data: table.Allocate(twophase.CosetBytes), Depth: 9}
		cosets := domino.Get().Cosets(domino.QuarterTurns)
		_ = t.Fill(context.Background(), cosets, nil) // only a context can fail it
		return smallTable{t}
	}),
}

func movesAfter(moves domino.MoveSet) (after [domino.MoveSlots]domino.MoveSet) {
	for last := range after {
		after[last] = domino.After[last] & moves
	}
	for face := range uint8(len(algebra.Faces)) {
		const turnsOfAFace domino.MoveSet = 0b111
		clockwise := 3 * face
		after[faceJustTurned+face] = moves &^ (turnsOfAFace << clockwise)
		if moves == domino.QuarterTurns {
			// A clockwise turn may be made twice. The half turn then counts as the last
			// move, which keeps a third from following.
			after[clockwise] |= 1 << clockwise
			after[faceJustTurned+face] = moves
		}
	}
	return after
}

// sharedCorners says how near the corners alone are to solved, in HTM, which QTM is never below.
var sharedCorners = table.Lazy(func() table.Nibbles {
	t := table.Nibbles{Data: table.Allocate(domino.CornerRows * domino.CosetWidth / 2), Depth: cornersTell}
	_ = t.Fill(context.Background(), domino.Get().Corners(), nil) // only a context can fail it
	return t
})
