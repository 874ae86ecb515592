// Package paint reasons about a cube of which only some colours have been given.
package paint

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

// A Colour is Blank, or one more than the face that has the colour on a standard cube.
type Colour uint8

// Blank is a sticker not yet painted.
const Blank Colour = 0

// Of returns the colour that a standard cube has on a face.
func Of(f cube.Face) Colour { return Colour(f + 1) }

// Face is the inverse of Of.
func (c Colour) Face() cube.Face { return cube.Face(c - 1) }

// numColours counts Blank too.
const numColours = len(algebra.Faces) + 1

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
func (s *Sheet) Count(c Colour) int { return s.placesOf(c).Len() }

func (s *Sheet) placesOf(c Colour) (places algebra.Set) {
	for place := range cube.NumStickers {
		if s[place] == c {
			places |= algebra.SetOf(place)
		}
	}
	return places
}

func (s *Sheet) centre(f cube.Face) Colour { return s[algebra.CentreOf(f)] }

// Pattern returns what the sheet says of a cube: each sticker is at a place that is
// blank or has the colour of its centre. The centres must be six different colours.
func (s *Sheet) Pattern() pattern.Pattern {
	blanks := s.placesOf(Blank)
	return pattern.New(func(home cube.Sticker) algebra.Set { return blanks | s.placesOf(s.centre(home.Face())) })
}

// SheetOfCube paints a position, whose faces have some standard colours when it is solved.
func SheetOfCube(s cube.State, colours [6]cube.Face) (sheet Sheet) {
	for place := range cube.NumStickers {
		sheet[place] = Of(colours[s.At(place).Face()])
	}
	return sheet
}
