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
}

// Limits say where a count stops.
type Limits struct {
	Depth  int // the last layer to count; negative for no limit
	Memory int // in bytes
}

// batchSize is about how many positions are looked up at once; see keySet.addAll.
const batchSize = 512

// A counter is a breadth-first search that keeps only the keys of what it finds.
type counter struct {
	steps []stepTable
	mask  key // the bits in use
	found keySet
	order int // of the group, if it all fits; otherwise 0
	batch []key
}

func (g *Group) newCounter(metric algebra.Metric, memory int) *counter {
	c := &counter{}
	for _, step := range Steps(g.generators, metric) {
		c.steps = append(c.steps, tableOf(step))
	}
	room := min(max(memory/bytesPerKey, 1), maxKeys)
	if order := g.Order(); order.IsInt64() && order.Int64() <= int64(room) {
		c.order = int(order.Int64())
		room = c.order
	}
	identity, mask := g.identityKey()
	c.mask = mask
	c.found = keySet{room: room}
	c.found.add(identity)
	return c
}

func (c *counter) foundAll() bool { return c.found.size == c.order }

// expand adds the neighbours of the keys between two indices, and reports whether there was room for them.
func (c *counter) expand(ctx context.Context, from, to int) (fits bool, err error) {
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
func (c *counter) neighbours(keys []key) []key {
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

// Count searches the group breadth-first. It calls progress, unless that is nil,
// after each layer. If ctx ends, it returns the layers so far and the error.
func (g *Group) Count(
	ctx context.Context, metric algebra.Metric, limits Limits, progress func(Census),
) (Census, error) {
	c := g.newCounter(metric, limits.Memory)
	census := Census{Depths: []int{1}}
	layer := 0 // the index of its first key
	for !c.foundAll() && len(census.Depths)-1 != limits.Depth {
		before := c.found.size
		fits, err := c.expand(ctx, layer, before)
		if err != nil {
			return census, err
		}
		if !fits {
			census.Full = true
			return census, nil
		}
		layer = before
		census.Depths = append(census.Depths, c.found.size-before)
		if progress != nil {
			progress(Census{Depths: slices.Clone(census.Depths)})
		}
	}
	census.Complete = c.foundAll()
	return census, nil
}
