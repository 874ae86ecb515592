package domino

import (
	"sync"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/table"
)

// Coordinates holds what moves and symmetries do to each coordinate. It is
// read-only. The tables are arrays in one block, so that they share a few large pages.
type Coordinates struct {
	TwistMove  [NumTwists][NumMoves]uint16
	TwistSym   [NumTwists][NumSymmetries]uint16
	QuadMove   [numQuads][NumMoves]uint16
	QuadSym    [numQuads][NumSymmetries]uint16
	CornerMove [NumPerms][NumMoves]uint16
	EdgeMove   [NumPerms][NumMoves]uint16
	EdgeSym    [NumPerms][NumSymmetries]uint16

	// Flips and the slots of the slice's edges change together under a symmetry,
	// so they share a class. links gives the way on by each move from the first of a row.
	cosetClass [numSlices * numFlips]Class
	cosetFirst [CosetRows]int32
	links      [CosetRows][NumMoves]link
	reorders   [1 << reorderBits][orderSlots]Order
	orderOf    [numQuads][NumSymmetries]Order // of each quad's image

	CornerClass [NumPerms]Class
	cornerFirst [CornerRows]int32
	// edgesOf gives the edge permutation from the U edges' quad and the D edges' order.
	edgesOf [numQuads][NumOrders]uint16
	// The same two tables, for fours of corners.
	cornerQuadMove [numCornerQuads][NumMoves]uint16
	cornersOf      [numCornerQuads][NumOrders]uint16
}

// Get returns the coordinates, which take a twentieth of a second to compute.
var Get = sync.OnceValue(func() *Coordinates {
	c := table.New[Coordinates]()
	var wg sync.WaitGroup
	wg.Go(c.fillOutside)
	c.fillInside()
	wg.Wait()
	return c
})

func (co coordinate) fillMoves(rows [][NumMoves]uint16, moves MoveSet) {
	p, q := home, home
	for value := range rows {
		co.set(&p, value)
		for m := range uint8(NumMoves) {
			if quarter := m - m%3; moves.Has(m) && (m == quarter || !moves.Has(quarter)) {
				coord.Multiply(&q, &p, &Effects[m])
				rows[value][m] = co.get(&q)
			}
		}
	}
	// The other amounts are the quarter turn again.
	for m := range uint8(NumMoves) {
		if quarter := m - m%3; m != quarter && moves.Has(quarter) {
			for value := range rows {
				rows[value][m] = rows[rows[value][m-1]][quarter]
			}
		}
	}
}

func (co coordinate) fillSymmetries(rows [][NumSymmetries]uint16) {
	p, q := home, home
	for value := range rows {
		co.set(&p, value)
		rows[value][0] = uint16(value)
		for sym := 1; sym < NumSymmetries; sym *= 2 {
			q = Reflect(&p, sym)
			rows[value][sym] = co.get(&q)
		}
	}
	// The other symmetries are products of those four, lowest bit first.
	for value := range rows {
		row := &rows[value]
		for last := 2; last < NumSymmetries; last *= 2 {
			for first := 1; first < last; first++ {
				row[first+last] = rows[row[first]][last]
			}
		}
	}
}

// sliceAndFlip joins the slots of the slice's edges, without their order, to the flips.
func sliceAndFlip(quad, flip uint16) int { return int(uint32(quad)/NumOrders*numFlips + uint32(flip)) }

// fillOutside computes the coordinates that say how far a position is from H.
func (c *Coordinates) fillOutside() {
	var flipMove [numFlips][NumMoves]uint16
	var flipSym [numFlips][NumSymmetries]uint16
	twists.fillMoves(c.TwistMove[:], AllMoves)
	quads.fillMoves(c.QuadMove[:], AllMoves)
	flips.fillMoves(flipMove[:], AllMoves)
	twists.fillSymmetries(c.TwistSym[:])
	quads.fillSymmetries(c.QuadSym[:])
	flips.fillSymmetries(flipSym[:])
	// A reflected flip is the flip moved about, plus what the slice's edges add
	// wherever they are; the second part does not depend on the flip.
	var added [numSlices][NumSymmetries]uint16
	for slice := range added {
		p := home
		unrankSlice(&p, slice*NumOrders)
		for sym := range NumSymmetries {
			q := Reflect(&p, sym)
			added[slice][sym] = flips.get(&q)
		}
	}
	classify(c.cosetClass[:], c.cosetFirst[:], func(value, sym int) int {
		slice, flip := value/numFlips, value%numFlips
		return sliceAndFlip(c.QuadSym[slice*NumOrders][sym], flipSym[flip][sym]^added[slice][sym])
	})
	c.fillLinks(&flipMove)
}

// fillInside computes the coordinates of a position in H.
func (c *Coordinates) fillInside() {
	corners.fillMoves(c.CornerMove[:], AllMoves)
	edges.fillMoves(c.EdgeMove[:], Inside)
	edges.fillSymmetries(c.EdgeSym[:])
	p, q := home, home
	classify(c.CornerClass[:], c.cornerFirst[:], func(value, sym int) int {
		corners.set(&p, value)
		q = Reflect(&p, sym)
		return int(corners.get(&q))
	})
	for value := range NumPerms {
		edges.set(&p, value)
		ranks := rankQuads(p.Edges[:])
		c.edgesOf[ranks[upQuad]][ranks[downQuad]%NumOrders] = uint16(value)
		corners.set(&p, value)
		ranks = rankCornerQuads(&p)
		c.cornersOf[ranks[upQuad]][ranks[downQuad]%NumOrders] = uint16(value)
	}
	for quad, perms := range &c.cornersOf {
		for m, next := range c.CornerMove[perms[0]] {
			corners.set(&p, int(next))
			c.cornerQuadMove[quad][m] = rankCornerQuads(&p)[upQuad]
		}
	}
}

// A Rest is what must be known beside its Cell to solve a position once it is in H.
// It has each four of the corners and of the U and D edges apart, so that their tables stay in the cache.
type Rest struct{ upCorners, downCorners, upEdges, downEdges uint16 }

// Edges returns the permutation of the U and D edges of a position in H.
func (c *Coordinates) Edges(r Rest) uint16 { return c.edgesOf[r.upEdges][r.downEdges%NumOrders] }

// CornerPerm returns the permutation of the corners.
func (c *Coordinates) CornerPerm(r Rest) uint16 {
	return c.cornersOf[r.upCorners][r.downCorners%NumOrders]
}

// The numbers of rows, which the sizes of the tables on disk depend on.
const (
	CosetRows  = 64430
	CornerRows = 2768
)

// Of returns the coordinates of a position.
func Of(p *cube.Pieces) (Coset, Rest) {
	rest, slice := RestOf(p)
	return Coset{slice, flips.get(p), twists.get(p)}, rest
}

// RestOf returns the rest of a position, and the quad of its slice's edges.
func RestOf(p *cube.Pieces) (rest Rest, slice uint16) {
	ranks := rankQuads(p.Edges[:])
	ofCorners := rankCornerQuads(p)
	return Rest{ofCorners[upQuad], ofCorners[downQuad], ranks[upQuad], ranks[downQuad]}, ranks[sliceQuad]
}

// TurnRest returns the rest of a position after a move.
func (c *Coordinates) TurnRest(r Rest, m uint8) Rest {
	return Rest{
		c.cornerQuadMove[r.upCorners][m], c.cornerQuadMove[r.downCorners][m],
		c.QuadMove[r.upEdges][m], c.QuadMove[r.downEdges][m],
	}
}
