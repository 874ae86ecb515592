package chain

import (
	"math/big"
)

// Order returns the number of positions in the group of a level.
func (c Chain) Order(level int) *big.Int {
	factorial := func(n int64) *big.Int { return new(big.Int).MulRange(1, n) }
	power := func(base, n int64) *big.Int { return new(big.Int).Exp(big.NewInt(base), big.NewInt(n), nil) }
	if level >= Solved {
		return big.NewInt(1)
	}
	if c.Layered(level) { // five fours of pieces, each in any order
		return new(big.Int).Rsh(power(factorial(4).Int64(), 5), 1)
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
