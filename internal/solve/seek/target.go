package seek

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"ringcube/internal/pattern"
)

const (
	largestTable = 6_500_000 // entries
	mostTables   = 10
)

// A Target is some goals to meet at once, cut into parts. It is safe to share.
type Target struct {
	space *Space
	parts []*part // the whole ones, and then any smaller ones that are partners
	whole int
	plan  [][2]int // the pairs of parts that are worth a table, the best first
	guide atomic.Pointer[guide]
}

// A guide is the tables that a target has so far.
type guide struct {
	built  int // of the plan
	checks []check
}

// A check is a table, and the indices of its parts.
type check struct {
	*table
	row, column int
}

// Target cuts up some goals. That takes some milliseconds, if the space has not met their like.
func (sp *Space) Target(goals ...pattern.Goal) *Target {
	t := &Target{space: sp}
	var growths []growth
	for _, goal := range goals {
		growths = append(growths, sp.cut(goal)...)
	}
	for _, g := range growths {
		t.parts = append(t.parts, g.whole())
	}
	t.whole = len(t.parts)
	t.pairUp(growths)
	t.guide.Store(t.newGuide(nil))
	return t
}

// pairUp gives each part the partner that tells most, and then a second. It spreads them, so that tables differ.
func (t *Target) pairUp(growths []growth) {
	uses := make([]float64, len(growths))
	paired := map[[2]*coordinate]bool{}
	for turn := range 2 * len(growths) {
		i := turn % len(growths)
		own := t.parts[i]
		var partner *part
		best, bestGrowth := 1.0, 0
		for j, g := range growths {
			p := largestWithin(g, largestTable/max(own.values(), 1))
			if j == i || p == nil || paired[[2]*coordinate{own.coordinate, p.coordinate}] || own.information() == 1 {
				continue
			}
			if worth := 1 + (p.information()-1)/(1+uses[j]); worth > best {
				partner, best = p, worth
				bestGrowth = j
			}
		}
		if partner == nil || len(t.plan) == mostTables {
			continue
		}
		uses[bestGrowth]++
		paired[[2]*coordinate{own.coordinate, partner.coordinate}] = true
		paired[[2]*coordinate{partner.coordinate, own.coordinate}] = true
		if !slices.Contains(t.parts, partner) {
			t.parts = append(t.parts, partner)
		}
		t.plan = append(t.plan, [2]int{slices.Index(t.parts, partner), i})
	}
	slices.SortStableFunc(t.plan, func(a, b [2]int) int { return cmp.Compare(t.information(b), t.information(a)) })
}

func largestWithin(g growth, values int) *part {
	for i := range slices.Backward(g) {
		if g[i].values() <= values {
			return &g[i]
		}
	}
	return nil
}

func (t *Target) information(pair [2]int) float64 {
	return t.parts[pair[0]].information() * t.parts[pair[1]].information()
}

// newGuide adds to some checks one for each whole part that they leave out.
func (t *Target) newGuide(pairs []check) *guide {
	g := &guide{built: len(pairs), checks: slices.Clone(pairs)}
	for i, p := range t.parts[:t.whole] {
		covered := slices.ContainsFunc(pairs, func(c check) bool { return c.row == i || c.column == i })
		if !covered && p.information() > 1 {
			g.checks = append(g.checks, check{p.alone, noPart, i})
		}
	}
	slices.SortStableFunc(g.checks[g.built:],
		func(a, b check) int { return cmp.Compare(b.information(), a.information()) })
	return g
}

// noPart is the row of a table over one part.
const noPart = -1

// price returns the work after which a search builds the next table. For the first that is a tenth of
// what building takes, since a search that has cost so much is about to cost many times more.
// Each further table adds less, and is dearer.
func (t *Target) price(built int) int64 {
	const linksPerWork, fairLinksPerWork = 32, 3
	pair := t.plan[built]
	links := int64(t.parts[pair[0]].values()) * int64(t.parts[pair[1]].values()) * int64(len(t.space.steps))
	return links / int64(max(linksPerWork>>built, fairLinksPerWork))
}

// improve takes up the next tables of the plan, and builds those that a search has paid for with its credit of work.
func (t *Target) improve(ctx context.Context, credit *int64) error {
	sp := t.space
	if t.guide.Load().built == len(t.plan) || !sp.building.TryLock() { // another search goes on meanwhile
		return nil
	}
	defer sp.building.Unlock()
	for g := t.guide.Load(); g.built < len(t.plan); g = t.guide.Load() {
		pair := t.plan[g.built]
		key := [2]*coordinate{t.parts[pair[0]].coordinate, t.parts[pair[1]].coordinate}
		if sp.tables[key] == nil {
			if *credit < t.price(g.built) {
				return nil
			}
			built, err := sp.newTable(ctx, key[0], key[1])
			if err != nil {
				return err
			}
			*credit -= t.price(g.built)
			sp.tables[key] = built
		}
		t.guide.Store(t.newGuide(append(g.checks[:g.built:g.built], check{sp.tables[key], pair[0], pair[1]})))
	}
	return nil
}

// Effort estimates the positions that a search of some cost meets before it ends or succeeds, once it
// has its tables. It goes by the plan, and so is the same whatever has been built.
func (t *Target) Effort(cost int) float64 {
	best, all := 1.0, 1.0
	for _, p := range t.parts[:t.whole] {
		best = max(best, p.information())
		all *= p.information()
	}
	if len(t.plan) > 0 {
		best = max(best, t.information(t.plan[0]))
	}
	return min(t.space.Sequences(cost), all) / best
}
