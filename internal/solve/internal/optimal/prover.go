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
	Large  *table.Holder[large]
	// Quick is the greatest length that takes only a moment without the large table.
	Quick int

	seen   *successors
	stride int // between lengths that a solution can have
	small  func(context.Context) (bounds, error)
}

func holder(name string, moves domino.MoveSet, depth int) *table.Holder[large] {
	wrap := func(data []byte) *large { return &large{data, depth} }
	return &table.Holder[large]{Wrap: wrap, File: table.File{Name: name, Size: largeBytes,
		Build: func(ctx context.Context, data []byte, report func(float64)) error {
			return wrap(data).fill(ctx, moves, report)
		}}}
}

// HalfTurns counts any turn of a face as one move.
var HalfTurns = &Prover{
	Metric: algebra.HTM,
	Large:  holder("optimal-htm-1", domino.AllMoves, 10), Quick: 14,
	seen: newSuccessors(domino.AllMoves), stride: 1,
	small: func(ctx context.Context) (bounds, error) {
		t, err := twophase.Best(ctx)
		if err != nil {
			return nil, err
		}
		return small{t.Phase1}, nil
	},
}

// QuarterTurns counts a half turn as two moves. Each changes the parity of the
// corners, so only every other length need be tried.
var QuarterTurns = &Prover{
	Metric: algebra.QTM,
	Large:  holder("optimal-qtm-1", domino.QuarterTurns, 12), Quick: 16,
	seen: newSuccessors(domino.QuarterTurns), stride: 2,
	small: table.Lazy(func() bounds {
		t := table.Nibbles{Data: table.Allocate(twophase.CosetBytes), Depth: 9}
		_ = t.Fill(context.Background(), domino.Get().Cosets(domino.QuarterTurns), nil) // only a context can fail it
		return small{t}
	}),
}

// successors lists the moves worth making, as an axis sees them, for each set of
// banned axes and each last move.
type successors [domino.NumAxes][allBanned + 1][32][]uint8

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
			var own int // the bit of the axis that sees m as a turn of U or D
			for axis := range domino.NumAxes {
				if domino.Seen[axis][m]%9 < 3 {
					own = 1 << axis
				}
			}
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
