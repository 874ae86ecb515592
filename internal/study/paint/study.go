package paint

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

// A Study is what follows from a sheet.
type Study struct {
	Sheet  Sheet // with the centres assumed, and every sticker that the others force
	Faults []Fault
}

// Study fills in what it can and finds what cannot be. A sticker is forced when
// it has the same colour on every real cube that agrees with the sheet. If no real
// cube does, the pieces are still filled in, so that the reason can be given.
func (s Sheet) Study() Study {
	s.assumeCentres()
	if faults := s.centreFaults(); faults != nil {
		return Study{s, faults}
	}
	painted := s.Pattern()
	if faults := s.pieceFaults(painted); faults != nil {
		return Study{s, faults}
	}
	if faults := s.countFaults(); faults != nil {
		return Study{s, faults}
	}
	possible, ok := painted.Narrowed()
	if !ok {
		return Study{s, []Fault{{Problem: NoRoom}}}
	}
	s.fillForced(possible)
	return Study{Sheet: s}
}

// fillForced paints each place that only stickers of one face can be at.
func (s *Sheet) fillForced(possible pattern.Pattern) {
	var placesOfFace [6]algebra.Set
	for home := range cube.NumStickers {
		placesOfFace[home.Face()] |= possible.Places(home)
	}
	for place := range cube.NumStickers {
		var faces []cube.Face
		for _, f := range algebra.Faces {
			if placesOfFace[f].Has(place) {
				faces = append(faces, f)
			}
		}
		if len(faces) == 1 {
			s[place] = s.centre(faces[0])
		}
	}
}

// centreFaults finds the first two centres of one colour.
func (s *Sheet) centreFaults() []Fault {
	for i, f := range algebra.Faces {
		for _, earlier := range algebra.Faces[:i] {
			if s.centre(earlier) == s.centre(f) {
				return []Fault{{SameCentres, []cube.Sticker{algebra.CentreOf(earlier), algebra.CentreOf(f)}}}
			}
		}
	}
	return nil
}

// pieceFaults finds the slots that no piece fits, and the pairs that only the same piece fits.
func (s *Sheet) pieceFaults(painted pattern.Pattern) (faults []Fault) {
	slotOf := map[cube.Sticker]cube.Sticker{} // for each piece that a slot must hold
	for _, slot := range algebra.Pieces {
		var fitting []cube.Sticker
		for home := range cube.NumStickers {
			if painted.Fits(home, slot) {
				fitting = append(fitting, home)
			}
		}
		switch len(fitting) {
		case 0:
			faults = append(faults, Fault{NoSuchPiece, s.paintedAt(slot)})
		case 1:
			piece := algebra.First(fitting[0])
			if other, taken := slotOf[piece]; taken {
				faults = append(faults, Fault{Twice, slices.Concat(s.paintedAt(other), s.paintedAt(slot))})
			}
			slotOf[piece] = slot
		}
	}
	return faults
}

// paintedAt returns the places of a slot that are not blank, clockwise.
func (s *Sheet) paintedAt(slot cube.Sticker) []cube.Sticker {
	return slices.DeleteFunc(slot.Piece(), func(place cube.Sticker) bool { return s[place] == Blank })
}

// countFaults finds the first colour that is on too many stickers.
func (s *Sheet) countFaults() []Fault {
	const stickersOfAColour = 9
	for _, f := range algebra.Faces {
		if places := s.placesOf(Of(f)); places.Len() > stickersOfAColour {
			return []Fault{{TooMany, places.List()}}
		}
	}
	return nil
}
