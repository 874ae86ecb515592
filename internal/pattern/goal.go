package pattern

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Goal is a pattern, but for some turns that are left for later. The zero Goal is the solved cube.
//
// It is met when every piece is somewhere that those turns can take it from its place, and
// they can take the corners to their slots all at once. For the turns of U, of ⟨U, D, L2, R2,
// F2, B2⟩ and of the half-turn group, that is just when the turns can finish the pattern.
type Goal struct {
	Pattern
	UpTo cube.Moves
}

// Widened returns what the goal asks of each piece by itself.
func (g Goal) Widened() Pattern {
	return New(func(s cube.Sticker) algebra.Set {
		places := g.Places(s)
		for before := algebra.Set(0); places != before; {
			before = places
			for _, place := range before.List() {
				for _, m := range g.UpTo {
					places |= algebra.SetOf(m.To(place))
				}
			}
		}
		return places
	})
}

// Shown returns the stickers to look at: those that matter, and the centres that they are matched to.
func (g Goal) Shown() algebra.Set { return g.Matter() | placesOfKind[algebra.Centre] }

// FixedCorners returns the first stickers of the corners that the pattern gives just one place.
func (g Goal) FixedCorners() (corners []cube.Sticker) {
	for _, s := range (g.Fixed() & placesOfKind[algebra.Corner]).List() {
		if algebra.First(s) == s {
			corners = append(corners, s)
		}
	}
	return corners
}

// MetBy reports whether a position meets the goal.
func (g Goal) MetBy(position cube.State) bool {
	if g.UpTo == nil {
		return g.Pattern.MetBy(position)
	}
	if !g.Widened().MetBy(position) {
		return false
	}
	var wanted, actual slots
	corners := g.FixedCorners()
	for i, corner := range corners {
		wanted[i] = algebra.First(g.To(corner))
		actual[i] = algebra.First(position.Where(corner))
	}
	return slices.Contains(wanted.orbit(len(corners), g.UpTo), actual)
}

// slots holds where some corners are, each as the first sticker of its slot.
type slots [8]cube.Sticker

func (start slots) orbit(corners int, turns cube.Moves) []slots {
	all := []slots{start}
	seen := map[slots]bool{start: true}
	for i := 0; i < len(all); i++ {
		for _, m := range turns {
			next := all[i]
			for j, slot := range next[:corners] {
				next[j] = algebra.First(m.To(slot))
			}
			if !seen[next] {
				seen[next] = true
				all = append(all, next)
			}
		}
	}
	return all
}

// From returns the effect that moves must have to take a position to the pattern.
func (p Pattern) From(position cube.State) Pattern {
	return New(func(place cube.Sticker) algebra.Set { return p.Places(position.At(place)) })
}
