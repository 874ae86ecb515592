package seek

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Search is for the ways from one position to a target. It is for one goroutine.
type Search struct {
	// Spare is stickers that no step may move.
	Spare algebra.Set
	// Direct leaves out the ways that meet the target before they end.
	Direct bool
	// Poll, if set, is called every millisecond or so with the part done. Its error ends the search.
	Poll func(done float64) error
	// Work is the steps tried so far, and Building the time spent on tables.
	Work     int64
	Building time.Duration

	*Target
	checks []check
	levels []level // one more than the steps of the path
	path   []int

	ctx      context.Context
	yield    func(path []int) bool
	err      error
	credit   int64 // the work that has not yet been spent on tables
	nextPoll int64
}

// A level is a position on the path, and the steps worth trying from it.
type level struct {
	numbers []uint16 // for each part
	steps   []uint16
	taken   int // of the steps
}

// pollEvery is the work between looks at the context.
const pollEvery = 1 << 16

// errEnough ends a search whose caller wants no more.
var errEnough = errors.New("enough") // not prose: Each never returns it

// NewSearch returns a search that has yet to be given its start.
func (t *Target) NewSearch() *Search {
	s := &Search{Target: t}
	s.level(0)
	return s
}

// From sets the start. It reports false if some part of that cannot reach the target, by any steps.
func (s *Search) From(start cube.State) bool {
	to := algebra.PermOf(start)
	for i, p := range s.parts {
		number, known := p.numbers[p.after(p.stickers, &to)]
		if !known {
			return false
		}
		s.levels[0].numbers[i] = number
	}
	return s.Least() < unreachable
}

// Least returns a cost that no way is below. It is 0 only if the start meets the target.
func (s *Search) Least() (least int) {
	numbers := s.levels[0].numbers
	for _, c := range s.guide.Load().checks {
		least = max(least, int(c.distances[c.rowOf(numbers)*c.columns.values()+int(numbers[c.column])]))
	}
	return least
}

func (c *check) rowOf(numbers []uint16) int {
	if c.row == noPart {
		return 0
	}
	return int(numbers[c.row])
}

// Each yields every way that costs exactly so much, in the order of the steps, as their indices. None has
// a step that changes nothing that matters. The path is good only until yield returns.
func (s *Search) Each(ctx context.Context, cost int, yield func(path []int) (more bool)) error {
	s.checks = s.guide.Load().checks
	if cost < s.Least() {
		return nil
	}
	s.ctx, s.yield = ctx, yield
	s.err = nil
	s.path = s.path[:0]
	s.deepen(cost, len(s.space.after)-1)
	if errors.Is(s.err, errEnough) {
		return nil
	}
	return s.err
}

func (s *Search) takeUpTables(ctx context.Context) error {
	began := time.Now()
	err := s.improve(ctx, &s.credit)
	s.Building += time.Since(began)
	s.checks = s.guide.Load().checks
	return err
}

func (s *Search) level(depth int) *level {
	if depth == len(s.levels) {
		s.levels = append(s.levels, level{numbers: make([]uint16, len(s.parts))})
	}
	return &s.levels[depth]
}

// deepen finds the ways on from the end of the path, whose last step is of some family.
func (s *Search) deepen(budget, family int) {
	depth := len(s.path)
	if budget == 0 {
		if !s.yield(s.path) {
			s.err = errEnough
		}
		return
	}
	there := s.level(depth + 1).numbers
	here := s.levels[depth].numbers
	if s.Direct && s.meets(here) {
		return
	}
	for i, step := range s.sift(&s.levels[depth], budget, family) {
		s.levels[depth].taken = i
		for j, p := range s.parts {
			there[j] = p.next[int(here[j])*len(s.space.steps)+int(step)]
		}
		if s.err != nil {
			return
		}
		if !slices.Equal(here, there) {
			s.path = append(s.path, int(step))
			s.deepen(budget-s.space.steps[step].Cost, s.space.steps[step].Family)
			s.path = s.path[:depth]
		}
	}
}

func (s *Search) meets(numbers []uint16) bool {
	for i, p := range s.parts[:s.whole] {
		if int(numbers[i]) >= p.goals {
			return false
		}
	}
	return true
}

// sift returns the steps after which the budget may be enough. It asks one table about them all, the
// next about those that are left, and so on, with no branch on an answer: so the reads overlap.
func (s *Search) sift(l *level, budget, family int) []uint16 {
	sp := s.space
	alive := l.steps[:0]
	for _, step := range sp.after[family] {
		if int(sp.costs[step]) > budget {
			break
		}
		if sp.moved[step]&s.Spare == 0 {
			alive = append(alive, step)
		}
	}
	s.spend(len(alive))
	steps, costs := len(sp.steps), sp.costs
	for i := 0; i < len(s.checks) && len(alive) > 0; i++ {
		c := &s.checks[i]
		rows := c.rows.next[c.rowOf(l.numbers)*steps:][:steps]
		columns := c.columns.next[int(l.numbers[c.column])*steps:][:steps]
		distances := c.distances
		width := len(c.columns.next) / steps
		kept := 0
		for _, step := range alive {
			alive[kept] = step
			if int(distances[int(rows[step])*width+int(columns[step])])+int(costs[step]) <= budget {
				kept++
			}
		}
		alive = alive[:kept]
	}
	l.steps = alive
	return alive
}

// spend counts some work, and now and then looks up from it.
func (s *Search) spend(work int) {
	s.Work += int64(work)
	s.credit += int64(work)
	if s.Work < s.nextPoll || s.err != nil {
		return
	}
	s.nextPoll = s.Work + pollEvery
	s.err = cmp.Or(s.ctx.Err(), s.takeUpTables(s.ctx))
	if s.err == nil && s.Poll != nil {
		s.err = s.Poll(s.done())
	}
}

// done estimates the part of the search that lies before the path.
func (s *Search) done() (part float64) {
	share := 1.0
	for _, l := range s.levels[:len(s.path)] {
		share /= float64(len(l.steps))
		part += share * float64(l.taken)
	}
	return part
}
