package goal

import (
	"slices"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/seek"
)

// A detour is the two-phase algorithm for any goal and any turns. The second phase keeps to half
// turns off one axis, and the first reaches the goal but for what those can do.
type detour struct {
	first, second *leg
	inner         Turns           // of the second phase
	group         *subgroup.Group // that they generate
	fixed         []cube.Sticker  // the pieces that the goal gives one place
	longestSecond int             // that is quick to search
}

// newDetour returns nil if the turns have no part that would serve.
func (s *Solver) newDetour() *detour {
	d := &detour{}
	most := 0
	for _, axis := range []cube.Axis{cube.Y, cube.X, cube.Z} {
		if inner := s.turns.within(axis); inner != s.turns && len(inner.moves(s.metric)) > most {
			d.inner = inner
			most = len(inner.moves(s.metric))
		}
	}
	if most == 0 {
		return nil
	}
	nearly := pattern.Goal{Pattern: s.goal.Pattern, UpTo: slices.Concat(s.goal.UpTo, d.inner.Generators())}
	d.first = newLeg(nearly, s.turns, s.metric)
	d.second = newLeg(s.goal, d.inner, s.metric)
	if s.goal.UpTo == nil {
		d.fixed = s.goal.Fixed().List()
	}
	d.group = subgroup.NewGroupFixing(d.inner.group(), d.fixed)
	for d.longestSecond < Longest && d.second.Effort(d.longestSecond+1) <= secondEffort {
		d.longestSecond++
	}
	return d
}

const (
	secondEffort = 2e4
	// detourShare is the effort of the next length, over that of the detour before it.
	detourShare = 8
	// leastDetour is the effort that gives a good answer.
	leastDetour = 6e5
	// answersADetour is about how many answers that much gives.
	answersADetour = 100
	// endEffort is what it takes to look at the end of a first phase.
	endEffort = 30
)

// canFinish reports whether the second phase can solve the fixed pieces all at once, which its tables may not see.
func (d *detour) canFinish(position cube.State) bool {
	from := make(map[cube.Sticker]cube.Sticker, len(d.fixed))
	for _, s := range d.fixed {
		from[s] = position.Where(s)
	}
	return d.group.Reaches(from)
}

// makeDetour tries first phases, shortest first, for a share of some effort. It counts
// them rather than the work that they take, which depends on the tables at hand.
func (r *run) makeDetour(effort float64) error {
	began := time.Now()
	d, err := r.detour(r.ctx)
	r.deadline = r.deadline.Add(time.Since(began))
	if d == nil {
		return err
	}
	first := r.newSearch(d.first)
	second := r.newSearch(d.second)
	if !first.From(r.position) {
		return nil
	}
	// The estimate levels off once a search has met every coset, and so gives the effort for one first phase.
	each := d.first.Effort(Longest) + endEffort
	patience := max(effort/detourShare, leastDetour*(1+float64(r.Count)/answersADetour)) / each
	wanted := func(length int) bool {
		return err == nil && length <= r.bound() && r.AtLeast <= r.bound() && (patience > 0 || r.starved(patience))
	}
	for length := 0; wanted(length); length++ {
		errFirst := first.Each(r.ctx, length, func(path []int) bool {
			// One that ends with a move of the second phase has been tried without it.
			if moves := d.first.spell(path); len(moves) == 0 || !d.inner.allows(moves[len(moves)-1]) {
				patience--
				err = r.finish(d, second, moves)
			}
			return wanted(length)
		})
		if errFirst != nil {
			return errFirst
		}
	}
	return err
}

// starved reports whether to go on beyond one's patience, for want of any answer.
func (r *run) starved(patience float64) bool {
	const mostOverdue = 1e5
	return r.Best == nil && r.Settle && -patience < mostOverdue
}

// finish offers a first phase with a shortest second, if one fits.
func (r *run) finish(d *detour, second *seek.Search, first cube.Moves) error {
	position := r.position.Apply(first...)
	room := min(r.bound()-r.metric.Length(first), d.longestSecond)
	if !second.From(position) || second.Least() > room || !d.canFinish(position) {
		return r.checkTime()
	}
	found := false
	for length := second.Least(); length <= room && !found; length++ {
		err := second.Each(r.ctx, length, func(path []int) bool {
			found = true
			r.offer(r.untilMet(algebra.Simplify(slices.Concat(first, d.second.spell(path)))))
			return false
		})
		if err != nil {
			return err
		}
	}
	return r.checkTime()
}

// untilMet cuts moves short where they first meet the goal.
func (r *run) untilMet(moves cube.Moves) cube.Moves {
	position := r.position
	for i, m := range moves {
		if r.goal.MetBy(position) {
			return moves[:i]
		}
		position = position.Apply(m)
	}
	return moves
}
