package domino

import "math/bits"

// A Cell is a coset of H as a table holds it: reflected so that its flips and slice
// are the first of their row. It has the order of the slice's edges too.
//
// A search stays in that reflection and reflects the moves instead, so a step
// costs three small look-ups and never leads back through the cube's own coordinates.
type Cell struct {
	Row, Column uint16
	Order       Order
	Frame       Frame
}

// CosetWidth is the length of a row of a table over cosets: even, so that rows
// of half bytes do not share one.
const CosetWidth = NumTwists + 1

// Index returns the cell's place in a table over [Coordinates.Cosets]. That of H is 0.
func (cell Cell) Index() uint32 { return uint32(cell.Row)*CosetWidth + uint32(cell.Column) }

// CellAt returns the cell with an index, unreflected.
func CellAt(index uint32) Cell {
	return Cell{Row: uint16(index / CosetWidth), Column: uint16(index % CosetWidth)}
}

// A Frame is one of the cube's 48 symmetries: an axis (× 16), and then a symmetry that keeps it.
type Frame uint8

// NumFrames is the number of frames. FrameSlots and FrameMask are to them as MoveSlots and MoveMask are to moves.
const (
	NumFrames  = Frame(NumAxes) * NumSymmetries
	FrameSlots = 64
	FrameMask  = FrameSlots - 1
)

// Axis returns the axis along which the frame sees the cube.
func (f Frame) Axis() Axis { return Axis(f >> symmetryBits) }

// Symmetry returns the reflection that follows.
func (f Frame) Symmetry() int { return int(f & symmetryMask) }

// Framed gives each move as each frame sees it, and Unframed is the other way round.
var Framed, Unframed = func() (framed, unframed [FrameSlots][MoveSlots]uint8) {
	for f := range NumFrames {
		for m := range uint8(NumMoves) {
			framed[f][m] = reflected[f.Symmetry()][Seen[f.Axis()][m]]
			unframed[f][framed[f][m]] = m
		}
	}
	return framed, unframed
}()

// Image returns the moves that a table, such as one of Framed, makes of those of a set.
func (set MoveSet) Image(by *[MoveSlots]uint8) (image MoveSet) {
	for ; set != 0; set &= set - 1 {
		image |= 1 << by[set.First()]
	}
	return image
}

// First returns the lowest move of a set that is not empty.
func (set MoveSet) First() uint8 { return uint8(bits.TrailingZeros32(uint32(set))) & MoveMask }

// Len returns the number of moves.
func (set MoveSet) Len() int { return bits.OnesCount32(uint32(set)) }

// reframed gives a frame after one more symmetry.
var reframed = func() (all [FrameSlots][NumSymmetries]Frame) {
	for f := range NumFrames {
		for sym := range NumSymmetries {
			all[f][sym] = f&^symmetryMask | Frame(then[f.Symmetry()][sym])
		}
	}
	return all
}()

// A link is where a move takes a row: from the high bits down, the next row, what
// becomes of the order, and the symmetry that takes the result into that row.
type link uint32

const (
	reorderBits = 8
	rowShift    = 16
)

func (l link) row() uint16    { return uint16(l >> rowShift) }
func (l link) reorder() uint8 { return uint8(l >> symmetryBits) }
func (l link) symmetry() int  { return int(l & symmetryMask) }

func (c *Coordinates) fillLinks(flipMove *[numFlips][NumMoves]uint16) {
	for quad := range c.orderOf {
		for sym, image := range c.QuadSym[quad] {
			c.orderOf[quad][sym] = orderOfRank[image%NumOrders]
		}
	}
	numbers := map[[orderSlots]Order]link{}
	// What becomes of the order does not depend on the flips, so it is worked out once for many rows.
	var known [numSlices][NumMoves][NumSymmetries]link // the number of the reordering, plus 1
	for row, value := range &c.cosetFirst {
		slice := int(value) / numFlips
		flip := value % numFlips
		for m := range NumMoves {
			to := c.cosetClass[sliceAndFlip(c.QuadMove[slice*NumOrders][m], flipMove[flip][m])]
			number := &known[slice][m][to.Symmetry()]
			if *number == 0 {
				reorder := c.reordering(slice, m, to.Symmetry())
				if numbers[reorder] == 0 {
					c.reorders[len(numbers)] = reorder
					numbers[reorder] = link(len(numbers) + 1)
				}
				*number = numbers[reorder]
			}
			c.links[row][m] = link(to.Row())<<rowShift | (*number-1)<<symmetryBits | link(to.Symmetry())
		}
	}
}

// reordering returns what a move and then a symmetry make of each order of the edges in some slots.
func (c *Coordinates) reordering(slice, m, sym int) (reorder [orderSlots]Order) {
	for rank, order := range orderOfRank {
		reorder[order] = c.orderOf[c.QuadMove[slice*NumOrders+rank][m]][sym]
	}
	return reorder
}

// A Coset is all that decides how far a position is from H, and the order of the slice's edges too.
type Coset struct{ quad, flip, twist uint16 }

// CellOf returns the cell of a coset along an axis.
func (c *Coordinates) CellOf(of Coset, axis Axis) Cell {
	class := c.cosetClass[sliceAndFlip(of.quad, of.flip)]
	sym := class & symmetryMask
	return Cell{
		uint16(class >> symmetryBits), c.TwistSym[of.twist][sym], c.orderOf[of.quad][sym],
		Frame(axis)<<symmetryBits | Frame(sym),
	}
}

// Turn returns a cell after a move, which is given as the cell's frame sees it.
func (c *Coordinates) Turn(from Cell, framed uint8) Cell {
	l := c.links[from.Row][framed]
	return Cell{
		l.row(),
		c.TwistSym[c.TwistMove[from.Column][framed]][l&symmetryMask],
		c.reorders[l.reorder()][from.Order&orderMask],
		reframed[from.Frame&FrameMask][l&symmetryMask],
	}
}

// Neighbours writes some framed moves and the index of the cell after each, and returns how many there are.
func (c *Coordinates) Neighbours(from Cell, framed MoveSet, moves []uint8, indices []uint32) (n int) {
	links := &c.links[from.Row]
	twists := &c.TwistMove[from.Column]
	for ; framed != 0; framed &= framed - 1 {
		m := framed.First()
		l := links[m]
		moves[n] = m
		indices[n] = uint32(l>>rowShift)*CosetWidth + uint32(c.TwistSym[twists[m]][l&symmetryMask])
		n++
	}
	return n
}

// Warm starts to fetch what Turn will read. Called for a whole batch first,
// the fetches overlap. The result has no meaning, but must be used.
func (c *Coordinates) Warm(from Cell) uint32 {
	links := &c.links[from.Row]
	return uint32(links[0] ^ links[NumMoves-1])
}

// WarmCoset is Warm for what CellOf will read.
func (c *Coordinates) WarmCoset(of Coset) uint32 {
	return uint32(c.cosetClass[sliceAndFlip(of.quad, of.flip)]) ^ uint32(c.orderOf[of.quad][0])
}
