package lesson

import "ringcube/cube"

// A Tool is something that a screwdriver can do to a cube, and no turns can.
type Tool int

// The tools.
const (
	Twist Tool = iota // the top-front-right corner, clockwise
	Flip              // the top-front edge
	Swap              // the top-right and top-left edges
)

var toolNames = map[string]Tool{"twist": Twist, "flip": Flip, "swap": Swap}

// Apply returns the cube after using the tool on it.
func (t Tool) Apply(s cube.State) cube.State {
	p := cube.State{}.Pieces()
	switch t {
	case Twist:
		p.Twists[0] = 1
	case Flip:
		p.Flips[1] = 1
	case Swap:
		p.Edges[0], p.Edges[2] = p.Edges[2], p.Edges[0]
	}
	change, _ := p.State() // every piece is still there
	return s.Then(change)
}

// NumOrbits is the number of families into which turns divide the ways to assemble a cube.
const NumOrbits = 3 * 2 * 2

// Orbit numbers the family of a cube; that of the solved cube is 0.
func Orbit(s cube.State) int {
	sums := s.Pieces().Invariants()
	return sums.Twist + 3*sums.Flip + 6*(sums.CornerParity^sums.EdgeParity)
}
