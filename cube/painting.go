package cube

import "slices"

// A Painting is the colour seen at each place, which need not make a cube. A
// colour is given as the face that has it by default: U white, R red, F green,
// D yellow, L orange, B blue. The centres name the faces, so any scheme works.
type Painting [NumStickers]Face

// Read finds which sticker is at each place. If the colours are not those of a
// cube that turns can solve, it returns an [*ImpossibleError].
func (p Painting) Read() (Reading, error) {
	r, ok := p.reading()
	if !ok {
		return Reading{}, p.diagnose(standardColourNames())
	}
	return r, nil
}

// reading is Read without the reasons for a refusal.
func (p Painting) reading() (Reading, bool) {
	s, ok := p.solvable()
	if !ok {
		return Reading{}, false
	}
	return Reading{Start: s, HasStart: true, Colours: p.centres()}, true
}

// realPieces reports whether the centres differ and each of the 20 pieces is there once.
func (p Painting) realPieces() bool {
	_, ok := p.assemble()
	return ok
}

// solvable returns the position shown, if turns can solve it.
func (p Painting) solvable() (State, bool) {
	s, ok := p.assemble()
	return s, ok && s.Pieces().Invariants().reachable()
}

// assemble returns the position shown, if its pieces are real. The search for
// repairs calls it over a thousand times, so it gives up at the first fault.
func (p Painting) assemble() (s State, ok bool) {
	homes, ok := p.homes()
	if !ok {
		return State{}, false
	}
	var met [NumStickers]bool
	for _, places := range movingSlots {
		stickers := homes.piece(places)
		if stickers == nil || met[stickers[0]] {
			return State{}, false
		}
		for side, sticker := range stickers {
			met[sticker] = true
			s.put(places[side], sticker)
		}
	}
	return s, true
}

func (p Painting) counts() (counts [numFaces]int) {
	for _, colour := range p {
		counts[colour]++
	}
	return counts
}

func (p Painting) centres() (colours [numFaces]Face) {
	for f := range colours {
		colours[f] = p[Face(f).centre()]
	}
	return colours
}

// homes renames each colour after the face whose centre has it. It fails unless
// the centres show the six colours, and no sticker shows another.
func (p Painting) homes() (homes Painting, ok bool) {
	var faces [numFaces]Face
	var met [numFaces]bool
	for f, colour := range p.centres() {
		if colour >= numFaces || met[colour] {
			return p, false
		}
		faces[colour] = Face(f)
		met[colour] = true
	}
	for place, colour := range p {
		if colour >= numFaces {
			return p, false
		}
		homes[place] = faces[colour]
	}
	return homes, true
}

// piece returns the stickers that a painting of homes shows at the places, or
// nil if no piece has those faces in that clockwise order.
func (p Painting) piece(places []Sticker) []Sticker {
	key := 1
	for _, place := range places {
		key = numFaces*key + int(p[place])
	}
	return piecesByFaces[key]
}

// piecesByFaces holds each piece read from each of its sides. The index is its
// faces in base 6 after a leading 1, which keeps edges and corners apart.
var piecesByFaces = func() (pieces [2 * numFaces * numFaces * numFaces][]Sticker) {
	for _, piece := range movingSlots {
		for side := range piece {
			turned := slices.Concat(piece[side:], piece[:side])
			key := 1
			for _, sticker := range turned {
				key = numFaces*key + int(sticker.Face())
			}
			pieces[key] = turned
		}
	}
	return pieces
}()
