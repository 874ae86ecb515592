package seek

import (
	"context"

	"ringcube/internal/algebra"
)

// A coordinate numbers the layouts that the steps can make of a part. The wanted ones come first.
type coordinate struct {
	numbers  map[layout]uint16
	goals    int      // how many are wanted
	next     []uint16 // for each number, what each step makes of it
	previous []uint16 // the inverse of next, since the inverse of a step need not be one
	alone    *table
}

func (c *coordinate) values() int { return len(c.numbers) }

// information is one in how many layouts are wanted.
func (c *coordinate) information() float64 { return float64(c.values()) / float64(max(c.goals, 1)) }

// coordinateOf returns nil if a part has more layouts than a limit, which must always be the same for it.
func (sp *Space) coordinateOf(key partKey, limit int) *coordinate {
	sp.mu.Lock()
	defer sp.mu.Unlock()
	c, known := sp.coordinates[key]
	if !known {
		c = sp.explore(&key, limit)
		sp.coordinates[key] = c
	}
	return c
}

func (sp *Space) explore(key *partKey, limit int) *coordinate {
	layouts := key.wanted(limit)
	c := &coordinate{numbers: map[layout]uint16{}, goals: len(layouts)}
	for i, l := range layouts {
		c.numbers[l] = uint16(i)
	}
	for i := 0; i < len(layouts); i++ {
		for step := range sp.to {
			l := key.after(layouts[i], &sp.to[step])
			number, known := c.numbers[l]
			if !known {
				number = uint16(len(layouts))
				c.numbers[l] = number
				layouts = append(layouts, l)
			}
			c.next = append(c.next, number)
		}
		if len(layouts) > limit {
			return nil
		}
	}
	steps := len(sp.steps)
	c.previous = make([]uint16, len(c.next))
	for i, number := range c.next {
		c.previous[int(number)*steps+i%steps] = uint16(i / steps)
	}
	c.alone, _ = sp.newTable(context.Background(), sp.nothing(), c) // only a context can fail it
	return c
}

// nothing returns the coordinate of no pieces. Paired with it, another is left by itself.
func (sp *Space) nothing() *coordinate {
	same := make([]uint16, len(sp.steps))
	return &coordinate{numbers: map[layout]uint16{{}: 0}, goals: 1, next: same, previous: same}
}

// wanted lists the layouts that meet a part, or else more than a limit of them.
func (k *partKey) wanted(limit int) (layouts []layout) {
	// A piece may be followed twice, for its turn and for its slot.
	type taken struct{ byTurn, bySlot algebra.Set }
	var fill func(l layout, i int, t taken)
	fill = func(l layout, i int, t taken) {
		if i == k.size {
			layouts = append(layouts, l)
			return
		}
		for _, place := range k.places[i].List() {
			next := t
			slots := &next.byTurn
			if k.slotOnly[i] {
				slots = &next.bySlot
			}
			inOrder := i == int(k.first[i]) || l[i-1] < place
			if inOrder && !slots.Has(slotOf[place]) && len(layouts) <= limit {
				*slots |= algebra.SetOf(slotOf[place])
				l[i] = place
				fill(l, i+1, next)
			}
		}
	}
	fill(layout{}, 0, taken{})
	return k.withTurnsLeft(layouts)
}

// withTurnsLeft adds whatever the turns that are left for later make of some layouts.
func (k *partKey) withTurnsLeft(layouts []layout) []layout {
	var turns []algebra.Perm
	for _, m := range algebra.MustParse(k.upTo) {
		turns = append(turns, algebra.PermOf(algebra.Effect(m)))
	}
	seen := map[layout]bool{}
	for _, l := range layouts {
		seen[l] = true
	}
	for i := 0; i < len(layouts); i++ {
		for turn := range turns {
			if l := k.after(layouts[i], &turns[turn]); !seen[l] {
				seen[l] = true
				layouts = append(layouts, l)
			}
		}
	}
	return layouts
}
