package twophase

import (
	"encoding/binary"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// slopes says, of each coset near H, which moves lead nearer and which stay level. Most of a
// first phase is spent among those few cosets, where one look-up then does for eighteen.
//
// It is a hash table with open addressing, whose entries are slopes.
type slopes struct {
	data  []byte
	reach int // the greatest distance of a coset in it
}

// A slope is, from the high bits down, a coset's index plus 1, its level moves and its nearer ones.
type slope uint64

const (
	slopeBytes = 8
	indexShift = 2 * domino.NumMoves
	// slopeSlotBits leaves three slots in five empty at the reach of the deep tables.
	slopeSlotBits = 21
	slopesBytes   = slopeBytes << slopeSlotBits
)

func (s slope) nearer() domino.MoveSet { return domino.MoveSet(s) & domino.AllMoves }
func (s slope) level() domino.MoveSet  { return domino.MoveSet(s>>domino.NumMoves) & domino.AllMoves }
func (s slope) isOf(index uint32) bool { return uint32(s>>indexShift) == index+1 }

// hash spreads an index over so many bits.
func hash(index uint32, bits int) uint32 {
	const goldenRatio = 0x9e3779b1 // of 2³²
	return index * goldenRatio >> (32 - bits)
}

func slotOf(index uint32) uint32 { return hash(index, slopeSlotBits) }

func nextSlot(slot uint32) uint32 { return (slot + 1) % (1 << slopeSlotBits) }

func (t *slopes) at(slot uint32) slope {
	return slope(binary.LittleEndian.Uint64(t.data[slopeBytes*slot:]))
}

// find returns the slope of a coset within reach.
func (t *slopes) find(index uint32) slope {
	slot := slotOf(index)
	for !t.at(slot).isOf(index) {
		slot = nextSlot(slot)
	}
	return t.at(slot)
}

// fill adds the nearest cosets first, since they are asked for most, and so should have their own slots.
func (t *slopes) fill(distances table.Nibbles) {
	for distance, indices := range distances.Layers(t.reach) {
		own := distances.Within(distance)
		for _, index := range indices {
			s := slope(index+1) << indexShift
			for m, nearness := range around(distances, index) {
				if nearness > own {
					s |= 1 << m
				} else if nearness == own {
					s |= 1 << (domino.NumMoves + m)
				}
			}
			slot := slotOf(index)
			for t.at(slot) != 0 {
				slot = nextSlot(slot)
			}
			binary.LittleEndian.PutUint64(t.data[slopeBytes*slot:], uint64(s))
		}
	}
}

// around returns the nearness of a coset's neighbours, by framed move.
func around(distances table.Nibbles, index uint32) (nearness [domino.NumMoves]uint8) {
	var moves [domino.NumMoves]uint8
	var indices [domino.NumMoves]uint32
	domino.Get().Neighbours(domino.CellAt(index), domino.AllMoves, moves[:], indices[:])
	distances.Gather(indices[:], nearness[:])
	return nearness
}
