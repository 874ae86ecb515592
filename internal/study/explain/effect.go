// Package explain is a calculator for the cube group. It says what a permutation
// does and measures sequences, in rows that the command line and the window share.
package explain

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

// An Effect is what a permutation does. Cycles, twists and flips are as seen by
// one who holds still while the cube turns, so M moves four edges and four
// centres. Invariants and Level are relative to the centres, as solving is.
type Effect struct {
	Cycles    [][]cube.Sticker
	CycleType []int // the lengths of Cycles, longest first
	Order     int

	Corners, Edges, Centres Orbit

	Invariants cube.Invariants
	Level      int  // of the smallest group in [chain.Modern] that holds it
	Rotation   bool // whether it only turns the whole cube round
}

// An Orbit is what happens to the pieces of one kind, which are named by their
// slots: UFR, UB, F.
type Orbit struct {
	Cycles []Cycle // a piece that turns in its place is a cycle of one
	Turned []Turn  // every slot whose twist or flip is not 0
}

// A Cycle sends the piece in each slot to the next.
type Cycle struct {
	Slots []string
	Turn  int // the twist or flip that a piece gains by going once round
}

// A Turn is the twist or flip of the piece in a slot, as in [cube.Pieces].
type Turn struct {
	Slot   string
	Amount int
}

// Of works out the effect of a permutation.
func Of(s cube.State) Effect {
	to := algebra.PermOf(s)
	e := Effect{
		Cycles:     s.Cycles(),
		Order:      algebra.Order(s),
		Corners:    orbitOf(&to, algebra.Corner),
		Edges:      orbitOf(&to, algebra.Edge),
		Centres:    orbitOf(&to, algebra.Centre),
		Invariants: s.Pieces().Invariants(),
		Level:      chain.Modern.Level(s),
		Rotation:   s.Solved() && s != cube.State{},
	}
	for _, cycle := range e.Cycles {
		e.CycleType = append(e.CycleType, len(cycle))
	}
	slices.Sort(e.CycleType)
	slices.Reverse(e.CycleType)
	return e
}

// Reachable reports whether the invariants are those that turns keep.
func (e Effect) Reachable() bool {
	sums := e.Invariants
	return sums.Twist == 0 && sums.Flip == 0 && sums.CornerParity == sums.EdgeParity
}

// orbitOf follows the pieces of one kind. A slot is known by its first sticker.
func orbitOf(to *algebra.Perm, kind algebra.Kind) (orbit Orbit) {
	var seen algebra.Set
	for _, start := range algebra.Pieces {
		if algebra.KindOf(start) != kind {
			continue
		}
		var cycle Cycle
		for slot := start; !seen.Has(slot); slot = algebra.First(to[slot]) {
			seen |= algebra.SetOf(slot)
			turn := algebra.Side(to[slot])
			cycle.Slots = append(cycle.Slots, algebra.PieceName(slot))
			cycle.Turn = (cycle.Turn + turn) % int(kind)
			if turn != 0 {
				next := algebra.First(to[slot])
				orbit.Turned = append(orbit.Turned, Turn{algebra.PieceName(next), turn})
			}
		}
		if len(cycle.Slots) > 1 || cycle.Turn != 0 {
			orbit.Cycles = append(orbit.Cycles, cycle)
		}
	}
	return orbit
}
