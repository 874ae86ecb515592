package subgroup

import (
	"math/bits"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A key names an element by where it sends the stickers of the group's base, six
// bits each. Seven corners, eleven edges and two centres fix the rest, so 20 fit.
type key [2]uint64

const (
	bitsPerSticker  = 6
	stickersPerWord = 10
)

// identityKey returns the key of the identity, and the bits that the group's keys use.
func (g *Group) identityKey() (identity, mask key) {
	n := 0
	for i := range g.chain {
		l := &g.chain[i]
		if len(l.orbit) == 1 {
			continue
		}
		word := n / stickersPerWord
		shift := n % stickersPerWord * bitsPerSticker
		identity[word] |= uint64(l.sticker) << shift
		mask[word] |= (1<<bitsPerSticker - 1) << shift
		n++
	}
	return identity, mask
}

// A stepTable is a step's permutation, padded so that any six bits are an index that needs no check.
type stepTable [1 << bitsPerSticker]cube.Sticker

func tableOf(step Step) (table stepTable) {
	p := algebra.PermOf(step.State)
	copy(table[:], p[:])
	return table
}

// move moves all ten stickers of a word; the caller masks those not in use. It is unrolled for speed.
func (t *stepTable) move(w uint64) uint64 {
	return uint64(t[w&63]) |
		uint64(t[w>>6&63])<<6 |
		uint64(t[w>>12&63])<<12 |
		uint64(t[w>>18&63])<<18 |
		uint64(t[w>>24&63])<<24 |
		uint64(t[w>>30&63])<<30 |
		uint64(t[w>>36&63])<<36 |
		uint64(t[w>>42&63])<<42 |
		uint64(t[w>>48&63])<<48 |
		uint64(t[w>>54&63])<<54
}

const (
	slotsPerKey = 2
	bytesPerKey = 16 + 4*slotsPerKey
	maxKeys     = 1<<30 - 1 // so that the number of slots fits in an int of 32 bits
)

// A keySet is a hash table that keeps its keys in the order found, so it is also the search's queue.
type keySet struct {
	keys  []key
	slots []uint32 // 1 + an index into keys, or 0
	read  uint64   // keeps the compiler from dropping the reads of addAll
}

func newKeySet(room int) keySet {
	return keySet{keys: make([]key, 0, room), slots: make([]uint32, slotsPerKey*room)}
}

// firstSlot hashes a key by multiplying its words together, and scales the hash to the table.
func (s *keySet) firstSlot(k key) uint64 {
	// Any two large odd numbers with well mixed bits would do.
	const (
		mixA = 0x9e3779b97f4a7c15
		mixB = 0xd1b54a32d192ed03
	)
	hi, lo := bits.Mul64(k[0]^mixA, k[1]^mixB)
	slot, _ := bits.Mul64((hi^lo)*mixA, uint64(len(s.slots)))
	return slot
}

// addAll first reads what add will need, in loops with no branch to guess, so
// that the processor waits for many cache misses at once.
func (s *keySet) addAll(batch []key) bool {
	var read uint64
	for _, k := range batch {
		read += uint64(s.slots[s.firstSlot(k)])
	}
	for _, k := range batch {
		index := max(s.slots[s.firstSlot(k)], 1) - 1
		read += s.keys[index][0]
	}
	s.read = read
	for _, k := range batch {
		if !s.add(k) {
			return false
		}
	}
	return true
}

// add reports false if k is new and there is no room for it.
func (s *keySet) add(k key) bool {
	slot := s.firstSlot(k)
	for s.slots[slot] != 0 {
		if s.keys[s.slots[slot]-1] == k {
			return true
		}
		slot++
		if slot == uint64(len(s.slots)) {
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
