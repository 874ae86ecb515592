package domino

import "ringcube/internal/solve/internal/table"

// Cosets is the 2,217,093,120 cosets of H, up to symmetry, joined by the given moves.
func (c *Coordinates) Cosets(moves MoveSet) *table.Graph {
	link := func(row, m int) Class {
		to := c.links[row][m]
		return Class(to.row())<<symmetryBits | Class(to.symmetry())
	}
	return newGraph(CosetRows, CosetWidth, moves, link, columns{c.TwistMove[:], c.TwistSym[:]})
}

// Permutations is the positions of H without the order of the slice, up to symmetry.
func (c *Coordinates) Permutations() *table.Graph {
	return newGraph(CornerRows, NumPerms, Inside, c.cornerLink, columns{c.EdgeMove[:], c.EdgeSym[:]})
}

// columns is what each move and each symmetry makes of the coordinate that numbers a graph's columns.
type columns struct {
	moved     [][NumMoves]uint16
	reflected [][NumSymmetries]uint16
}

// newGraph takes a link that gives the class after a move from the first of a row.
func newGraph(rows, width int, moves MoveSet, link func(row, m int) Class, c columns) *table.Graph {
	g := &table.Graph{
		Rows:  rows,
		Width: width,
		Next: func(row, m int) (int, int) {
			to := link(row, m)
			return to.Row(), to.Symmetry()
		},
		// Each way back is a list of its own, so that a row's work stays in the cache.
		Unmove:    make([][]uint16, NumMoves),
		Unreflect: make([][]uint16, NumSymmetries),
	}
	for _, m := range moves.List() {
		g.Moves = append(g.Moves, int(m))
		g.Unmove[m] = make([]uint16, len(c.moved))
		for column := range c.moved {
			g.Unmove[m][c.moved[column][m]] = uint16(column)
		}
	}
	for sym := range g.Unreflect {
		g.Unreflect[sym] = make([]uint16, len(c.reflected))
		for column := range c.reflected {
			g.Unreflect[sym][c.reflected[column][sym]] = uint16(column)
		}
	}
	return g
}

// Corners is the positions of the corners alone, up to symmetry.
func (c *Coordinates) Corners() *table.Graph {
	return newGraph(CornerRows, CosetWidth, AllMoves, c.cornerLink, columns{c.TwistMove[:], c.TwistSym[:]})
}

// CornerIndex returns the place of a permutation and twist in a table over Corners.
func (c *Coordinates) CornerIndex(perm, twist uint16) uint32 {
	class := c.CornerClass[perm]
	return uint32(class.Row())*CosetWidth + uint32(c.TwistSym[twist][class.Symmetry()])
}

func (c *Coordinates) cornerLink(row, m int) Class {
	return c.CornerClass[c.CornerMove[c.cornerFirst[row]][m]]
}
