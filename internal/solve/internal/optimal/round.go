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
func (pr *Prover) openings(moves int) [][]uint8 {
	all := [][]uint8{nil}
	for range moves {
		var longer [][]uint8
		for _, opening := range all {
			last := uint8(domino.NoMove)
			if n := len(opening); n > 0 {
				last = opening[n-1]
			}
			for _, next := range pr.successors[0][0][last] {
				longer = append(longer, append(slices.Clip(opening), next))
			}
		}
		all = longer
	}
	return all
}

// openingLength is how many first moves the threads share out: some 240 tasks.
const openingLength = 2

// A round is the search for a solution of just one length. The threads share out
// the openings, and the answer is the first in their order, so it does not depend
// on the number of threads.
type round struct {
	prover *Prover
	table  bounds
	length int
	stop   func() bool

	root      node
	openings  [][]uint8
	solutions []cube.Moves // for each opening
	taken     atomic.Int64 // openings
	first     atomic.Int64 // the first opening with a solution, or noOpening
	mu        sync.Mutex   // for lowering first
}

const noOpening = math.MaxInt64

func rootOf(position cube.State) node {
	root := node{last: domino.NoMove, pieces: domino.WhereaboutsOf(position)}
	for axis := range domino.NumAxes {
		pieces := axis.View(position).Pieces()
		root.cosets[axis], _ = domino.Get().Of(&pieces)
	}
	return root
}

// run returns the solution, if there is one and the round is not stopped first.
func (r *round) run(position cube.State, threads int, report func(float64)) (_ cube.Moves, found bool) {
	r.root = rootOf(position)
	r.openings = r.prover.openings(min(r.length, openingLength))
	r.solutions = make([]cube.Moves, len(r.openings))
	r.first.Store(noOpening)
	var wg sync.WaitGroup
	wg.Go(func() { r.work(report) })
	for range min(threads, len(r.openings)) - 1 {
		wg.Go(func() { r.work(func(float64) {}) })
	}
	wg.Wait()
	if r.first.Load() == noOpening {
		return nil, false
	}
	return algebra.Simplify(r.solutions[r.first.Load()]), true // R R is written R2
}

// work is one thread's part of the round.
func (r *round) work(report func(float64)) {
	var opening int64
	s := &depthSearch{
		Coordinates: domino.Get(),
		inverter:    domino.GetInverter(),
		orderBits:   orderBits(),
		prover:      r.prover,
		table:       r.table,
		length:      r.length,
		stop:        func() bool { return r.stop() || r.first.Load() < opening },
	}
	for {
		opening = r.taken.Add(1) - 1
		if opening >= int64(len(r.openings)) || s.stop() {
			return
		}
		report(float64(opening) / float64(len(r.openings)))
		if moves, found := s.solveAfter(r.root, r.openings[opening]); found {
			r.solutions[opening] = moves
			r.mu.Lock()
			r.first.Store(min(r.first.Load(), opening))
			r.mu.Unlock()
		}
	}
}
