package chain

import (
	"math/big"

	"ringcube/cube"
)

// Order returns the number of positions in the group of a level, on either chain.
func Order(level int) *big.Int {
	factorial := func(n int64) *big.Int { return new(big.Int).MulRange(1, n) }
	power := func(base, n int64) *big.Int { return new(big.Int).Exp(big.NewInt(base), big.NewInt(n), nil) }
	if level >= Solved {
		return big.NewInt(1)
	}
	order := big.NewInt(1)
	for _, factor := range [Solved][]*big.Int{
		{factorial(8), factorial(12), power(3, 7), power(2, 11)},
		{factorial(8), factorial(12), power(3, 7)}, // no flips
		{factorial(8), factorial(8), factorial(4)}, // no twists, and one slice keeps its edges
		// Each slice keeps its edges. One tetrad of corners is free, and leaves the other four ways.
		{factorial(4), big.NewInt(4), factorial(4), factorial(4), factorial(4)},
	}[level] {
		order.Mul(order, factor)
	}
	return order.Rsh(order, 1) // the corners decide the edges' parity
}

// A Role is what a sticker means to the stage that ends in some group.
type Role uint8

// The roles.
const (
	Idle     Role = iota // the stage does not care where it is
	GoodEdge             // on the way to G1
	BadEdge
	Main  // on the way to G2: it belongs on a face that may still turn by quarters,
	Slice // or is the sticker of an edge of the slice between them that tells its flip
	Axial // on the way to G3: only the axis of its face matters
	Exact // on the way home
)

// Role returns the role of the sticker from home that lies at place, in a
// position whose centres are at home, for the stage that ends at a level.
func (c Chain) Role(level int, home, place cube.Sticker) Role {
	axis := func(f cube.Face) cube.Axis { a, _ := f.Layer(); return a }
	free, firstLocked := axis(chains[c].faces[0]), axis(chains[c].faces[4])
	// An edge's first side is on the free axis or, in the slice, on the one locked first.
	first := func(s cube.Sticker) bool {
		return axis(s.Face()) == free || s.Layers()[free] == 0 && axis(s.Face()) == firstLocked
	}
	isEdge := home%9%2 == 1
	switch {
	case level == 1 && isEdge && first(home) == first(place):
		return GoodEdge
	case level == 1 && isEdge:
		return BadEdge
	case level == 2 && axis(home.Face()) == free:
		return Main
	case level == 2 && first(home):
		return Slice
	case level == 3:
		return Axial
	case level == Solved:
		return Exact
	}
	return Idle
}
