// Package coord turns one feature of a position, such as the twists of its
// corners, into a small number, and a move into a table look-up on that number.
//
// The values are numbered as they are met on a walk out from the solved cube.
// So no feature needs a ranking formula, every number is in use, and the size of
// a coordinate is a result rather than an assumption.
package coord

import (
	"math"

	"ringcube/cube"
)

// A Coordinate numbers the values that a feature takes under some moves. The
// solved cube has the value 0. It is read-only, and so safe to share.
type Coordinate struct {
	key    func(*cube.Pieces) uint64
	values map[uint64]uint16
	next   []uint16 // a row for each value, a column for each move
	moves  int
}

// New explores the feature under the moves. It panics beyond 65,536 values.
func New(f Feature, moves cube.Moves) *Coordinate {
	c, _ := explore(f, moves)
	return c
}

// explore also returns one position for each value.
func explore(f Feature, moves cube.Moves) (*Coordinate, []cube.Pieces) {
	starts := []cube.Pieces{Home}
	if f.Modulo != nil {
		_, starts = explore(Feature{Key: f.Key}, f.Modulo)
	}
	c := &Coordinate{key: f.Key, values: map[uint64]uint16{}, moves: len(moves)}
	var examples []cube.Pieces
	var turned, alike cube.Pieces
	number := func(p *cube.Pieces) uint16 {
		if value, known := c.values[f.Key(p)]; known {
			return value
		}
		if len(examples) > math.MaxUint16 {
			panic("coord: the feature has too many values")
		}
		value := uint16(len(examples))
		examples = append(examples, *p)
		for i := range starts {
			Multiply(&alike, &starts[i], p)
			c.values[f.Key(&alike)] = value
		}
		return value
	}

	number(&Home)
	effects := Effects(moves)
	for value := 0; value < len(examples); value++ {
		for m := range effects {
			Multiply(&turned, &examples[value], &effects[m])
			c.next = append(c.next, number(&turned))
		}
	}
	return c, examples
}

// Size returns the number of values.
func (c *Coordinate) Size() int { return len(c.next) / c.moves }

// Of returns the value of a position. It panics if the moves cannot reach it.
func (c *Coordinate) Of(p *cube.Pieces) uint16 {
	value, known := c.values[c.key(p)]
	if !known {
		panic("coord: the position is outside the group of the moves")
	}
	return value
}

// Next returns what each move makes of a value. The caller must not change it.
func (c *Coordinate) Next(value uint16) []uint16 {
	return c.next[int(value)*c.moves:][:c.moves]
}
