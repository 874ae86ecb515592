package cube

import (
	"slices"
	"strings"

	"ringcube/internal/notation"
	"ringcube/internal/text"
)

func faceNamed(letter byte) Face { return Face(strings.IndexByte(faceLetters, letter)) }

// placesNamed returns the places of a piece, in the order of its name's letters.
func placesNamed(name string) []Sticker {
	faces := make([]Face, len(name))
	for i := range faces {
		faces[i] = faceNamed(name[i])
	}
	return slotAt(faces...)
}

// stickersOf returns the one sticker that a name stands for, or those of its piece, clockwise from its first letter.
func stickersOf(n notation.Name) []Sticker {
	if n.Number > 0 {
		return []Sticker{faceNamed(n.Faces[0]).Sticker(n.Number)}
	}
	return roundFrom(placesNamed(n.Faces)[0])
}

// roundFrom returns the stickers of a piece, clockwise from one of them.
func roundFrom(s Sticker) []Sticker {
	return slices.Concat(pieceOf[s][sideOf[s]:], pieceOf[s][:sideOf[s]])
}

// readCycles makes the cycles one after another, and then the twists.
func readCycles(c notation.Cycles) (Reading, error) {
	var s State
	for _, names := range c.Cycles {
		cycle, err := cycleOf(names)
		if err != nil {
			return Reading{}, err
		}
		s = s.Then(cycle)
	}
	for _, t := range c.Twists {
		var twist State
		places := stickersOf(t.Name)
		for side, place := range places {
			twist.put(places[(side+1)%len(places)], place)
		}
		if !t.Clockwise {
			twist = twist.Inverse()
		}
		s = s.Then(twist)
	}
	r := Reading{Notes: []string{text.Say("this is read as cycles, not as moves: each name goes to the next")}}
	if err := s.checkPermutation(); err != nil {
		return r, err
	}
	r.Start, r.HasStart = s, true
	r.Moves = Moves{}
	r.Colours = allFaces
	return r, nil
}

func cycleOf(names []notation.Name) (s State, err error) {
	var filled [NumStickers]bool
	for i, name := range names {
		next := names[(i+1)%len(names)]
		from := stickersOf(name)
		to := stickersOf(next)
		if len(from) != len(to) {
			return s, notation.Refuse(next.Offset,
				"%s and %s are different kinds of piece, so they cannot be in one cycle; "+
					"for moves, put spaces between the letters",
				name.Faces, next.Faces)
		}
		for side, place := range to {
			if filled[place] && s.At(place) != from[side] {
				return s, notation.Refuse(next.Offset, "the piece %s is in this cycle twice", next.Faces)
			}
			filled[place] = true
			s.put(place, from[side])
		}
	}
	return s, nil
}

// checkPermutation is Check for any permutation of the stickers, which may not even keep the pieces whole.
func (s State) checkPermutation() error {
	d := &diagnosis{}
	for place := range NumStickers {
		d.Painting[place] = s.At(place).Face()
	}
	for _, places := range movingSlots {
		arrived := roundFrom(s.Where(places[0]))
		whole := len(arrived) == len(places)
		for side, sticker := range places {
			whole = whole && s.At(arrived[side]) == sticker
		}
		if !whole {
			d.blame(places, "the cycles take the stickers of %v apart, or round the wrong way, which no turn does",
				slotName(places))
			d.advise("A turn is five cycles at once. Give all the cycles, or name whole pieces, as in (UF UR UB).")
			return &d.ImpossibleError
		}
	}
	recentred := s.Recentred()
	for _, f := range allFaces {
		if recentred.At(f.centre()) != f.centre() {
			d.blame(slices.Concat(centreSlots...), "the cycles move the centres as no rotation of the cube does")
			return &d.ImpossibleError
		}
	}
	return s.Check()
}

// readReid paints each slot with the letters that are given for it.
func readReid(names []notation.Name) (Reading, error) {
	var p Painting
	for _, f := range allFaces {
		p[f.centre()] = f
	}
	for i, name := range names {
		for side, place := range placesNamed(notation.ReidSlots[i]) {
			p[place] = faceNamed(name.Faces[side])
		}
	}
	r, ok := p.reading()
	r.Notes = []string{text.Say("this is read as Reid's notation: the piece at UF, then at UR, and so on")}
	if !ok {
		return r, p.diagnose(colourNames(strings.Split(faceLetters, "")))
	}
	return r, nil
}
