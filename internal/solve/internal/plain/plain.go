// Package plain has slow and obvious searches, for tests to check the fast ones against.
package plain

import (
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/domino"
)

// A Found is the first position met with some key, and its distance.
type Found struct {
	Pieces   cube.Pieces
	Distance int
}

// A Key keeps what matters of a position. Positions with the same key count as one.
type Key func(cube.Pieces) cube.Pieces

// Search goes breadth first from the starts.
func Search(moves domino.MoveSet, depth int, key Key, starts ...cube.Pieces) map[cube.Pieces]Found {
	seen := map[cube.Pieces]Found{}
	list := moves.List()
	for _, p := range starts {
		seen[key(p)] = Found{p, 0}
	}
	for d, frontier := 1, starts; d <= depth; d++ {
		var next []cube.Pieces
		for _, p := range frontier {
			for _, m := range list {
				var q cube.Pieces
				coord.Multiply(&q, &p, &domino.Effects[m])
				if _, old := seen[key(q)]; !old {
					seen[key(q)] = Found{q, d}
					next = append(next, q)
				}
			}
		}
		frontier = next
	}
	return seen
}

// The E slice has the last four edges of [cube.Pieces].
const firstSliceEdge = 8

// OrderedCoset is a key that keeps twists, flips and the edges of the slice.
func OrderedCoset(p cube.Pieces) cube.Pieces {
	p.Corners = [8]uint8{}
	for slot, piece := range p.Edges {
		p.Edges[slot] = max(piece, firstSliceEdge-1)
	}
	return p
}

// Coset is [OrderedCoset] without telling the edges of the slice apart.
func Coset(p cube.Pieces) cube.Pieces {
	p = OrderedCoset(p)
	for slot, piece := range p.Edges {
		p.Edges[slot] = min(piece, firstSliceEdge)
	}
	return p
}

// Walk returns the position after so many random moves, none of which merge.
func Walk(rng *rand.Rand, moves domino.MoveSet, length int) (s cube.State) {
	last := uint8(domino.NoMove)
	for range length {
		list := (domino.After[last] & moves).List()
		last = list[rng.IntN(len(list))]
		s = s.Apply(domino.Moves[last])
	}
	return s
}
