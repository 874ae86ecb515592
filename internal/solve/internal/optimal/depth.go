package optimal

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/domino"
)

// openings lists every way to begin with so many moves.
func (m *Prover) openings(moves int) [][]uint8 {
	all := [][]uint8{nil}
	for range moves {
		var longer [][]uint8
		for _, opening := range all {
			last := uint8(domino.NoMove)
			if n := len(opening); n > 0 {
				last = opening[n-1]
			}
			for _, next := range m.seen[0][0][last] {
				longer = append(longer, append(slices.Clip(opening), next))
			}
		}
		all = longer
	}
	return all
}

// exactly looks for a solution of just the given length. The threads share out
// the first two moves, and the answer is the first in their order, so it does
// not depend on the number of threads.
func (m *Prover) exactly(stop func() bool, t bounds, position cube.State, length, threads int, report func(float64)) (cube.Moves, bool) {
	c, root := domino.Get(), node{last: domino.NoMove, pieces: domino.WhereaboutsOf(position)}
	for axis := range domino.NumAxes {
		pieces := axis.View(position).Pieces()
		root.cosets[axis], _ = c.Of(&pieces)
	}
	openings := m.openings(min(length, 2))
	solutions := make([]cube.Moves, len(openings))
	var taken, first atomic.Int64
	first.Store(math.MaxInt64)
	var mu sync.Mutex
	var wg sync.WaitGroup
	for thread := range min(threads, len(openings)) {
		wg.Go(func() {
			var task int64
			s := &searcher{Coordinates: c, inverter: domino.GetInverter(), orderBits: orderBits(), prover: m, table: t, length: length}
			s.stop = func() bool { return stop() || first.Load() < task }
			for {
				if task = taken.Add(1) - 1; task >= int64(len(openings)) || s.stop() {
					return
				}
				if thread == 0 {
					report(float64(task) / float64(len(openings)))
				}
				start := root
				for i, move := range openings[task] {
					parent := start
					s.path[i], start.move = move, move
					start.pieces.Turn(&parent.pieces, move)
					s.turnCosets(&start, &parent)
				}
				if s.descend([]node{start}, len(openings[task])) != nil {
					for _, move := range s.path[:length] {
						solutions[task] = append(solutions[task], domino.Moves[move])
					}
					mu.Lock()
					first.Store(min(first.Load(), task))
					mu.Unlock()
				}
			}
		})
	}
	if wg.Wait(); first.Load() == math.MaxInt64 {
		return nil, false
	}
	return algebra.Simplify(solutions[first.Load()]), true // R R is written R2
}
