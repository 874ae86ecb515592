package thistlethwaite

import (
	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/text"
)

// A plan describes one stage, on the modern axes.
type plan struct {
	names [2]text.Phrase // on each chain.Chain
	// Together the two features name a coset of the next group, and every pair
	// of their values occurs.
	corners, edges coord.Feature
	// The beam brings at most width routes to the stage, and takes about so many
	// steps from them.
	width, steps int
}

var plans = [chain.Solved]plan{
	{
		names:   [2]text.Phrase{"Orient edges", "Orient edges"},
		corners: coord.Nothing, edges: coord.Flips, // 1 × 2,048
		width: 1, steps: 2000,
	},
	{
		names:   [2]text.Phrase{"Orient corners, place E slice", "Orient corners, place M slice"},
		corners: coord.Twists, edges: coord.Slice(cube.Y), // 2,187 × 495
		width: 64, steps: 3000,
	},
	{
		names:   [2]text.Phrase{"Reach half turns", "Reach half turns"},
		corners: coord.Feature{Key: coord.Corners.Key, Modulo: movesOf(3)}, edges: coord.Slice(cube.X), // 420 × 70
		width: 128, steps: 10000,
	},
	{
		names:   [2]text.Phrase{"stage::Solve", "stage::Solve"},
		corners: coord.Corners, edges: coord.Edges, // 96 × 6,912
		width: 1, steps: 1,
	},
}

// A stage is a plan with its tables.
type stage struct {
	*plan
	moves                  cube.Moves
	effects                []cube.Pieces
	cornerCoord, edgeCoord *coord.Coordinate
	distances              *table.Distances
}

func buildStages() []*stage {
	stages := make([]*stage, len(plans))
	for level := range plans {
		st := &stage{plan: &plans[level], moves: movesOf(level)}
		st.effects = coord.Effects(st.moves)
		st.cornerCoord, st.edgeCoord = coord.New(st.corners, st.moves), coord.New(st.edges, st.moves)
		st.distances = table.NewDistances(st.cornerCoord, st.edgeCoord)
		stages[level] = st
	}
	return stages
}

// movesOf returns the face turns of a group of the modern chain.
func movesOf(level int) (moves cube.Moves) {
	for face := range cube.Face(6) {
		for turns := 1; turns <= 3; turns++ {
			if m := face.Turn(turns); chain.Modern.Allows(level, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// A coset is a position as far as one stage can see it.
type coset struct{ corners, edges uint16 }

func (st *stage) cosetOf(p *cube.Pieces) coset {
	return coset{st.cornerCoord.Of(p), st.edgeCoord.Of(p)}
}

// distance returns the length of the shortest stage from a coset.
func (st *stage) distance(c coset) int { return st.distances.At(c.corners, c.edges) }
