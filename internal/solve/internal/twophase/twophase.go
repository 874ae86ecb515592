// Package twophase is Kociemba's two-phase algorithm.
//
// Phase 1 brings the cube into H = ⟨U, D, R2, L2, F2, B2⟩, and phase 2 solves it
// with the moves of H. A shortest first phase and then a shortest second give
// about 23 moves. But there are thirteen times as many first phases of each
// greater length, and among enough of them one happens to land near solved. So
// the search lists first phases, shortest first, and asks of each whether phase
// 2 can finish within the moves that are left.
//
// The shorter the first phases the better the odds, so it pays to have many short ones:
//
//   - The cube is searched along all three axes, and so is its inverse, whose
//     solution read backwards solves the cube.
//   - A solution may also end with a few moves B from outside H. Searching
//     "B, then the position" finds those; they are called pre-moves.
//
// The time goes on reading tables at random. The search therefore expands a batch of
// positions at once, so that the reads overlap; near H it reads one entry for all of a
// position's children (slopes.go); and it tries first phases four at a time (finish.go).
package twophase

import (
	"context"
	"time"

	"ringcube/cube"
	"ringcube/internal/solve/internal/domino"
)

// A Goal says when to stop.
type Goal struct {
	Longest int // nothing longer is an answer
	Enough  int // stop at this length or less
	// Patience, if not 0, is how many first phases to try. If none has given an
	// answer by then and Settle is set, Longest and Enough grow by one and the
	// search starts again.
	Patience int
	Settle   bool
	Time     time.Duration // if not 0, stop after it, provided that there is an answer or Settle is not set
	// Textbook searches only the cube itself, along U–D and with no pre-moves, so
	// that the answer really is a first phase and then a second.
	Textbook bool
	// Provable is the length up to which the answer must be a shortest one.
	Provable int
	Known    []cube.Moves          // answers to begin with, fewer than Count
	Unwanted func(cube.Moves) bool // if not nil, turns answers down
	Count    int                   // of different answers; 0 means 1
	Improved func(Result)          // if not nil, is told of each shorter answer
}

// A Result is the best answer found.
type Result struct {
	Moves cube.Moves
	All   []cube.Moves // shortest first
	Found bool         // there are as many as were asked for
	// AtLeast is a length that no solution is shorter than.
	AtLeast int
}

// Longest is the most that Goal.Longest may be: 12 moves always reach H, and 18 more solve.
const Longest = 30

// Provable is the greatest Goal.Provable that takes no time to speak of.
const Provable = 10

// Solve searches for a solution of a position whose centres are at home. Unless
// time is limited, the answer depends only on the position and the goal.
func Solve(ctx context.Context, position cube.State, goal Goal) (Result, error) {
	tables, err := Best(ctx)
	if err != nil {
		return Result{}, err
	}
	return tables.solve(ctx, position, goal)
}

func (t *Tables) solve(ctx context.Context, position cube.State, goal Goal) (result Result, err error) {
	err = t.lend(ctx, goal, func(s *phaseSearch) {
		s.setUpStarts(position)
		s.best.All = goal.Known
		if goal.Time > 0 {
			s.deadline = time.Now().Add(goal.Time - goal.Time/timeInHand)
			s.hurry()
		}
		s.prove()
		s.shorten()
		result = s.best
	})
	return result, err
}

// timeInHand is the part of the time, one in so many, that is kept for noticing that it is up.
const timeInHand = 32

// lend gives some work a search, whose memory is then kept for the next.
func (t *Tables) lend(ctx context.Context, goal Goal, work func(*phaseSearch)) error {
	cornerSlice, err := sharedCornerSlice(ctx)
	if err != nil {
		return err
	}
	s := searches.Get().(*phaseSearch)
	defer searches.Put(s)
	s.task = task{
		ctx:           ctx,
		Tables:        t,
		Coordinates:   domino.Get(),
		cornerSlice:   cornerSlice,
		inverter:      domino.GetInverter(),
		goal:          goal,
		bound:         goal.Longest,
		longestSecond: Longest,
	}
	defer func() { s.task = task{} }() // the pool must not keep the tables alive
	work(s)
	return ctx.Err()
}

// hurry gets some answer at once, in case time runs out, unless only a short one will do.
func (s *phaseSearch) hurry() {
	const hastySecond = 11 // a longer second phase can take many milliseconds
	goal := s.goal
	if !goal.Settle || goal.Count > 1 {
		return
	}
	s.goal.Enough, s.goal.Patience = Longest, 0
	s.bound = Longest
	s.longestSecond = hastySecond
	s.deepen()
	s.goal = goal
	s.longestSecond = Longest
}

// shorten searches until the goal is met, or patience or time runs out.
func (s *phaseSearch) shorten() {
	for s.best.AtLeast <= s.bound && !s.satisfied() && !s.late() {
		s.deepen()
		if s.best.Found || !s.goal.Settle {
			return
		}
		s.bound = min(s.bound+1, Longest)
		if s.goal.Enough >= 0 {
			s.goal.Enough = s.bound
		}
	}
}

// late reports whether the search must end.
func (s *phaseSearch) late() bool {
	mayEnd := !s.deadline.IsZero() && (s.best.All != nil || !s.goal.Settle)
	return s.ctx.Err() != nil || mayEnd && time.Now().After(s.deadline)
}

// satisfied reports whether the answer is short enough, or is known to be a shortest.
func (s *phaseSearch) satisfied() bool {
	return s.best.Found && s.bound < max(s.goal.Enough, s.best.AtLeast)
}

// prove finds a shortest solution if there is one of up to Provable moves. Every
// solution is some first phase and some second, so one start is enough; the one
// farthest from H has the fewest first phases.
func (s *phaseSearch) prove() {
	if s.goal.Provable == 0 {
		return
	}
	goal, bound := s.goal, s.bound
	s.goal = Goal{Enough: -1, Settle: goal.Settle} // no answer is short enough to stop at
	s.stopped = false
	s.bound = min(s.bound, goal.Provable)
	before := s.best
	s.exhaust(s.farthestStart(s.Phase1.Depth))
	if len(s.best.Moves) != len(before.Moves) && !s.stopped {
		// The start decides between equal answers, so it must go by what every table knows.
		s.bound = len(s.best.Moves)
		found := s.best.All
		s.best.All = nil
		s.exhaust(s.farthestStart(shallow.cosets))
		if s.best.All == nil { // time ran out
			s.best.All = found
		}
	}
	s.goal = goal
	if !s.stopped {
		s.best.AtLeast = s.bound + 1
	}
	if !s.best.Found || len(s.best.Moves) > goal.Provable {
		s.bound = bound
	}
}

// farthestStart returns the first that is farthest from H, as a table of some depth sees it.
func (s *phaseSearch) farthestStart(depth int) (farthest start) {
	most := -1
	for inverted := range uint8(len(s.views)) {
		for axis, v := range &s.views[inverted] {
			if distance := min(v.distance, depth+1); distance > most && v.moves != 0 {
				farthest = start{inverted: inverted, axis: domino.Axis(axis)}
				most = distance
			}
		}
	}
	return farthest
}

func (s *phaseSearch) exhaust(seed start) {
	for length := 0; length <= s.bound && !s.stopped; length++ {
		s.pre, s.length = 0, length
		s.add(seed, s.viewOf(&seed).coset)
		s.begin()
	}
}

// deepen tries first phases in order of length, counting pre-moves.
func (s *phaseSearch) deepen() {
	s.stopped = false
	s.tried = 0
	for length := s.nearestStart(); length <= s.bound; length++ {
		if length == symmetryPaysAt && s.goal.Count <= 1 {
			s.noticeSymmetry()
		}
		for pre := 0; pre <= s.mostPreMoves(length); pre++ {
			s.listFirstPhases(pre, length-pre)
			if s.stopped {
				return
			}
		}
	}
	s.best.AtLeast = s.bound + 1
}

// nearestStart returns a length that no first phase is shorter than.
func (s *phaseSearch) nearestStart() int {
	least := worthPreMoveAt[0]
	for inverted := range s.views {
		for _, v := range &s.views[inverted] {
			least = min(least, v.distance)
		}
	}
	return least
}
