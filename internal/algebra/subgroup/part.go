package subgroup

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Part says which positions count as the same. The zero Part tells all apart.
type Part struct {
	// Classes are the stickers that matter. Those in one class may take each other's places.
	Classes []algebra.Set
	// UpTo, if not nil, are turns whose group must be reached as well.
	UpTo cube.Moves
}

// A Space is the positions that some generators reach, as far as a Part tells them apart.
type Space struct {
	group *Group
	links int    // of the group's chain, whose stickers tell the positions apart
	same  *Group // or else, if not nil, the subgroup whose cosets they are
}

// NewSpace returns the positions that gens reach.
func NewSpace(gens []Generator, part Part) *Space {
	if part.Classes == nil {
		return &Space{group: NewGroup(gens), links: int(cube.NumStickers)}
	}
	// With the small classes kept first, the large ones have few places left to go.
	classes := slices.SortedStableFunc(slices.Values(part.Classes), func(a, b algebra.Set) int {
		return cmp.Compare(a.Len(), b.Len())
	})
	var fixed []cube.Sticker
	for len(fixed) < len(classes) && classes[len(fixed)].Len() == 1 {
		fixed = append(fixed, classes[len(fixed)].List()...)
	}
	s := &Space{group: NewGroupFixing(gens, fixed), links: len(fixed)}
	if len(fixed) == len(classes) && part.UpTo == nil {
		return s
	}
	s.same = s.group
	for _, class := range classes {
		s.same = keeping(s.same, imageOf(class.List()))
	}
	if part.UpTo != nil {
		var turns []Generator
		for _, m := range part.UpTo {
			turns = append(turns, Generator{Moves: cube.Moves{m}})
		}
		s.same = keeping(s.same, NewGroup(turns).cosetName)
	}
	return s
}

// Size returns the number of positions.
func (s *Space) Size() *big.Int {
	if s.same != nil {
		return new(big.Int).Div(s.group.Order(), s.same.Order())
	}
	return orderOf(s.group.chain[:s.links])
}

// bytesPerCoset is what a cosetCounter takes for each position: its name twice, and the map's slack.
const bytesPerCoset = 220

// A cosetCounter is a plain breadth-first search through the cosets of a subgroup.
type cosetCounter struct {
	same  *Group
	steps []algebra.Perm
	names []algebra.Perm
	index map[algebra.Perm]int
	room  int
}

func (s *Space) newCosetCounter(steps []Step, memory int) *cosetCounter {
	first := s.same.cosetName(algebra.Identity)
	c := &cosetCounter{same: s.same, room: max(memory/bytesPerCoset, 1)}
	c.names = []algebra.Perm{first}
	c.index = map[algebra.Perm]int{first: 0}
	for _, step := range steps {
		c.steps = append(c.steps, algebra.PermOf(step.State))
	}
	return c
}

func (c *cosetCounter) size() int { return len(c.names) }

func (c *cosetCounter) after(index, step int) algebra.Perm {
	return c.same.cosetName(c.names[index].Then(&c.steps[step]))
}

func (c *cosetCounter) firstNeighbour(index int) (neighbour, step int) {
	var indices []int
	for step := range c.steps {
		indices = append(indices, c.index[c.after(index, step)])
	}
	return lowest(indices)
}

func (c *cosetCounter) expand(ctx context.Context, from, to int) (fits bool, err error) {
	for index := from; index < to && ctx.Err() == nil; index++ {
		for step := range c.steps {
			name := c.after(index, step)
			if _, known := c.index[name]; known {
				continue
			}
			if len(c.names) == c.room {
				return false, nil
			}
			c.index[name] = len(c.names)
			c.names = append(c.names, name)
		}
	}
	return true, ctx.Err()
}
