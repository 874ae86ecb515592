package paint

import (
	"math/bits"
	"slices"

	"ringcube/cube"
)

// A Problem is a kind of mistake that shows before the cube is complete.
type Problem uint8

// The problems.
const (
	SameCentres Problem = iota
	NoSuchPiece
	Twice   // two slots can only hold the same piece
	TooMany // more than nine stickers of one colour
	NoRoom  // each piece exists, but there are not enough to go round
)

// A Fault is a problem and the painted stickers that show it.
type Fault struct {
	Problem Problem
	Places  []cube.Sticker
}

// A Study is what follows from a sheet.
type Study struct {
	Sheet  Sheet // with the centres assumed, and every sticker that the others force
	Faults []Fault
}

// Study fills in what it can and finds what cannot be. A sticker is forced when
// it has the same colour on every real cube that agrees with the sheet.
func (s Sheet) Study() Study {
	s.assumeCentres()
	var home [7]cube.Face // the face that each colour's centre is on
	var seen [7][]cube.Sticker
	for f := range cube.B + 1 {
		c := s[f.Sticker(5)]
		if home[c], seen[c] = f, append(seen[c], f.Sticker(5)); len(seen[c]) > 1 {
			return Study{s, []Fault{{SameCentres, seen[c]}}}
		}
	}
	corners, edges := newDeal(&s, &home, 3), newDeal(&s, &home, 2)
	faults := slices.Concat(corners.faults(&s), edges.faults(&s))
	for f := range cube.B + 1 {
		if len(faults) == 0 && s.Count(Of(f)) > 9 {
			faults = append(faults, Fault{TooMany, s.placesOf(Of(f))})
		}
	}
	if len(faults) == 0 && (corners.outcomes() == 0 || edges.outcomes() == 0) {
		faults = append(faults, Fault{Problem: NoRoom})
	}
	if len(faults) > 0 {
		return Study{s, faults}
	}
	// A real cube has no net twist or flip, and equal parities. If the sheet rules
	// that out the pieces are still filled in, so that the reason can be given.
	goal := corners.outcomes() & edges.outcomes() & untwisted
	if goal == 0 {
		goal = anyOutcome
	}
	var faces [cube.NumStickers]uint8
	corners.possibilities(goal, &faces)
	edges.possibilities(goal, &faces)
	for place, set := range faces {
		if bits.OnesCount8(set) == 1 {
			s[place] = s[cube.Face(bits.TrailingZeros8(set)).Sticker(5)]
		}
	}
	return Study{Sheet: s}
}

func (s *Sheet) placesOf(c Colour) (places []cube.Sticker) {
	for place := range cube.NumStickers {
		if s[place] == c {
			places = append(places, place)
		}
	}
	return places
}
