package optimal

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/table"
)

// mostTasks is enough for the threads to share, and for little to be wasted on the rest of the one with the answer.
const mostTasks = 700

// A round is the search for the solutions of just one length. The threads share out the
// openings in tasks. Each task is searched to its end and they are reported in order, so
// the answers depend on neither the threads nor the table.
type round struct {
	prover   *Prover
	table    bounds
	corners  table.Nibbles
	position domino.Whereabouts
	length   int
	openings []opening
	stop     func() bool
	take     func(cube.Moves) (more bool) // is given each solution
	report   func(done float64)

	tasks     [][]opening
	taken     atomic.Int64 // tasks
	satisfied atomic.Bool

	mu       sync.Mutex
	finished map[int][]cube.Moves // the tasks that wait for earlier ones
	reported int                  // tasks
}

func (r *round) stopped() bool { return r.satisfied.Load() || r.stop() }

func (r *round) run(threads int) {
	r.tasks = slices.Collect(slices.Chunk(r.openings, 1+len(r.openings)/mostTasks))
	r.finished = map[int][]cube.Moves{}
	var wg sync.WaitGroup
	for range min(threads, len(r.tasks)) - 1 {
		wg.Go(r.work)
	}
	r.work()
	wg.Wait()
}

// searches keeps the threads' memory from one round to the next.
var searches = sync.Pool{New: func() any {
	return &depthSearch{Coordinates: domino.Get(),
		inverter: domino.GetInverter()}
}}

// work is one thread's part of the round.
func (r *round) work() {
	s := searches.Get().(*depthSearch)
	defer searches.Put(s)
	s.round, s.halted = r, false
	defer func() { s.round = nil }() // the pool must not keep the table alive
	for {
		task := int(r.taken.Add(1) - 1)
		if task >= len(r.tasks) || r.stopped() {
			return
		}
		found := s.search(r.tasks[task])
		if !s.halted {
			r.finish(task, found)
		}
	}
}

// finish hands on the solutions of a task, once those of all before it have been.
func (r *round) finish(task int, found []cube.Moves) {
	slices.SortFunc(found, func(a, b cube.Moves) int { return strings.Compare(a.String(), b.String()) })
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finished[task] = found
	for {
		next, ready := r.finished[r.reported]
		if !ready {
			return
		}
		delete(r.finished, r.reported)
		r.reported++
		for _, moves := range next {
			if !r.satisfied.Load() && !r.take(moves) {
				r.satisfied.Store(true)
			}
		}
		r.report(float64(r.reported) / float64(len(r.tasks)))
	}
}
