// Package pattern describes a cube of which only part matters: the goal of a
// stage, an effect to search for, or a cube that is partly painted.
package pattern

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Pattern gives each sticker the places where it may end. A sticker with one
// place is fixed, stickers that share several are alike, and one that may be
// anywhere is free. A sticker can be free while another of its piece is not: of
// an oriented corner, only the sticker on top matters.
//
// The zero Pattern keeps everything at home. Patterns can be compared with ==.
type Pattern struct {
	// Each is the sticker's places XOR its home, so that zero means at home.
	places [cube.NumStickers]algebra.Set
}

// placesOfKind are all the places that a sticker of each kind of piece can be at.
var placesOfKind = func() (places [algebra.Corner + 1]algebra.Set) {
	for s := range cube.NumStickers {
		places[algebra.KindOf(s)] |= algebra.SetOf(s)
	}
	return places
}()

func anywhere(s cube.Sticker) algebra.Set { return placesOfKind[algebra.KindOf(s)] }

// New returns the pattern that gives each sticker some places. Those on another kind of piece are left out.
func New(places func(cube.Sticker) algebra.Set) (p Pattern) {
	for s := range cube.NumStickers {
		p.set(s, places(s))
	}
	return p
}

func (p *Pattern) set(s cube.Sticker, places algebra.Set) {
	p.places[s] = places&anywhere(s) ^ algebra.SetOf(s)
}

// Exactly returns the pattern that only one position meets.
func Exactly(position cube.State) Pattern {
	places := algebra.PermOf(position)
	return New(func(s cube.Sticker) algebra.Set { return algebra.SetOf(places[s]) })
}

// Placed returns the pattern in which the pieces of some stickers are at home,
// the right way round, and all else is free.
func Placed(stickers algebra.Set) Pattern {
	return New(func(s cube.Sticker) algebra.Set {
		if algebra.PieceOf(s)&stickers != 0 {
			return algebra.SetOf(s)
		}
		return algebra.All
	})
}

// Alike returns the pattern in which some stickers may take each other's
// places, and all else is free. With the first stickers of pieces, it orients them.
func Alike(stickers algebra.Set) Pattern {
	return New(func(s cube.Sticker) algebra.Set {
		if stickers.Has(s) {
			return stickers
		}
		return algebra.All
	})
}

// MustPieces returns the first stickers of pieces that are written in the
// program, as in "DF UFR U", and so panics if it cannot.
func MustPieces(names string) (firsts algebra.Set) {
	for name := range strings.FieldsSeq(names) {
		s, ok := algebra.PieceNamed(name)
		if !ok {
			panic("pattern: no piece is called " + name)
		}
		firsts |= algebra.SetOf(algebra.First(s))
	}
	return firsts
}

// And returns the pattern that asks for both p and q.
func (p Pattern) And(q Pattern) Pattern {
	return New(func(s cube.Sticker) algebra.Set { return p.Places(s) & q.Places(s) })
}

// Places returns where a sticker may end.
func (p Pattern) Places(s cube.Sticker) algebra.Set { return p.places[s] ^ algebra.SetOf(s) }

// Free reports whether a sticker may end anywhere.
func (p Pattern) Free(s cube.Sticker) bool { return p.Places(s) == anywhere(s) }

// Matter returns the stickers that are not free.
func (p Pattern) Matter() (matter algebra.Set) {
	for s := range cube.NumStickers {
		if !p.Free(s) {
			matter |= algebra.SetOf(s)
		}
	}
	return matter
}

// Fixed returns the stickers that have just one place.
func (p Pattern) Fixed() (fixed algebra.Set) {
	for s := range cube.NumStickers {
		if p.Places(s).Len() == 1 {
			fixed |= algebra.SetOf(s)
		}
	}
	return fixed
}

// MetBy reports whether a position has every sticker at one of its places.
func (p Pattern) MetBy(position cube.State) bool {
	for place := range cube.NumStickers {
		if !p.Places(position.At(place)).Has(place) {
			return false
		}
	}
	return true
}

// Fits reports whether a sticker may end at a place, minding the others of its piece too.
func (p Pattern) Fits(s, place cube.Sticker) bool {
	for side := range int(algebra.KindOf(s)) {
		if !p.Places(algebra.Round(s, side)).Has(algebra.Round(place, side)) {
			return false
		}
	}
	return true
}

// A Class is some pieces that a pattern does not tell apart, so a search need not either.
type Class struct {
	Pieces algebra.Set // their first stickers
	Places algebra.Set // where those fit
}

// Classes sorts the pieces that matter into classes: corners, then edges, then centres.
func (p Pattern) Classes() (classes []Class) {
	indexOf := map[algebra.Set]int{}
	for _, piece := range algebra.Pieces {
		var places algebra.Set
		for place := range cube.NumStickers {
			if p.Fits(piece, place) {
				places |= algebra.SetOf(place)
			}
		}
		if places == anywhere(piece) {
			continue
		}
		if _, known := indexOf[places]; !known {
			indexOf[places] = len(classes)
			classes = append(classes, Class{Places: places})
		}
		classes[indexOf[places]].Pieces |= algebra.SetOf(piece)
	}
	return classes
}

// Centres are the six of them.
var Centres = placesOfKind[algebra.Centre]
