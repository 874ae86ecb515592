package optimal

import (
	"context"
	"encoding/binary"
	"math/bits"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// A bounds table says of a batch of cosets how near each may be to solved.
type bounds interface {
	gather(indices []uint32, entries []entry)
	// least returns the least nearness of a position that may be within some moves of solved.
	least(moves int) int
}

// An entry is a coset's nearness (× 4096) and a bit for each of the twelve pairs
// of orders of the slice's edges: set if that order can be solved too in
// the fewest moves that reach H, and clear if it takes at least one more. That
// says nearly as much as twelve distances would, in a third of the room.
type entry uint16

const (
	nearnessShift = domino.NumPairs
	everyOrder    = 1<<nearnessShift - 1
	entryBytes    = 2
	// entryBitMask tells the compiler that the number of a bit is within an entry, which spares it a check.
	entryBitMask = 8*entryBytes - 1
	// anyNearness is less than that of any position.
	anyNearness = -1
)

// nearness takes the order into account.
func (s sighting) nearness() int {
	return int(s.entry>>nearnessShift) - int(^s.entry>>(s.Order.Pair()&entryBitMask)&1)
}

// pairsWith returns a bit for each pair of orders with which the coset has the least nearness.
func (e entry) pairsWith(least int) int {
	pairs := int(e) - least<<nearnessShift
	// All if that is too great and none if it is negative, with no branch.
	const signShift = bits.UintSize - 1
	return (pairs | (everyOrder-pairs)>>signShift) &^ (pairs >> signShift) & everyOrder
}

func leastNearness(moves, depth int) int {
	if moves > depth {
		return anyNearness
	}
	return table.Nearest - moves
}

type largeTable struct {
	data  []byte
	reach int
}

func (t *largeTable) least(moves int) int { return leastNearness(moves, t.reach) }

func (t *largeTable) gather(indices []uint32, entries []entry) {
	data := t.data
	entries = entries[:len(indices)]
	for i, index := range indices {
		entries[i] = entry(binary.LittleEndian.Uint16(data[entryBytes*uint(index):]))
	}
}

// A smallTable is a table of distances to H alone.
type smallTable struct{ table.Nibbles }

func (t smallTable) least(moves int) int { return leastNearness(moves, t.Depth) }

func (t smallTable) gather(indices []uint32, entries []entry) {
	data := t.Data
	entries = entries[:len(indices)]
	for i, index := range indices {
		entries[i] = entry(data[index/2])
	}
	// Shifting the entry's half of the byte up to its place drops the other half.
	for i, index := range indices {
		entries[i] = entries[i]>>(index&1*4)<<nearnessShift | everyOrder
	}
}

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
	c := domino.Get()
	for order := domino.Order(0); order < domino.NumOrders; order += 2 {
		next := c.Turn(domino.Cell{Row: uint16(row), Order: order}, uint8(link.Move))
		back[next.Order.Pair()] = 1 << order.Pair()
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
