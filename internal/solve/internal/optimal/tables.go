package optimal

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A bounds table says of a batch of cosets how near each may be to solved.
type bounds interface {
	// gather reads the entries at the indices, in the form of a large table's.
	gather(indices []uint32, entries []uint16)
	// depth is the distance beyond which the table knows nothing.
	depth() int
}

// An entry of a large table is the coset's nearness (× 4096) and a bit for each
// of twelve orders of the slice's edges: set if that order can be solved too in
// the fewest moves that reach H, and clear if it takes at least one more. That
// says nearly as much as twelve distances would, in a third of the room.
const (
	nearnessShift = 12
	everyOrder    = 1<<nearnessShift - 1
)

type large struct {
	data  []byte
	reach int
}

func (t *large) depth() int { return t.reach }

func (t *large) gather(indices []uint32, entries []uint16) {
	data, entries := t.data, entries[:len(indices)]
	for i, index := range indices {
		entries[i] = binary.LittleEndian.Uint16(data[2*uint(index):])
	}
}

// small is a table of distances to H alone.
type small struct{ table.Nibbles }

func (t small) depth() int { return t.Depth }

func (t small) gather(indices []uint32, entries []uint16) {
	data, entries := t.Data, entries[:len(indices)]
	for i, index := range indices {
		entries[i] = uint16(data[index/2])
	}
	for i, index := range indices {
		entries[i] = entries[i]>>(index&1*4)<<nearnessShift | everyOrder
	}
}

// orderBits gives the bit for each quad of the slice's edges under each symmetry.
// There are 24 orders; two share a bit if they differ by exchanging both pairs
// of opposite edges, the one pairing that every symmetry keeps.
var orderBits = sync.OnceValue(func() [][domino.NumSymmetries]uint8 {
	c := domino.Get()
	var bitOf [domino.NumOrders]uint8
	next := uint8(0)
	for order := range bitOf {
		if twin := domino.OppositeOrder(order); order < twin {
			bitOf[order], bitOf[twin] = next, next
			next++
		}
	}
	all := make([][domino.NumSymmetries]uint8, len(c.QuadSym))
	for quad := range all {
		for sym, image := range c.QuadSym[quad] {
			all[quad][sym] = bitOf[image%domino.NumOrders]
		}
	}
	return all
})

const largeBytes = 2 * domino.CosetRows * domino.CosetWidth

func (t *large) fill(ctx context.Context, moves domino.MoveSet, report func(float64)) error {
	c, bitOf, le := domino.Get(), orderBits(), binary.LittleEndian
	row := func(i int) []byte { return t.data[2*i*domino.CosetWidth:][:2*domino.CosetWidth] }
	le.PutUint16(t.data, table.Nearest<<nearnessShift|1)
	return c.Cosets(moves).Spread(ctx, t.reach, func(at int, link *table.Link, columns []uint16, nearness uint8, found []uint16) []uint16 {
		var back [16]uint16 // for each order over there, the one here that leads to it
		for quad, last := c.SliceOf(at), c.SliceOf(at)+domino.NumOrders; quad < last; quad++ {
			back[bitOf[c.QuadMove[quad][link.Move]][link.Symmetry]] = 1 << bitOf[quad][0]
		}
		here, there, level := row(at), row(link.Row), uint16(nearness)<<nearnessShift
		for _, from := range columns {
			column := link.Unmove[link.Unreflect[from]]
			entry := le.Uint16(here[2*column:])
			if entry == 0 {
				entry, found = level, append(found, column)
			} else if entry&^everyOrder != level {
				continue
			}
			for orders := le.Uint16(there[2*from:]) & everyOrder; orders != 0; orders &= orders - 1 {
				entry |= back[bits.TrailingZeros16(orders)&15]
			}
			le.PutUint16(here[2*column:], entry)
		}
		return found
	}, report)
}
