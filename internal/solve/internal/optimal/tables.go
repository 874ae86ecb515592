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
	entryBytes    = 2
	// entryBitMask tells the compiler that the number of a bit is within an entry, which spares it a check.
	entryBitMask = 8*entryBytes - 1
)

type largeTable struct {
	data  []byte
	reach int
}

func (t *largeTable) depth() int { return t.reach }

func (t *largeTable) gather(indices []uint32, entries []uint16) {
	data := t.data
	entries = entries[:len(indices)]
	for i, index := range indices {
		entries[i] = binary.LittleEndian.Uint16(data[entryBytes*uint(index):])
	}
}

// A smallTable is a table of distances to H alone.
type smallTable struct{ table.Nibbles }

func (t smallTable) depth() int { return t.Depth }

func (t smallTable) gather(indices []uint32, entries []uint16) {
	data := t.Data
	entries = entries[:len(indices)]
	for i, index := range indices {
		entries[i] = uint16(data[index/2])
	}
	// Shifting the entry's half of the byte up to its place drops the other half.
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
			bitOf[order] = next
			bitOf[twin] = next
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

const largeBytes = entryBytes * domino.CosetRows * domino.CosetWidth

func (t *largeTable) row(i int) []byte {
	return t.data[entryBytes*i*domino.CosetWidth:][:entryBytes*domino.CosetWidth]
}

func (t *largeTable) fill(ctx context.Context, moves domino.MoveSet, report func(float64)) error {
	const solvedOrder = 1
	binary.LittleEndian.PutUint16(t.data, table.Nearest<<nearnessShift|solvedOrder)
	return domino.Get().Cosets(moves).Spread(ctx, t.reach, t.relax, report)
}

// ordersBack returns, for the bit of each order in a link's row, that of the order in this row that leads to it.
func ordersBack(row int, link *table.Link) (back [entryBitMask + 1]uint16) {
	c, bitOf := domino.Get(), orderBits()
	first := c.SliceOf(row)
	for quad := first; quad < first+domino.NumOrders; quad++ {
		back[bitOf[c.QuadMove[quad][link.Move]][link.Symmetry]] = 1 << bitOf[quad][0]
	}
	return back
}

// relax is a [table.Relax] that also carries the orders along.
func (t *largeTable) relax(row int, link *table.Link, columns []uint16, nearness uint8, found []uint16) []uint16 {
	back := ordersBack(row, link)
	here := t.row(row)
	there := t.row(link.Row)
	level := uint16(nearness) << nearnessShift
	for _, from := range columns {
		column := link.Unmove[link.Unreflect[from]]
		entry := binary.LittleEndian.Uint16(here[entryBytes*column:])
		if entry == 0 {
			entry = level
			found = append(found, column)
		} else if entry&^everyOrder != level {
			continue
		}
		orders := binary.LittleEndian.Uint16(there[entryBytes*from:]) & everyOrder
		for ; orders != 0; orders &= orders - 1 {
			entry |= back[bits.TrailingZeros16(orders)&entryBitMask]
		}
		binary.LittleEndian.PutUint16(here[entryBytes*column:], entry)
	}
	return found
}
