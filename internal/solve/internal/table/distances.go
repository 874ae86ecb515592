// Package table computes the distance tables that guide the solvers.
package table

import (
	"math"

	"ringcube/internal/solve/internal/coord"
)

const unreached = math.MaxUint8

// Distances holds, for each pair of values of two coordinates, the fewest moves
// that bring both to 0. It is read-only, and so safe to share.
type Distances struct {
	depths []uint8
	width  int
	counts []int
}

// NewDistances searches breadth first from the solved cube. The coordinates
// must have the same moves, among them the inverse of each.
func NewDistances(rows, columns *coord.Coordinate) *Distances {
	t := &Distances{depths: make([]uint8, rows.Size()*columns.Size()), width: columns.Size()}
	for i := 1; i < len(t.depths); i++ {
		t.depths[i] = unreached
	}
	left := len(t.depths)
	for depth, found := uint8(0), 1; found > 0; depth++ {
		t.counts = append(t.counts, found)
		left -= found
		// Near the end it is less work to ask each entry that is left whether it
		// touches the frontier, since the first neighbour found settles that.
		inwards := left < 4*found
		found = t.deepen(rows, columns, depth, inwards)
	}
	return t
}

// deepen marks the entries one move beyond depth and returns their number.
func (t *Distances) deepen(rows, columns *coord.Coordinate, depth uint8, inwards bool) (found int) {
	from, to := depth, uint8(unreached)
	if inwards {
		from, to = to, from
	}
	for row := range rows.Size() {
		nextRows := rows.Next(uint16(row))
		entries := t.depths[row*t.width:][:t.width]
		for column, d := range entries {
			if d != from {
				continue
			}
			for m, nextColumn := range columns.Next(uint16(column)) {
				neighbour := &t.depths[int(nextRows[m])*t.width+int(nextColumn)]
				if *neighbour != to {
					continue
				}
				found++
				if inwards {
					entries[column] = depth + 1
					break
				}
				*neighbour = depth + 1
			}
		}
	}
	return found
}

// At returns the distance of a pair of values.
func (t *Distances) At(row, column uint16) int {
	return int(t.depths[int(row)*t.width+int(column)])
}

// Counts returns how many entries lie at each distance. The caller must not change it.
func (t *Distances) Counts() []int { return t.counts }
