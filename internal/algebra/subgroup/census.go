package subgroup

import (
	"context"
	"math/bits"
	"slices"

	"ringcube/cube"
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

// A key names an element by where it sends the stickers of the group's base, six
// bits each. Seven corners, eleven edges and two centres fix the rest, so 20 fit.
type key [2]uint64

const (
	stickersPerWord  = 10
	bytesPerPosition = 16 + 2*4 // a key, and two slots of the hash table
)

func (g *Group) identityKey() (k key, lengths [2]int) {
	word := 0
	for i := range g.chain {
		if l := &g.chain[i]; len(l.orbit) > 1 {
			k[word] |= uint64(l.sticker) << (6 * lengths[word])
			if lengths[word]++; lengths[word] == stickersPerWord {
				word++
			}
		}
	}
	return k, lengths
}

// moveWord moves all ten stickers of a word; the caller masks those not in use.
func moveWord(w uint64, to *[64]cube.Sticker) uint64 {
	return uint64(to[w&63]) | uint64(to[w>>6&63])<<6 | uint64(to[w>>12&63])<<12 | uint64(to[w>>18&63])<<18 |
		uint64(to[w>>24&63])<<24 | uint64(to[w>>30&63])<<30 | uint64(to[w>>36&63])<<36 | uint64(to[w>>42&63])<<42 |
		uint64(to[w>>48&63])<<48 | uint64(to[w>>54&63])<<54
}

// A keySet keeps its keys in the order found, so it is also the search's queue.
type keySet struct {
	keys  []key
	slots []uint32 // 1 + an index into keys, or 0
	read  uint64   // keeps the compiler from dropping the reads of addAll
}

func (s *keySet) slot(k key) uint64 {
	hi, lo := bits.Mul64(k[0]^0x9e3779b97f4a7c15, k[1]^0xd1b54a32d192ed03)
	slot, _ := bits.Mul64((hi^lo)*0x9e3779b97f4a7c15, uint64(len(s.slots)))
	return slot
}

// addAll first reads what add will need, in loops with no branch to guess, so
// that the processor waits for many cache misses at once.
func (s *keySet) addAll(batch []key) bool {
	var read uint64
	for _, k := range batch {
		read += uint64(s.slots[s.slot(k)])
	}
	for _, k := range batch {
		read += s.keys[max(s.slots[s.slot(k)], 1)-1][0]
	}
	s.read = read
	return !slices.ContainsFunc(batch, func(k key) bool { return !s.add(k) })
}

// add reports false if k is new and there is no room for it.
func (s *keySet) add(k key) bool {
	slot := s.slot(k)
	for s.slots[slot] != 0 {
		if s.keys[s.slots[slot]-1] == k {
			return true
		}
		if slot++; slot == uint64(len(s.slots)) {
			slot = 0
		}
	}
	if len(s.keys) == cap(s.keys) {
		return false
	}
	s.keys = append(s.keys, k)
	s.slots[slot] = uint32(len(s.keys))
	return true
}

// Count searches the group breadth-first. It calls progress, unless that is nil,
// after each layer. If ctx ends, it returns the layers so far and the error.
func (g *Group) Count(ctx context.Context, metric algebra.Metric, limits Limits, progress func(Census)) (Census, error) {
	var tables [][64]cube.Sticker
	for _, step := range Steps(g.generators, metric) {
		var table [64]cube.Sticker
		p := algebra.PermOf(step.State)
		copy(table[:], p[:])
		tables = append(tables, table)
	}
	room, whole := min(max(limits.Memory/bytesPerPosition, 1), 1<<30-1), false
	if order := g.Order(); order.IsInt64() && order.Int64() <= int64(room) {
		room, whole = int(order.Int64()), true
	}
	seen := keySet{keys: make([]key, 0, room), slots: make([]uint32, 2*room)}
	identity, lengths := g.identityKey()
	seen.add(identity)
	mask := key{1<<(6*lengths[0]) - 1, 1<<(6*lengths[1]) - 1}
	var batch []key

	c := Census{Depths: []int{1}}
	for first := 0; ; {
		end := len(seen.keys)
		if c.Complete = whole && end == room; c.Complete || len(c.Depths)-1 == limits.Depth {
			return c, nil
		}
		for some := range slices.Chunk(seen.keys[first:end], 1+512/len(tables)) {
			if ctx.Err() != nil {
				return c, ctx.Err()
			}
			if whole && len(seen.keys) == room {
				break // nothing is left to find
			}
			batch = batch[:0]
			for _, k := range some {
				for t := range tables {
					batch = append(batch, key{moveWord(k[0], &tables[t]) & mask[0], moveWord(k[1], &tables[t]) & mask[1]})
				}
			}
			if c.Full = !seen.addAll(batch); c.Full {
				return c, nil
			}
		}
		c.Depths, first = append(c.Depths, len(seen.keys)-end), end
		if progress != nil {
			progress(Census{Depths: slices.Clone(c.Depths)})
		}
	}
}
