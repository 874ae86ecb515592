// Package paint reasons about a cube of which only some stickers are known.
package paint

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Colour is Blank, or one more than the face that has the colour on a standard cube.
type Colour uint8

// Blank is a sticker not yet painted.
const Blank Colour = 0

// Of returns the colour that a standard cube has on a face.
func Of(f cube.Face) Colour { return Colour(f + 1) }

// Face is the inverse of Of.
func (c Colour) Face() cube.Face { return cube.Face(c - 1) }

// A Sheet is the colours that the user has given.
type Sheet [cube.NumStickers]Colour

// SheetOf returns a sheet with every sticker painted.
func SheetOf(p cube.Painting) (s Sheet) {
	for place, f := range p {
		s[place] = Of(f)
	}
	return s
}

// Painting returns the colours, and whether all 54 are there.
func (s *Sheet) Painting() (p cube.Painting, complete bool) {
	for place, c := range s {
		if c == Blank {
			return p, false
		}
		p[place] = c.Face()
	}
	return p, true
}

// Done reports whether a face has no blanks.
func (s *Sheet) Done(f cube.Face) bool {
	return !slices.Contains(s[f.Sticker(1):f.Sticker(9)+1], Blank)
}

// Count returns how many stickers have the colour.
func (s *Sheet) Count(c Colour) (n int) {
	for _, have := range s {
		if have == c {
			n++
		}
	}
	return n
}

// grips are the centres of a standard cube held each of the 24 ways, white on
// top and green in front first.
var grips = func() (all [][6]Colour) {
	for _, grip := range algebra.Grips {
		var centres [6]Colour
		for f := range cube.B + 1 {
			centres[f] = Of(grip.State.At(f.Sticker(5)).Face())
		}
		all = append(all, centres)
	}
	return all
}()

// assumeCentres fills in the blank centres as on the standard cube that agrees
// best with those painted, using no colour twice.
func (s *Sheet) assumeCentres() {
	var best [6]Colour
	var used [7]bool
	bestScore := -1
	for _, grip := range grips {
		score := 0
		for f, c := range grip {
			centre := s[cube.Face(f).Sticker(5)]
			if used[centre] = true; centre == c {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = grip, score
		}
	}
	for _, exact := range []bool{true, false} {
		for f, c := range best {
			if !exact {
				c = Colour(slices.Index(used[1:], false) + 1)
			}
			if centre := &s[cube.Face(f).Sticker(5)]; *centre == Blank && !used[c] {
				*centre, used[c] = c, true
			}
		}
	}
}
