// Package seek searches for the cheapest ways to any goal, by any steps. It serves the stages of
// the methods that people learn, the goals of solve, and Find.
//
// It is IDA*, with tables that are made from the goal itself. The pieces that matter are cut
// into parts of at most a few thousand arrangements (part.go), each of which is numbered by a
// walk out from the goal (coordinate.go). A table of distances over one part is nearly free. One
// over two is far stronger and takes a moment, so it is built only once the search has spent as
// long without it (target.go). The answers, and their order, never depend on the tables.
package seek

import (
	"math"
	"sync"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Step is a turn, or a sequence that is made as one.
type Step struct {
	Effect cube.State
	Cost   int // at least 1
	Family int // from 0; see NewSpace
}

// A Space is some steps, and the tables that searches by them have built. It is safe to share.
type Space struct {
	steps []Step
	to    []algebra.Perm
	moved []algebra.Set
	costs []uint8
	after [][]uint16 // the steps that may follow each family, and lastly those that may come first

	mu          sync.Mutex
	coordinates map[partKey]*coordinate // nil for a part that is too large

	building sync.Mutex
	tables   map[[2]*coordinate]*table
}

// NewSpace takes steps with the cheapest first. Follows says whether a step of one
// family may come straight after one of another, so that no sequence is spelt twice.
func NewSpace(steps []Step, follows func(earlier, later int) bool) *Space {
	sp := &Space{steps: steps, coordinates: map[partKey]*coordinate{}, tables: map[[2]*coordinate]*table{}}
	families := 0
	for _, step := range steps {
		sp.to = append(sp.to, algebra.PermOf(step.Effect))
		sp.moved = append(sp.moved, algebra.Moved(step.Effect))
		sp.costs = append(sp.costs, uint8(min(step.Cost, math.MaxUint8)))
		families = max(families, step.Family+1)
	}
	sp.after = make([][]uint16, families+1)
	for family := range sp.after {
		for i, step := range steps {
			if family == families || follows(family, step.Family) {
				sp.after[family] = append(sp.after[family], uint16(i))
			}
		}
	}
	return sp
}

// TurnFamily numbers the layers that a move turns, for [TurnsFollow].
func TurnFamily(m cube.Move) int {
	for family, quarter := range algebra.Quarters {
		if algebra.SameLayers(m, quarter) {
			return family
		}
	}
	return NoTurn
}

// NoTurn is the family of any step that is more than one turn.
var NoTurn = len(algebra.Quarters)

// TurnsFollow keeps turns of the same layers apart, and those on one axis in one order.
func TurnsFollow(earlier, later int) bool {
	return earlier < later || earlier == NoTurn ||
		algebra.AxisOf(algebra.Quarters[earlier]) != algebra.AxisOf(algebra.Quarters[later])
}

// Sequences returns how many there are of exactly some cost.
func (sp *Space) Sequences(cost int) float64 {
	ways := make([][]float64, cost+1) // by the cost left, and then by the family before
	for left := range ways {
		ways[left] = make([]float64, len(sp.after))
		for family, steps := range sp.after {
			for _, i := range steps {
				if step := &sp.steps[i]; step.Cost <= left {
					ways[left][family] += ways[left-step.Cost][step.Family]
				}
			}
			if left == 0 {
				ways[left][family] = 1
			}
		}
	}
	return ways[cost][len(sp.after)-1]
}
