package domino

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
)

// An Order is one of the 24 ways to put the slice's edges into their four slots; 0 is the solved one.
// Twins differ in the lowest bit, and by the exchange of both pairs of opposite edges: the one
// pairing that every symmetry keeps.
type Order uint8

// orderSlots and orderMask are to orders as MoveSlots and MoveMask are to moves.
const (
	orderSlots = 32
	orderMask  = orderSlots - 1
)

// NumPairs is the number of pairs of twins.
const NumPairs = NumOrders / 2

// Pair returns the number that an order shares with its twin.
func (o Order) Pair() uint8 { return uint8(o) >> 1 }

// orderOfRank gives the order of a quad, by its remainder on dividing by 24.
var orderOfRank = func() (orders [NumOrders]Order) {
	next := Order(0)
	for rank := range orders {
		var edges [4]uint8
		unrankPerm(edges[:], rank)
		for i := range edges {
			edges[i] ^= 2
		}
		if twin := int(rankPerm(edges[:])); rank < twin {
			orders[rank], orders[twin] = next, next+1
			next += 2
		}
	}
	return orders
}()

// inOrder returns the position in which only the order of the slice's edges is not solved.
func inOrder(o Order) cube.Pieces {
	p := home
	unrankSlice(&p, slices.Index(orderOfRank[:], o))
	return p
}

// afterPremove gives each order after each move of H that is made before the position.
var afterPremove = func() (orders [orderSlots][MoveSlots]Order) {
	for o := range Order(NumOrders) {
		p := inOrder(o)
		for _, m := range Inside.List() {
			var q cube.Pieces
			coord.Multiply(&q, &Effects[m], &p)
			orders[o][m] = orderOfRank[quads.get(&q)]
		}
	}
	return orders
}()

// AfterPremove returns the order once a move of H is put before the position. The coset stays as it is.
func (o Order) AfterPremove(framed uint8) Order { return afterPremove[o&orderMask][framed&MoveMask] }

var unreflectedQuads = func() (all [NumSymmetries][orderSlots]uint16) {
	for sym := range all {
		for o := range Order(NumOrders) {
			p := inOrder(o)
			p = Reflect(&p, undo(sym))
			all[sym][o] = quads.get(&p)
		}
	}
	return all
}()

// Slice returns the quad of the slice's edges, as the frame's axis sees it, for a cell that is H.
func (cell Cell) Slice() uint16 { return unreflectedQuads[cell.Frame.Symmetry()][cell.Order&orderMask] }
