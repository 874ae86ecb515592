// Package explain is a calculator for the cube group. It says what a permutation
// does and measures sequences, in rows that the command line and the window share.
package explain

import (
	"slices"

	"ringcube/cube"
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
	to := s.Inverse()
	e := Effect{
		Cycles: s.Cycles(), Order: 1,
		Corners: orbit(to, 3), Edges: orbit(to, 2), Centres: orbit(to, 1),
		Invariants: s.Pieces().Invariants(),
		Level:      chain.Modern.Level(s),
		Rotation:   s.Solved() && s != cube.State{},
	}
	for _, cycle := range e.Cycles {
		e.CycleType = append(e.CycleType, len(cycle))
		e.Order *= len(cycle) / gcd(e.Order, len(cycle))
	}
	slices.SortFunc(e.CycleType, func(a, b int) int { return b - a })
	return e
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// orbit follows the pieces with so many sides; to.At(p) is where the sticker at p goes.
func orbit(to cube.State, sides int) (o Orbit) {
	var seen [cube.NumStickers]bool
	for start := range cube.NumStickers {
		if slots[start].sides != sides || slots[start].first != start {
			continue
		}
		var c Cycle
		for at := start; !seen[at]; at = slots[to.At(at)].first {
			seen[at] = true
			next := slots[to.At(at)]
			c.Slots, c.Turn = append(c.Slots, slots[at].name), (c.Turn+next.side)%sides
			if next.side != 0 {
				o.Turned = append(o.Turned, Turn{next.name, next.side})
			}
		}
		if len(c.Slots) > 1 || c.Turn != 0 {
			o.Cycles = append(o.Cycles, c)
		}
	}
	return o
}

// A slot is where a piece sits, as seen from one of its places.
type slot struct {
	name        string
	first       cube.Sticker // the place from which twists and flips count
	side, sides int
}

var slots = func() (of [cube.NumStickers]slot) {
	for place := range cube.NumStickers {
		places, name := place.Piece(), ""
		for _, f := range []cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L} {
			if f.Turn(1).Carries(place) {
				name += f.String()
			}
		}
		of[place] = slot{name, places[0], slices.Index(places, place), len(places)}
	}
	return of
}()
