package table

import (
	"context"
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	nibbleBits = 4
	nibbleMask = 1<<nibbleBits - 1
)

// Nibbles is a table of nearness over a Graph, two entries to a byte.
type Nibbles struct {
	Data  []byte
	Depth int // all farther entries are 0
}

// Fill computes the table into Data, which must be zero.
func (t Nibbles) Fill(ctx context.Context, g *Graph, report func(float64)) error {
	t.Data[0] = Nearest
	relax := func(row int, link *Link, columns []uint16, nearness uint8, found []uint16) []uint16 {
		entries := t.Data[row*g.Width/2:][:g.Width/2]
		unreflect := link.Unreflect
		unmove := link.Unmove
		n := len(found)
		found = slices.Grow(found, len(columns))[:n+len(columns)]
		for _, c := range columns {
			// Whether an entry is new cannot be predicted, so there is no branch on it.
			column := unmove[unreflect[c]]
			shift := column & 1 * nibbleBits
			old := entries[column/2] >> shift & nibbleMask
			isNew := (old - 1) >> 7 // only 0 wraps round to set the top bit
			entries[column/2] |= isNew * nearness << shift
			found[n] = column
			n += int(isNew)
		}
		return found[:n]
	}
	return g.Spread(ctx, t.Depth, relax, report)
}

// At returns the nearness of an entry.
func (t Nibbles) At(index uint32) uint8 {
	return t.Data[index/2] >> (index & 1 * nibbleBits) & nibbleMask
}

// Gather reads many entries. Since no read depends on another, the processor
// has a dozen under way at once, and each costs a fraction of a trip to memory.
func (t Nibbles) Gather(indices []uint32, nearness []uint8) {
	data := t.Data
	nearness = nearness[:len(indices)]
	for i, index := range indices {
		nearness[i] = data[index/2]
	}
	for i, index := range indices {
		nearness[i] = nearness[i] >> (index & 1 * nibbleBits) & nibbleMask
	}
}

// Within returns the least nearness of an entry that may be within some moves of solved.
func (t Nibbles) Within(moves int) uint8 {
	if moves > t.Depth {
		return 0
	}
	return uint8(Nearest - moves)
}

// Distance returns a lower bound on the distance of an entry with the nearness.
func (t Nibbles) Distance(nearness uint8) int { return min(Nearest-int(nearness), t.Depth+1) }

// Sift lists the places of the values from least to least+span. It does not
// branch on them, since which will pass cannot be predicted.
func Sift[T uint8 | uint16](values []T, least, span T, places []uint16) []uint16 {
	n := 0
	for i, v := range values {
		places[n] = uint16(i)
		if v-least <= span {
			n++
		}
	}
	return places[:n]
}

// Layers lists the indices at each distance up to one of at most 7.
func (t Nibbles) Layers(farthest int) [][]uint32 {
	const (
		wordBytes = 4          // it divides the size of every table
		highBits  = 0x88888888 // one is set in each entry within 7
	)
	layers := make([][]uint32, farthest+1)
	for at := 0; at+wordBytes <= len(t.Data); at += wordBytes {
		for near := binary.LittleEndian.Uint32(t.Data[at:]) & highBits; near != 0; near &= near - 1 {
			index := uint32(2*at + bits.TrailingZeros32(near)/nibbleBits)
			if distance := Nearest - int(t.At(index)); distance <= farthest {
				layers[distance] = append(layers[distance], index)
			}
		}
	}
	return layers
}
