package domino

import "ringcube/internal/solve/internal/table"

// Cosets is the 2,217,093,120 cosets of H, up to symmetry, joined by the given moves.
func (c *Coordinates) Cosets(moves MoveSet) *table.Graph {
	return graph(CosetRows, CosetWidth, moves, c.TwistMove[:], c.TwistSym[:], func(row, m int) Class { return c.links[row][m] })
}

// Permutations is the positions of H without the order of the slice, up to symmetry.
func (c *Coordinates) Permutations() *table.Graph {
	return graph(CornerRows, NumPerms, Inside, c.EdgeMove[:], c.EdgeSym[:], func(row, m int) Class {
		return c.CornerClass[c.CornerMove[c.cornerFirst[row]][m]]
	})
}

// SliceOf returns the first of the 24 quads that the slice's edges may have in a row of Cosets.
func (c *Coordinates) SliceOf(row int) int { return int(c.cosetFirst[row]) / numFlips * NumOrders }

func graph(rows, width int, moves MoveSet, move [][NumMoves]uint16, reflect [][NumSymmetries]uint16, link func(row, m int) Class) *table.Graph {
	// Each way back is a list of its own, so that a row's work stays in the cache.
	unmove, unreflect := make([][]uint16, NumMoves), make([][]uint16, NumSymmetries)
	g := &table.Graph{Rows: rows, Width: width}
	for _, m := range moves.List() {
		g.Moves, unmove[m] = append(g.Moves, int(m)), make([]uint16, len(move))
		for column := range move {
			unmove[m][move[column][m]] = uint16(column)
		}
	}
	for sym := range unreflect {
		unreflect[sym] = make([]uint16, len(reflect))
		for column := range reflect {
			unreflect[sym][reflect[column][sym]] = uint16(column)
		}
	}
	g.Next = func(row, m int) (int, int) {
		to := link(row, m)
		return to.Row(), to.Symmetry()
	}
	g.Unmove, g.Unreflect = unmove, unreflect
	return g
}
