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
	// Slots, as [cube.Pieces] numbers them.
	const (
		cornerUFR = 0
		edgeUR    = 0
		edgeUF    = 1
		edgeUL    = 2
	)
	p := cube.State{}.Pieces()
	switch t {
	case Twist:
		p.Twists[cornerUFR] = 1
	case Flip:
		p.Flips[edgeUF] = 1
	case Swap:
		p.Edges[edgeUR], p.Edges[edgeUL] = p.Edges[edgeUL], p.Edges[edgeUR]
	}
	change, _ := p.State() // every piece is still there
	return s.Then(change)
}

// NumOrbits is the number of families into which turns divide the ways to assemble a cube.
const NumOrbits = twistSums * flipSums * parityMatches

// How many values each invariant can have.
const (
	twistSums     = 3
	flipSums      = 2
	parityMatches = 2
)

// Orbit numbers the family of a cube; that of the solved cube is 0.
func Orbit(s cube.State) int {
	sums := s.Pieces().Invariants()
	mismatch := sums.CornerParity ^ sums.EdgeParity
	return sums.Twist + twistSums*(sums.Flip+flipSums*mismatch)
}
