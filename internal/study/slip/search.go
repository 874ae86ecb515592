package slip

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Sight is the colours of one face, row by row, each named by the face that it is at home on.
type Sight [9]cube.Face

// SightOf returns what a position shows on a face.
func SightOf(s cube.State, face cube.Face) (sight Sight) {
	for i := range sight {
		sight[i] = s.At(face.Sticker(i + 1)).Face()
	}
	return sight
}

// A Search is the slips that fit what has been seen so far. Faces are those of the cube as it
// ought to be held, which the user finds by its centres however they have been holding it.
type Search struct {
	suspects []suspect // no two leave the same cube
	seen     [6]bool
}

type suspect struct {
	Slip
	upright cube.State // its position, held as it ought to be
}

// New begins a search, for a user who believes that they have made some of the moves from a start.
// They may also have tried the moves from there up to ahead, with the screen standing still.
func New(start cube.State, moves cube.Moves, done, ahead int) *Search {
	positions := []cube.State{start} // before each move
	for _, m := range moves[:min(ahead+Reach, len(moves))] {
		positions = append(positions, positions[len(positions)-1].Apply(m))
	}
	slips := []Slip{{Kind: None, At: done, Position: positions[done]}}
	slips = append(slips, slipsBefore(done, moves, positions)...)
	slips = append(slips, slipsBefore(ahead, moves, positions)...)
	for at := max(done-Reach, 0); at < len(positions); at++ {
		slips = append(slips, Slip{Kind: OutOfStep, At: at, Position: positions[at]})
	}

	s := &Search{}
	known := map[cube.State]bool{}
	for _, slip := range slips {
		upright := algebra.HeldAs(slip.Position, positions[done])
		if !known[upright] {
			known[upright] = true
			s.suspects = append(s.suspects, suspect{slip, upright})
		}
	}
	return s
}

// slipsBefore lists the slips in the last moves that are done, and in the next.
func slipsBefore(done int, moves cube.Moves, positions []cube.State) (slips []Slip) {
	for kind := WrongWay; kind <= WrongFace; kind++ {
		for at := min(done, len(moves)-1); at >= max(done-Reach, 0); at-- {
			for _, made := range kind.made(moves[at]) {
				if at < done || kind != Skipped {
					position := positions[at].Apply(made).Apply(moves[min(at+1, done):done]...)
					slips = append(slips, Slip{kind, at, done, moves[at], made, position})
				}
			}
		}
	}
	return slips
}

// See keeps the slips that would show some colours on a face. If there are none it reports false, and changes nothing.
func (s *Search) See(face cube.Face, sight Sight) bool {
	differs := func(other suspect) bool { return SightOf(other.upright, face) != sight }
	fitting := slices.DeleteFunc(slices.Clone(s.suspects), differs)
	if len(fitting) == 0 {
		return false
	}
	s.suspects = fitting
	s.seen[face] = true
	return true
}

// Fitting returns how many slips are left.
func (s *Search) Fitting() int { return len(s.suspects) }

// Found returns the slip, once only one is left.
func (s *Search) Found() (_ Slip, ok bool) { return s.suspects[0].Slip, len(s.suspects) == 1 }

// easiestFirst are the faces in the order in which they are easy to look at.
var easiestFirst = [...]cube.Face{cube.F, cube.U, cube.R, cube.L, cube.B, cube.D}

// NextFace returns the unseen face on which the fewest pairs of slips look alike.
func (s *Search) NextFace() (best cube.Face) {
	fewest := -1
	for _, face := range easiestFirst {
		alike, pairs := map[Sight]int{}, 0
		for _, other := range s.suspects {
			sight := SightOf(other.upright, face)
			pairs += alike[sight]
			alike[sight]++
		}
		if !s.seen[face] && (fewest < 0 || pairs < fewest) {
			best, fewest = face, pairs
		}
	}
	return best
}
