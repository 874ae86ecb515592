package twophase

import (
	"context"
	"encoding/binary"

	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// hints says which moves may lead nearer from the cosets just beyond the reach of [slopes]. They
// are too many to keep apart, so those with the same hash share an entry, which has the moves of
// them all. It still spares four look-ups in five.
type hints []byte

const (
	hintBytes    = 2
	hintBits     = 8 * hintBytes // the last two moves share the bits of the first two
	hintSlotBits = 23
	hintsBytes   = hintBytes << hintSlotBits
)

func (h hints) entry(index uint32) []byte { return h[hintBytes*hash(index, hintSlotBits):] }

func (h hints) of(index uint32) domino.MoveSet {
	moves := domino.MoveSet(binary.LittleEndian.Uint16(h.entry(index)))
	return moves | moves<<hintBits
}

// fill adds the cosets at a distance.
func (h hints) fill(ctx context.Context, distances table.Nibbles, distance int) {
	own := distances.Within(distance)
	for index := range uint32(2 * len(distances.Data)) {
		if distances.At(index) != own {
			continue
		}
		moves := binary.LittleEndian.Uint16(h.entry(index))
		for m, nearness := range around(distances, index) {
			moves |= uint16((own-nearness)>>7) << (m % hintBits) // the sign, which needs no branch
		}
		binary.LittleEndian.PutUint16(h.entry(index), moves)
		if index%pollCosets == 0 && ctx.Err() != nil {
			return
		}
	}
}

// pollCosets makes a few milliseconds between looks at the context.
const pollCosets = 1 << 12
