package solver

import "ringcube/internal/solve"

// A Method names a way of solving.
type Method string

const (
	// TwoPhase is Kociemba's algorithm. It aims for at most 20 moves, which it
	// finds in under a millisecond, and gives a shortest solution if there is one of up to 10.
	TwoPhase Method = "twophase"

	// Optimal finds a shortest solution and proves it so. A random position takes
	// half a minute or so, and a 282 MB table.
	Optimal Method = "optimal"

	// Thistlethwaite solves in four stages, through the groups
	// ⟨U, D, L, R, F2, B2⟩, ⟨U, D, L2, R2, F2, B2⟩ and ⟨U2, D2, L2, R2, F2, B2⟩.
	// Each stage is a shortest one in the moves of the group it starts in, so
	// there are never more than 45 moves.
	Thistlethwaite Method = "thistlethwaite"

	// Thistlethwaite1981 is the same on its author's own axes, through
	// ⟨L, R, F, B, U2, D2⟩ and ⟨L, R, F2, B2, U2, D2⟩.
	Thistlethwaite1981 Method = "thistlethwaite-1981"

	// Kloosterman has Thistlethwaite's first two stages. The third puts every piece into its
	// own layer, and the fourth solves, with the same moves. There are never more than 42.
	Kloosterman Method = "kloosterman"

	// Beginner solves layer by layer, by rules that say what to look for
	// and which formula to make. It and the methods below are those that people learn, and
	// explain themselves in [Solution.Steps].
	Beginner Method = "beginner"

	// CFOP makes a shortest cross, inserts four corner-edge pairs, and then
	// orients and permutes the last layer with one named algorithm each.
	CFOP Method = "cfop"

	// Roux builds a block on each side, solves the top corners with one named algorithm, and ends with
	// turns of M and U.
	Roux Method = "roux"

	// EdgesFirst solves the edges, and then the corners by commutators.
	EdgesFirst Method = "edges-first"

	// CornersFirst solves the corners, and then the edges by slice turns and commutators.
	CornersFirst Method = "corners-first"

	// Heise is Thistlethwaite for people: each stage after the first is a corner
	// step and an edge step.
	Heise Method = "heise"
)

// Methods returns every method, the default first.
func Methods() []Method {
	var names []Method
	for _, m := range solve.Methods() {
		names = append(names, Method(m.Name))
	}
	return names
}
