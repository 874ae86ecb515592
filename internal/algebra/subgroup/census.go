package subgroup

import (
	"context"
	"slices"

	"ringcube/internal/algebra"
)

// A Census is how many positions lie at each distance from solved.
type Census struct {
	Depths   []int // whole layers only
	Complete bool  // they hold the whole group
	Full     bool  // the next layer does not fit in the memory allowed
	// WayHome, once the count is complete, is a shortest way to solved from a farthest position.
	WayHome []Step
}

// Limits say where a count stops.
type Limits struct {
	Depth  int // the last layer to count; negative for no limit
	Memory int // in bytes
}

// batchSize is about how many positions are looked up at once; see keySet.addAll.
const batchSize = 512

// A counter is a breadth-first search, which numbers the positions as it finds them.
type counter interface {
	size() int
	// expand adds the neighbours of the positions between two numbers, and reports whether there was room.
	expand(ctx context.Context, from, to int) (fits bool, err error)
	// firstNeighbour returns, once every position has been found, the neighbour that was found first.
	firstNeighbour(index int) (neighbour, step int)
}

// A keyCounter is a quick counter, which keeps only the keys of what it finds.
type keyCounter struct {
	steps []stepTable
	mask  key // the bits in use
	found keySet
	order int // of the group, if it all fits; otherwise 0
	batch []key
}

func (s *Space) newKeyCounter(steps []Step, memory int) *keyCounter {
	c := &keyCounter{}
	for _, step := range steps {
		c.steps = append(c.steps, tableOf(step))
	}
	room := min(max(memory/bytesPerKey, 1), maxKeys)
	if order := s.Size(); order.IsInt64() && order.Int64() <= int64(room) {
		c.order = int(order.Int64())
		room = c.order
	}
	identity, mask := identityKey(s.group.chain[:s.links])
	c.mask = mask
	c.found = keySet{room: room}
	c.found.add(identity)
	return c
}

func (c *keyCounter) size() int { return c.found.size }

func (c *keyCounter) firstNeighbour(index int) (neighbour, step int) {
	var indices []int
	for _, next := range c.neighbours(c.found.run(index, index+1)) {
		indices = append(indices, int(c.found.slots[c.found.slotOf(next)])-1)
	}
	return lowest(indices)
}

func lowest(values []int) (value, index int) {
	value = slices.Min(values)
	return value, slices.Index(values, value)
}

func (c *keyCounter) foundAll() bool { return c.found.size == c.order }

func (c *keyCounter) expand(ctx context.Context, from, to int) (fits bool, err error) {
	for from < to {
		some := c.found.run(from, min(to, from+1+batchSize/len(c.steps)))
		from += len(some)
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if c.foundAll() {
			break
		}
		if !c.found.addAll(c.neighbours(some)) {
			return false, nil
		}
	}
	return true, nil
}

// neighbours returns the keys one step away, in a slice that the next call overwrites.
func (c *keyCounter) neighbours(keys []key) []key {
	batch := c.batch[:0]
	for _, k := range keys {
		for i := range c.steps {
			step := &c.steps[i]
			batch = append(batch, key{step.move(k[0]) & c.mask[0], step.move(k[1]) & c.mask[1]})
		}
	}
	c.batch = batch
	return batch
}

// Count searches breadth-first. It calls progress, unless that is nil,
// after each layer. If ctx ends, it returns the layers so far and the error.
func (s *Space) Count(
	ctx context.Context, metric algebra.Metric, limits Limits, progress func(Census),
) (Census, error) {
	steps := Steps(s.group.generators, metric)
	c := s.newCounter(steps, limits.Memory)
	size := s.Size()
	foundAll := func() bool { return size.IsInt64() && size.Int64() == int64(c.size()) }
	census := Census{Depths: []int{1}}
	layer := 0 // the number of its first position
	for !foundAll() && len(census.Depths)-1 != limits.Depth {
		before := c.size()
		fits, err := c.expand(ctx, layer, before)
		if err != nil {
			return census, err
		}
		if !fits {
			census.Full = true
			return census, nil
		}
		layer = before
		census.Depths = append(census.Depths, c.size()-before)
		if progress != nil {
			progress(Census{Depths: slices.Clone(census.Depths)})
		}
	}
	census.Complete = foundAll()
	if census.Complete {
		census.WayHome = wayHome(c, steps)
	}
	return census, nil
}

func (s *Space) newCounter(steps []Step, memory int) counter {
	if s.same != nil {
		return s.newCosetCounter(steps, memory)
	}
	if dense := s.newDenseCounter(steps, memory); dense != nil {
		return dense
	}
	return s.newKeyCounter(steps, memory)
}

// wayHome starts from the last position found. The neighbour that was found first is always one step nearer.
func wayHome(c counter, steps []Step) (way []Step) {
	for at := c.size() - 1; at > 0; {
		nearer, step := c.firstNeighbour(at)
		way = append(way, steps[step])
		at = nearer
	}
	return way
}
