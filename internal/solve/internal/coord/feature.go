package coord

import "ringcube/cube"

// A Feature is one aspect of a position. What a move does to it must depend on
// nothing but the feature itself.
type Feature struct {
	// Key packs the aspect into a number.
	Key func(*cube.Pieces) uint64
	// Modulo, if given, generates a group: positions that differ only in having
	// started from different members of it count as the same.
	Modulo cube.Moves
}

// The features that take no argument.
var (
	Nothing = Feature{Key: func(*cube.Pieces) uint64 { return 0 }}
	Flips   = Feature{Key: func(p *cube.Pieces) uint64 { return pack(p.Flips[:]) }}
	Twists  = Feature{Key: func(p *cube.Pieces) uint64 { return pack(p.Twists[:]) }}
	Corners = Feature{Key: func(p *cube.Pieces) uint64 { return pack(p.Corners[:]) }}
	Edges   = Feature{Key: func(p *cube.Pieces) uint64 { return pack(p.Edges[:]) }}
)

// Slice is the set of slots that hold the four edges of the slice across an
// axis, in whatever order.
func Slice(axis cube.Axis) Feature {
	// The edges of a slice are those that the faces on its two sides leave alone.
	sides := cube.State{}.Apply(cube.LayerTurn(axis, 1, 1, 1), cube.LayerTurn(axis, -1, -1, 1)).Pieces()
	var member [12]uint64
	for slot, edge := range sides.Edges {
		if int(edge) == slot {
			member[edge] = 1
		}
	}
	return Feature{Key: func(p *cube.Pieces) (slots uint64) {
		for _, edge := range &p.Edges {
			slots = slots<<1 | member[edge]
		}
		return slots
	}}
}

// pack puts digits below 16 side by side.
func pack(digits []uint8) (key uint64) {
	for _, d := range digits {
		key = key<<4 | uint64(d)
	}
	return key
}

// TopCorners and TopEdges are the sets of slots that hold the top layer's pieces, in whatever order.
var (
	TopCorners = Feature{Key: func(p *cube.Pieces) uint64 { return slotsOfFirstFour(p.Corners[:]) }}
	TopEdges   = Feature{Key: func(p *cube.Pieces) uint64 { return slotsOfFirstFour(p.Edges[:]) }}
)

func slotsOfFirstFour(pieces []uint8) (slots uint64) {
	for slot, piece := range pieces {
		if piece < 4 {
			slots |= 1 << slot
		}
	}
	return slots
}
