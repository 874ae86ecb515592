//go:build slow

package thistlethwaite

import (
	"runtime"
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/twophase"
)

// layeredPositions yields one of each set of positions that have every piece in its own layer and that
// reflections and inversion make alike, and so equally far from solved; and how many the set has.
func layeredPositions(yield func(cube.Pieces, int) bool) {
	var orders [][4]uint8
	for digits := range uint8(255) {
		order := [4]uint8{digits & 3, digits >> 2 & 3, digits >> 4 & 3, digits >> 6}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 0b1111 {
			orders = append(orders, order)
		}
	}
	seen := make([]bool, 1<<23)
	for number := range 24 * 24 * 24 * 24 * 24 {
		var p cube.Pieces
		if seen[number] {
			continue
		}
		digits := number
		for i, four := range fours(&p) {
			for j, piece := range orders[digits%24] {
				four[j] = firstOfFour[i] + piece
			}
			digits /= 24
		}
		if sums := p.Invariants(); sums.CornerParity != sums.EdgeParity {
			continue
		}
		s, _ := p.State()
		alike := 0
		for _, q := range []cube.Pieces{p, s.Inverse().Pieces()} {
			for sym := range domino.NumSymmetries {
				image := 0
				for i, four := range slices.Backward(fours(new(domino.Reflect(&q, sym)))) {
					first := firstOfFour[i]
					order := [4]uint8{four[0] - first, four[1] - first, four[2] - first, four[3] - first}
					image = 24*image + slices.Index(orders, order)
				}
				if !seen[image] {
					seen[image] = true
					alike++
				}
			}
		}
		if !yield(p, alike) {
			return
		}
	}
}

var firstOfFour = []uint8{0, 4, 0, 4, 8}

func fours(p *cube.Pieces) [][]uint8 {
	return [][]uint8{p.Corners[:4], p.Corners[4:], p.Edges[:4], p.Edges[4:8], p.Edges[8:]}
}

func TestSlowKloostermanNeverTakesMoreThan42(t *testing.T) {
	if err := twophase.Deep.Prepare(t.Context(), func(float64) {}); err != nil {
		t.Fatal(err)
	}
	counts := make([]int, 19)
	var worst []cube.Pieces
	var mu sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for p, alike := range layeredPositions {
		workers.Go(func() error {
			s, _ := p.State()
			moves, err := twophase.Within(t.Context(), s)
			mu.Lock()
			defer mu.Unlock()
			counts[len(moves)] += alike
			if len(moves) == 18 {
				worst = append(worst, p, s.Inverse().Pieces())
			}
			return err
		})
	}
	want := []int{
		1, 6, 9, 0, 10, 80, 311, 456, 1599, 10080, 47722, 166606, 518108, 1099808, 1296168, 728116, 111472, 752, 8,
	}
	if err := workers.Wait(); err != nil || !slices.Equal(counts, want) {
		t.Fatalf("got %v, %v; want %v", counts, err, want)
	}
	eight := map[cube.State]bool{}
	for _, p := range worst {
		for sym := range domino.NumSymmetries {
			s, _ := domino.Reflect(&p, sym).State()
			eight[s] = true
		}
	}
	for s := range eight {
		for _, m := range algebra.MustParse("R2 L2 F2 B2") {
			stages, err := cancelAtSeam(t.Context(), s.Apply(m), []algebra.Stage{{Moves: cube.Moves{m}}})
			if moves := algebra.MovesOf(stages); err != nil || len(moves) != 17 || len(eight) != 8 {
				t.Errorf("%v after %v, one of %d: %v, %v", s, m, len(eight), moves, err)
			}
		}
	}
}
