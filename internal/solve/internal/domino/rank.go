package domino

import (
	"math/bits"

	"ringcube/cube"
)

// A coordinate numbers one feature of a position from 0, which the solved cube has
// (but for the U and D edges, which are only a means to the edge permutation).
type coordinate struct {
	get func(*cube.Pieces) uint16
	set func(*cube.Pieces, int)
}

// The pieces, as cube.Pieces numbers them. The E slice has the last four edges.
const (
	numCorners     = 8
	numEdges       = 12
	firstSliceEdge = 8
)

// The sizes of the coordinates.
const (
	NumTwists      = 2187  // 3⁷
	numFlips       = 2048  // 2¹¹
	numSlices      = 495   // ways to choose four slots of twelve
	NumOrders      = 24    // 4!
	NumPerms       = 40320 // 8!
	numQuads       = numSlices * NumOrders
	numCornerSets  = 70 // ways to choose four slots of eight
	numCornerQuads = numCornerSets * NumOrders
)

var (
	twists = coordinate{
		func(p *cube.Pieces) uint16 { return rankTurns(p.Twists[:], 3) },
		func(p *cube.Pieces, v int) { unrankTurns(p.Twists[:], 3, v) }}
	flips = coordinate{
		func(p *cube.Pieces) uint16 { return rankTurns(p.Flips[:], 2) },
		func(p *cube.Pieces, v int) { unrankTurns(p.Flips[:], 2, v) }}
	corners = coordinate{
		func(p *cube.Pieces) uint16 { return rankPerm(p.Corners[:]) },
		func(p *cube.Pieces, v int) { unrankPerm(p.Corners[:], v) }}
	// edges is the order of the eight U and D edges, which has a meaning only in H.
	edges = coordinate{
		func(p *cube.Pieces) uint16 { return rankPerm(p.Edges[:firstSliceEdge]) },
		func(p *cube.Pieces, v int) { unrankPerm(p.Edges[:firstSliceEdge], v) }}
	// A quad is the slots of four edges (× 24) and their order in those slots.
	quads = coordinate{func(p *cube.Pieces) uint16 { return rankQuads(p.Edges[:])[sliceQuad] }, unrankSlice}
)

// The edges are numbered in three fours.
const (
	upQuad = iota
	downQuad
	sliceQuad
)

// rankTurns leaves out the last digit, which the others decide.
func rankTurns(turns []uint8, base uint16) (rank uint16) {
	for _, t := range turns[:len(turns)-1] {
		rank = rank*base + uint16(t)
	}
	return rank
}

func unrankTurns(turns []uint8, base, rank int) {
	sum := 0
	for i := len(turns) - 2; i >= 0; i-- {
		digit := rank % base
		turns[i] = uint8(digit)
		sum += digit
		rank /= base
	}
	turns[len(turns)-1] = uint8((base - sum%base) % base)
}

func rankPerm(perm []uint8) (rank uint16) {
	unused := uint(1)<<len(perm) - 1
	for i, piece := range perm {
		smallerUnused := bits.OnesCount(unused & (1<<piece - 1))
		rank = rank*uint16(len(perm)-i) + uint16(smallerUnused)
		unused &^= 1 << piece
	}
	return rank
}

func unrankPerm(perm []uint8, rank int) {
	for i := len(perm) - 1; i >= 0; i-- {
		choices := len(perm) - i
		perm[i] = uint8(rank % choices)
		rank /= choices
		for j := i + 1; j < len(perm); j++ {
			if perm[j] >= perm[i] {
				perm[j]++
			}
		}
	}
}

// slotSets lists the sets of four slots, the E slice first; setRanks is the other way round.
var slotSets, setRanks = func() (sets []uint16, ranks [1 << numEdges]uint16) {
	for set := len(ranks) - 1; set > 0; set-- {
		if bits.OnesCount(uint(set)) == 4 {
			ranks[set] = uint16(len(sets))
			sets = append(sets, uint16(set))
		}
	}
	return sets, ranks
}()

// orderRanks ranks four edges given as four two-bit digits.
var orderRanks = func() (ranks [256]uint16) {
	for rank := range NumOrders {
		var p [4]uint8
		unrankPerm(p[:], rank)
		ranks[p[0]<<6|p[1]<<4|p[2]<<2|p[3]] = uint16(rank)
	}
	return ranks
}()

// rankQuads ranks all three fours in one pass. Its masks and spare fourth entries only save bounds checks.
func rankQuads(pieces []uint8) (ranks [3]uint16) {
	var sets [4]uint16
	var orders [4]uint8
	for slot, piece := range pieces {
		quad := piece >> 2 & 3
		sets[quad] |= 1 << slot
		orders[quad] = orders[quad]<<2 | piece&3
	}
	for quad := range ranks {
		ranks[quad] = setRanks[sets[quad]&(1<<numEdges-1)]*NumOrders + orderRanks[orders[quad]]
	}
	return ranks
}

// rankCornerQuads ranks the two fours of corners. Their sets of slots are the last of slotSets.
func rankCornerQuads(p *cube.Pieces) [3]uint16 {
	ranks := rankQuads(p.Corners[:])
	ranks[upQuad] -= numQuads - numCornerQuads
	ranks[downQuad] -= numQuads - numCornerQuads
	return ranks
}

func unrankSlice(p *cube.Pieces, rank int) {
	var order [4]uint8
	unrankPerm(order[:], rank%NumOrders)
	placed := 0
	for slot := range p.Edges {
		if slotSets[rank/NumOrders]>>slot&1 == 1 {
			p.Edges[slot] = firstSliceEdge + order[placed]
			placed++
		} else {
			p.Edges[slot] = uint8(slot - placed)
		}
	}
}
