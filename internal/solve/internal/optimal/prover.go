package optimal

import (
	"context"

	"ringcube/cube"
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

	successors *successors
	stride     int     // between lengths that a solution can have
	growth     float64 // of the number of sequences, with each move
	small      func(context.Context) (bounds, error)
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
	Metric:     algebra.HTM,
	Large:      largeHolder("optimal-htm-1", domino.AllMoves, 10),
	Quick:      14,
	successors: newSuccessors(domino.AllMoves),
	stride:     1,
	growth:     13.3,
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
	Metric:     algebra.QTM,
	Large:      largeHolder("optimal-qtm-1", domino.QuarterTurns, 12),
	Quick:      16,
	successors: newSuccessors(domino.QuarterTurns),
	stride:     2,
	growth:     9.4,
	small: table.Lazy(func() bounds {
		t := table.Nibbles{Data: table.Allocate(twophase.CosetBytes), Depth: 9}
		cosets := domino.Get().Cosets(domino.QuarterTurns)
		_ = t.Fill(context.Background(), cosets, nil) // only a context can fail it
		return smallTable{t}
	}),
}

// successors lists the moves worth making, as an axis sees them, for each set of
// banned axes and each last move.
type successors [domino.NumAxes][allBanned + 1][domino.MoveSlots][]uint8

func newSuccessors(moves domino.MoveSet) *successors {
	following := moves.Following()
	if moves == domino.QuarterTurns {
		// A clockwise turn may be made twice. The half turn then counts as the last
		// move, which keeps a third from following.
		for m := uint8(0); m < domino.NumMoves; m += 3 {
			following[m] = append(following[m], m)
		}
	}
	var all successors
	for last, list := range following {
		for _, m := range list {
			own := ownAxisBit(m)
			for axis := range all {
				for banned := range all[axis] {
					if banned&own == 0 {
						all[axis][banned][last] = append(all[axis][banned][last], domino.Seen[axis][m])
					}
				}
			}
		}
	}
	return &all
}

// ownAxisBit returns the bit of the axis that sees a move as a turn of U or D.
func ownAxisBit(m uint8) int {
	for axis := range domino.NumAxes {
		if seen := domino.Moves[domino.Seen[axis][m]]; algebra.AxisOf(seen) == cube.Y {
			return 1 << axis
		}
	}
	panic("optimal: every face is U or D along some axis")
}
