package paint

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// centresIn returns the centres of a standard cube that is held in a grip.
func centresIn(grip algebra.Grip) (centres [6]Colour) {
	for _, f := range algebra.Faces {
		centres[f] = Of(grip.State.At(algebra.CentreOf(f)).Face())
	}
	return centres
}

// likeliestCentres returns those of the first grip that agrees best with the painted ones.
func (s *Sheet) likeliestCentres() (best [6]Colour) {
	mostAgreed := -1
	for _, grip := range algebra.Grips {
		centres, agreed := centresIn(grip), 0
		for _, f := range algebra.Faces {
			if s.centre(f) == centres[f] {
				agreed++
			}
		}
		if agreed > mostAgreed {
			best, mostAgreed = centres, agreed
		}
	}
	return best
}

// assumeCentres fills in the blank centres as on the standard cube that agrees
// best with those painted, using no colour twice.
func (s *Sheet) assumeCentres() {
	var used [numColours]bool
	for _, f := range algebra.Faces {
		used[s.centre(f)] = true
	}
	used[Blank] = true
	fill := func(f cube.Face, c Colour) {
		s[algebra.CentreOf(f)] = c
		used[c] = true
	}
	likeliest := s.likeliestCentres()
	for _, f := range algebra.Faces {
		if s.centre(f) == Blank && !used[likeliest[f]] {
			fill(f, likeliest[f])
		}
	}
	// The scheme is not the standard one, and any colour that is left will do.
	for _, f := range algebra.Faces {
		if s.centre(f) == Blank {
			fill(f, Colour(slices.Index(used[:], false)))
		}
	}
}
