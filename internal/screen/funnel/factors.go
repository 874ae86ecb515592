package funnel

import (
	"math/big"

	"ringcube/internal/algebra/chain"
	"ringcube/internal/text"
)

// A factor is one of the things that a stage puts right, and the number of ways that it can be.
type factor struct {
	ways  int64
	words text.Phrase // with a place for ways
}

func power(base, n int64) int64 {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(n), nil).Int64()
}

func choose(n, k int64) int64 { return new(big.Int).Binomial(n, k).Int64() }

func factorial(n int64) int64 { return new(big.Int).MulRange(1, n).Int64() }

// factors give the number of cosets at each stage. A test compares them with the orders of the groups.
var factors = [chain.Solved][]factor{
	{{power(2, 11), "2¹¹ = %d flips: 11 edges may be good or bad, and they decide the last"}},
	{
		{power(3, 7), "3⁷ = %d twists: 7 corners decide the last"},
		{choose(12, 4), "× %d ways to choose 4 of 12 places for the middle layer's edges"},
	},
	{
		{choose(8, 4) * choose(8, 4), "70 × 70 = %d ways to split 8 edges, and 8 corners, into two fours"},
		{2 * 3, "× %d: the corners are even or odd, and in one of 3 hidden orders"},
	},
	{{power(factorial(4), 5) / 12, "4!⁵ / 12 = %d: five fours of pieces in any order; half turns reach 1 in 12"}},
}

func cosetsAt(stage int) (cosets int64) {
	cosets = 1
	for _, f := range factors[stage] {
		cosets *= f.ways
	}
	return cosets
}
