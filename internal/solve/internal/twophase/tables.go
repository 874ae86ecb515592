package twophase

import (
	"context"
	"math"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// Tables give lower bounds for the two phases.
//
// They come in two depths. The shallow ones take a third of a second to
// compute, and tell only that most positions are "far"; but a search spends its
// time among the near ones, so it is not much slower, and finds the same answers.
type Tables struct {
	Phase1 table.Nibbles // moves to reach H
	perms  table.Nibbles // moves within H to solve all but the order of the slice
	slopes slopes
	hints  hints // empty in the shallow tables
}

// CosetBytes is the size of a table over the cosets of H.
const CosetBytes = domino.CosetRows * domino.CosetWidth / 2

const (
	permBytes    = domino.CornerRows * domino.NumPerms / 2
	shallowBytes = CosetBytes + permBytes + slopesBytes
	deepBytes    = shallowBytes + hintsBytes
)

type depths struct{ cosets, perms, slopes int }

// Under 3% of cosets are deeper than 10, and phase 2 is seldom allowed over 12 moves.
var (
	shallow = shallowFor(runtime.GOOS)
	deep    = depths{cosets: 10, perms: 12, slopes: 7}
)

// shallowFor gives up a few milliseconds a search in a browser, which builds slowly and at every visit.
func shallowFor(system string) depths {
	if system == "js" {
		return depths{cosets: 7, perms: 7, slopes: 4}
	}
	return depths{cosets: 8, perms: 9, slopes: 5}
}

func (d depths) wrap(data []byte) *Tables {
	return &Tables{
		Phase1: table.Nibbles{Data: data[:CosetBytes], Depth: d.cosets},
		perms:  table.Nibbles{Data: data[CosetBytes:][:permBytes], Depth: d.perms},
		slopes: slopes{data[CosetBytes+permBytes : shallowBytes], d.slopes},
		hints:  data[shallowBytes:],
	}
}

func (d depths) build(ctx context.Context, data []byte, report func(float64)) error {
	t, c := d.wrap(data), domino.Get()
	half := func(start float64) func(float64) {
		return func(part float64) { report(start + part/2) }
	}
	if err := t.Phase1.Fill(ctx, c.Cosets(domino.AllMoves), half(0)); err != nil {
		return err
	}
	t.slopes.fill(t.Phase1)
	if len(t.hints) > 0 {
		t.hints.fill(ctx, t.Phase1, d.slopes+1)
	}
	return t.perms.Fill(ctx, c.Permutations(), half(0.5))
}

// Deep holds the deep tables, which are kept on disk.
var Deep = &table.Holder[Tables]{
	File: table.File{Name: "twophase-2", Size: deepBytes, Build: deep.build},
	Wrap: deep.wrap,
}

// interim holds the shallow tables until the deep ones make them garbage.
var (
	interim      atomic.Pointer[Tables]
	buildInterim = table.Lazy(func() error {
		data := table.Allocate(shallowBytes)
		err := shallow.build(context.Background(), data, func(float64) {})
		interim.Store(shallow.wrap(data))
		return err
	})
	sharedCornerSlice = table.Lazy(cornerSliceTable)
)

// Best returns the deep tables if they are at hand, and otherwise the shallow ones.
func Best(ctx context.Context) (*Tables, error) {
	if Deep.Held() == nil {
		go func() { _, _ = sharedCornerSlice(ctx) }() // while the disk is read; the search waits for it
	}
	for Deep.Cached(ctx) == nil {
		if _, err := buildInterim(ctx); err != nil {
			return nil, err
		}
		if t := interim.Load(); t != nil {
			return t, nil
		}
	}
	if interim.Load() != nil {
		interim.Store(nil)
	}
	return Deep.Held(), ctx.Err()
}

// cornerSlice is the moves within H that solve the corners and the slice: the
// part of phase 2 that perms leaves out.
type cornerSlice [domino.NumPerms][domino.NumOrders]uint8

func cornerSliceTable() *cornerSlice {
	const unknown = math.MaxUint8
	c, t := domino.Get(), new(cornerSlice)
	for corners := range t {
		for order := range t[corners] {
			t[corners][order] = unknown
		}
	}
	t[0][0] = 0
	for depth, found := uint8(0), true; found; depth++ {
		found = false
		for corners := range t {
			for order, d := range &t[corners] {
				for moves := domino.Inside; d == depth && moves != 0; moves &= moves - 1 {
					m := bits.TrailingZeros32(uint32(moves))
					next := &t[c.CornerMove[corners][m]][c.QuadMove[order][m]]
					*next = min(*next, depth+1)
					found = true
				}
			}
		}
	}
	return t
}

var searches = sync.Pool{New: func() any { return new(phaseSearch) }}
