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

// identityKey returns the key of the identity, and the bits that the keys of some links use.
func identityKey(chain []link) (identity, mask key) {
	n := 0
	for i := range chain {
		l := &chain[i]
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

// The keys lie in blocks, so that the set can grow without copying them.
const (
	blockBits = 16
	blockSize = 1 << blockBits
)

// A keySet is a hash table that keeps its keys in the order found, so it is also the search's queue.
// It takes memory only as it needs it.
type keySet struct {
	blocks [][]key
	size   int
	room   int      // the most keys that it may ever hold
	slots  []uint32 // 1 + the index of a key, or 0
	read   uint64   // keeps the compiler from dropping the reads of addAll
}

func (s *keySet) at(index uint32) *key { return &s.blocks[index>>blockBits][index%blockSize] }

// run returns the keys from an index up to another, or to the end of their block.
func (s *keySet) run(from, to int) []key {
	return s.blocks[from>>blockBits][from%blockSize:][:min(to-from, blockSize-from%blockSize)]
}

// grow makes a larger table. Its sizes are the largest, a quarter of that, and so on, so that the old
// table fits in the memory of the keys that have yet to come.
func (s *keySet) grow() {
	const factor = 4
	keys := s.room
	for keys/factor > max(s.size, blockSize) {
		keys /= factor
	}
	s.slots = make([]uint32, slotsPerKey*keys)
	for index := range uint32(s.size) {
		s.slots[s.slotOf(*s.at(index))] = index + 1
	}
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
		read += s.at(index)[0]
	}
	s.read = read
	for _, k := range batch {
		if !s.add(k) {
			return false
		}
	}
	return true
}

// slotOf returns the slot that holds a key, or else the empty one where it belongs.
func (s *keySet) slotOf(k key) uint64 {
	slot := s.firstSlot(k)
	for s.slots[slot] != 0 && *s.at(s.slots[slot] - 1) != k {
		slot++
		if slot == uint64(len(s.slots)) {
			slot = 0
		}
	}
	return slot
}

// add reports false if k is new and there is no room for it.
func (s *keySet) add(k key) bool {
	if s.size*slotsPerKey == len(s.slots) && s.size < s.room {
		s.grow()
	}
	slot := s.slotOf(k)
	if s.slots[slot] != 0 {
		return true
	}
	if s.size == s.room {
		return false
	}
	if s.size%blockSize == 0 {
		s.blocks = append(s.blocks, make([]key, min(blockSize, s.room-s.size)))
	}
	*s.at(uint32(s.size)) = k
	s.size++
	s.slots[slot] = uint32(s.size)
	return true
}
