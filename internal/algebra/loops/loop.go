package loops

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Loop is one cycle: the thing at each place goes to the next.
type Loop struct {
	Places []int        // for pieces, the first sticker of each slot
	Piece  algebra.Kind // 0 for a loop of cards or single stickers
	Gains  []int        // the twist or flip that a piece gains as it leaves each slot
}

// Gain returns the twist or flip that a piece gains by going once round.
func (l Loop) Gain() (gain int) {
	for _, g := range l.Gains {
		gain = (gain + g) % int(l.Piece)
	}
	return gain
}

// Period returns after how many repeats everything in the loop is as it began.
func (l Loop) Period() int {
	if l.Gain() != 0 {
		return len(l.Places) * int(l.Piece)
	}
	return len(l.Places)
}

// Loops returns the cycles of what moves, longest first. Each starts at its lowest place.
func (p Perm) Loops() (all []Loop) {
	seen := ^p.Moved()
	for first := range p.to {
		var loop Loop
		for place := first; seen>>place&1 == 0; place = p.to[place] {
			seen |= 1 << place
			loop.Places = append(loop.Places, place)
		}
		if loop.Places != nil {
			all = append(all, loop)
		}
	}
	slices.SortStableFunc(all, func(a, b Loop) int { return len(b.Places) - len(a.Places) })
	return all
}

// Broken returns the stickers of the pieces that p takes apart, or turns inside out.
func (p Perm) Broken() (broken algebra.Set) {
	for s := cube.Sticker(0); p.OfCube && s < cube.NumStickers; s++ {
		to := cube.Sticker(p.to[s])
		if algebra.KindOf(to) != algebra.KindOf(s) || p.to[algebra.Round(s, 1)] != int(algebra.Round(to, 1)) {
			broken |= algebra.PieceOf(s)
		}
	}
	return broken
}

// HasPieces reports whether p moves whole pieces of a cube.
func (p Perm) HasPieces() bool { return p.OfCube && p.Broken() == 0 }

// PieceLoops returns the cycles of corners, edges and centres of a permutation that HasPieces.
// A piece that turns in its slot is a loop of one.
func (p Perm) PieceLoops() (all []Loop) {
	var seen algebra.Set
	for _, first := range algebra.Pieces {
		loop := Loop{Piece: algebra.KindOf(first)}
		for slot := first; !seen.Has(slot); {
			seen |= algebra.SetOf(slot)
			to := cube.Sticker(p.to[slot])
			loop.Places = append(loop.Places, int(slot))
			loop.Gains = append(loop.Gains, algebra.Side(to))
			slot = algebra.First(to)
		}
		if loop.Period() > 1 {
			all = append(all, loop)
		}
	}
	return all
}

// Set returns all the places that a loop runs through: for pieces, every sticker.
func (l Loop) Set() (set algebra.Set) {
	for _, place := range l.Places {
		set |= 1 << place
		if l.Piece != 0 {
			set |= algebra.PieceOf(cube.Sticker(place))
		}
	}
	return set
}

// PlaceName returns the name of the ith place of a loop.
func (p Perm) PlaceName(l Loop, i int) string {
	if l.Piece != 0 {
		return algebra.PieceName(cube.Sticker(l.Places[i]))
	}
	return p.Name(l.Places[i])
}

// Notation writes a loop as a cycle. A piece that comes round twisted or flipped adds a sign.
func (p Perm) Notation(l Loop) string {
	names := make([]string, len(l.Places))
	for i := range names {
		names[i] = p.PlaceName(l, i)
	}
	return "(" + strings.Join(names, " ") + ")" + [...]string{"", "+", "-"}[l.Gain()]
}

// A Tally is what the pieces of one kind add up to.
type Tally struct {
	Turns []int // each twist or flip that is not 0
	Sum   int
	Swaps int // the fewest that would put the pieces where they are
}

// Tally adds up the pieces of one kind of a permutation that HasPieces.
func (p Perm) Tally(kind algebra.Kind) (t Tally) {
	for _, loop := range p.PieceLoops() {
		if loop.Piece != kind {
			continue
		}
		t.Swaps += len(loop.Places) - 1
		for _, gain := range loop.Gains {
			if gain != 0 {
				t.Turns = append(t.Turns, gain)
				t.Sum += gain
			}
		}
	}
	return t
}
