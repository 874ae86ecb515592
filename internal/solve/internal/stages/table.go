package stages

import (
	"math"
	"slices"
)

const unreachable = math.MaxUint8

// A coordinate numbers the layouts that a task's actions can make of a target.
// The wanted ones come first.
type coordinate struct {
	*target
	numbers   map[layout]int32
	next      []int32 // for each number, what each action makes of it
	distances []uint8
}

func newCoordinate(t *target, actions []Action) *coordinate {
	c := &coordinate{target: t, numbers: map[layout]int32{}}
	layouts := slices.Clone(t.wanted)
	for i, l := range layouts {
		c.numbers[l] = int32(i)
	}
	for i := 0; i < len(layouts); i++ {
		for a := range actions {
			l := t.after(layouts[i], &actions[a].to)
			number, known := c.numbers[l]
			if !known {
				number = int32(len(layouts))
				c.numbers[l] = number
				layouts = append(layouts, l)
			}
			c.next = append(c.next, number)
		}
	}
	c.distances = distances(c, alwaysReached(len(actions)), actions)
	return c
}

// alwaysReached returns the coordinate of a goal with no pieces. Paired with it, another is left by itself.
func alwaysReached(actions int) *coordinate {
	return &coordinate{
		target:  &target{wanted: []layout{{}}},
		numbers: map[layout]int32{{}: 0},
		next:    make([]int32, actions),
	}
}

func (c *coordinate) size() int { return len(c.numbers) }

// safe reports whether no action can undo the target.
func (c *coordinate) safe() bool { return c.size() == len(c.wanted) }

// previous inverts next, since the inverse of an action need not be one.
func (c *coordinate) previous(actions int) []int32 {
	previous := make([]int32, len(c.next))
	for i, number := range c.next {
		previous[int(number)*actions+i%actions] = int32(i / actions)
	}
	return previous
}

// distances returns, for each pair of numbers, the least cost of reaching both targets.
func distances(rows, columns *coordinate, actions []Action) []uint8 {
	n, width := len(actions), columns.size()
	table := slices.Repeat([]uint8{unreachable}, rows.size()*width)
	for row := range rows.wanted {
		clear(table[row*width:][:len(columns.wanted)])
	}
	rowBefore := rows.previous(n)
	columnBefore := columns.previous(n)
	for distance, farthest := 0, 0; distance <= farthest; distance++ {
		for i, d := range table {
			if int(d) != distance {
				continue
			}
			row := rowBefore[i/width*n:][:n]
			column := columnBefore[i%width*n:][:n]
			for a := range actions {
				j := int(row[a])*width + int(column[a])
				cost := distance + actions[a].cost
				if cost < int(table[j]) {
					table[j] = uint8(cost)
					farthest = max(farthest, cost)
				}
			}
		}
	}
	return table
}
