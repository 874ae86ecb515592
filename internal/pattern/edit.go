package pattern

import (
	"math/bits"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// This file treats a pattern as an effect: each piece is either fixed or free,
// and the free ones share out the places that they started in. The zero Pattern
// and those of Exactly and Placed are effects, and every edit of one gives another.

// To returns the one place of a fixed sticker, and the home of any other.
func (p Pattern) To(s cube.Sticker) cube.Sticker {
	places := p.Places(s)
	if places.Len() != 1 {
		return s
	}
	return cube.Sticker(bits.TrailingZeros64(uint64(places)))
}

// source is the inverse of To.
func (p *Pattern) source(place cube.Sticker) cube.Sticker {
	for s := range cube.NumStickers {
		if p.To(s) == place {
			return s
		}
	}
	return place
}

// send fixes a sticker to a place, and the rest of its piece with it.
func (p *Pattern) send(s, place cube.Sticker) {
	for side := range int(algebra.KindOf(s)) {
		p.set(algebra.Round(s, side), algebra.SetOf(algebra.Round(place, side)))
	}
}

// keep takes a piece out of its cycle and leaves it at home.
func (p *Pattern) keep(s cube.Sticker) {
	p.send(p.source(s), p.To(s))
	p.send(s, s)
}

// WithCycle returns the effect with each sticker sent to the next. They must be
// on different pieces of one kind, which leave the cycles that they were in.
func (p Pattern) WithCycle(stickers ...cube.Sticker) Pattern {
	for _, s := range stickers {
		p.keep(s)
	}
	for i, s := range stickers {
		p.send(s, stickers[(i+1)%len(stickers)])
	}
	return p
}

// WithTurn returns the effect with the piece that arrives at a place twisted
// once more clockwise, or flipped.
func (p Pattern) WithTurn(place cube.Sticker) Pattern {
	p.send(p.source(place), algebra.Round(place, 1))
	return p
}

// WithFree returns the effect with a piece set free, or else kept at home. The
// centres that no cycle names go together, since they are fixed to one another.
func (p Pattern) WithFree(s cube.Sticker, free bool) Pattern {
	p.keep(s)
	stickers := algebra.PieceOf(s)
	if algebra.KindOf(s) == algebra.Centre {
		stickers = anywhere(s) &^ p.moved()
	}
	if free {
		return p.Without(stickers)
	}
	for _, kept := range stickers.List() {
		p.set(kept, algebra.SetOf(kept))
	}
	return p
}

// Without returns the pattern with some stickers set free, and nothing else changed.
func (p Pattern) Without(stickers algebra.Set) Pattern {
	for _, s := range stickers.List() {
		p.set(s, algebra.All)
	}
	return p
}

// moved returns the stickers that are fixed away from home.
func (p *Pattern) moved() (moved algebra.Set) {
	for s := range cube.NumStickers {
		if p.To(s) != s {
			moved |= algebra.SetOf(s)
		}
	}
	return moved
}

// Cycles returns the cycles of the stickers that must move, grouped by the
// cycle of pieces that carries them.
func (p Pattern) Cycles() (groups [][][]cube.Sticker) {
	left := p.moved()
	for _, piece := range algebra.Pieces {
		var group [][]cube.Sticker
		for side := range int(algebra.KindOf(piece)) {
			var cycle []cube.Sticker
			for s := algebra.Round(piece, side); left.Has(s); s = p.To(s) {
				left &^= algebra.SetOf(s)
				cycle = append(cycle, s)
			}
			if cycle != nil {
				group = append(group, cycle)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}
