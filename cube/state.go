package cube

// A State is a position: a permutation of the 54 stickers. The zero State is
// the solved cube, and States can be compared with == and used as map keys.
type State struct {
	// Each entry is the sticker at that place XOR the place, which makes the
	// zero value the identity.
	at [NumStickers]Sticker
}

// At returns the sticker, named by its home, that is now at place.
func (s State) At(place Sticker) Sticker { return s.at[place] ^ place }

func (s *State) put(place, sticker Sticker) { s.at[place] = sticker ^ place }

// Where returns the place that now holds the sticker whose home is given.
func (s State) Where(home Sticker) Sticker { return s.Inverse().At(home) }

// Apply returns the position after the moves.
func (s State) Apply(moves ...Move) State {
	for _, m := range moves {
		before := s
		for place, to := range &destinations[m.block][m.turns&3] {
			s.put(to, before.at[place]^Sticker(place))
		}
	}
	return s
}

// Then returns the product of two permutations: s first, then t.
func (s State) Then(t State) (product State) {
	for place := range NumStickers {
		from := t.at[place] ^ place
		product.put(place, s.at[from]^from)
	}
	return product
}

// Inverse returns the permutation that undoes s.
func (s State) Inverse() (inverse State) {
	for place := range NumStickers {
		inverse.put(s.at[place]^place, place)
	}
	return inverse
}

// Solved reports whether each face shows one colour, however the cube is held.
func (s State) Solved() bool { return s.Recentred() == State{} }

// Recentred returns the same cube, held the same way, with its stickers renamed
// so that every centre is at home. Moves that solve it also solve s.
func (s State) Recentred() State {
	up := s.At(U.centre()).Face()
	front := s.At(F.centre()).Face()
	return recentrings[up][front].Then(s)
}

// Cycles returns the cycles of the stickers that are away from home. In a cycle
// (p q r) the sticker from p is now at q. Each starts at its lowest place.
func (s State) Cycles() [][]Sticker {
	var cycles [][]Sticker
	var seen [NumStickers]bool
	to := s.Inverse()
	for first := range NumStickers {
		var cycle []Sticker
		for p := first; !seen[p] && to.At(p) != p; p = to.At(p) {
			seen[p] = true
			cycle = append(cycle, p)
		}
		if cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// String returns the facelet string: for each place, the letter of the face on
// which its sticker is at home.
func (s State) String() string {
	var letters [NumStickers]byte
	for place := range NumStickers {
		letters[place] = faceLetters[s.At(place).Face()]
	}
	return string(letters[:])
}

// A Frame is one instant of an animation, and all that a picture depends on.
type Frame struct {
	State State // the position before Move
	Move  Move  // the move under way; zero at rest
	// Progress is the part of Move's angle that has been turned. It runs from 0
	// to 1, and beyond either end while a layer is being dragged.
	Progress float64
}

// Angle returns how far the moving layers have turned, in quarter turns
// clockwise as seen from R, U or F.
func (f Frame) Angle() float64 { return float64(f.Move.Quarters()) * f.Progress }
