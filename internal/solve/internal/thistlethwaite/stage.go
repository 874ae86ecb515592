package thistlethwaite

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/table"
	"ringcube/internal/text"
)

// A plan describes one stage, on the modern axes.
type plan struct {
	name         text.Phrase
	originalName text.Phrase // on the axes of 1981, if it differs
	// Together the two features name a coset of the next group, and every pair
	// of their values occurs. The number of values is beside each.
	corners, edges coord.Feature
	// The beam brings at most width routes to the stage, and takes about so many
	// steps from them.
	width, steps int
}

const lastStageName text.Phrase = "stage::Solve"

var plans = [chain.Solved]plan{
	{
		name:    "Orient edges",
		corners: coord.Nothing, // 1
		edges:   coord.Flips,   // 2,048
		width:   1,
		steps:   2000,
	},
	{
		name:         "Orient corners, place E slice",
		originalName: "Orient corners, place M slice",
		corners:      coord.Twists,        // 2,187
		edges:        coord.Slice(cube.Y), // 495
		width:        64,
		steps:        3000,
	},
	{
		name:    "Reach half turns",
		corners: coord.Feature{Key: coord.Corners.Key, Modulo: movesOf(3)}, // 420
		edges:   coord.Slice(cube.X),                                       // 70
		width:   128,
		steps:   10000,
	},
	{
		name:    lastStageName,
		corners: coord.Corners, // 96
		edges:   coord.Edges,   // 6,912
		width:   1,
		steps:   1,
	},
}

// stageTables is a plan with its tables.
type stageTables struct {
	*plan
	moves                  cube.Moves
	effects                []cube.Pieces
	cornerCoord, edgeCoord *coord.Coordinate
	distances              *table.Distances
}

func buildStages() (stages []*stageTables) {
	for level := range plans {
		stages = append(stages, plans[level].build(level))
	}
	return stages
}

func (p *plan) build(level int) *stageTables {
	st := &stageTables{plan: p, moves: movesOf(level)}
	st.effects = coord.Effects(st.moves)
	st.cornerCoord = coord.New(st.corners, st.moves)
	st.edgeCoord = coord.New(st.edges, st.moves)
	st.distances = table.NewDistances(st.cornerCoord, st.edgeCoord)
	return st
}

// movesOf returns the face turns of a group of the modern chain.
func movesOf(level int) (moves cube.Moves) {
	for _, face := range algebra.Faces {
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

func (st *stageTables) cosetOf(p *cube.Pieces) coset {
	return coset{st.cornerCoord.Of(p), st.edgeCoord.Of(p)}
}

// distance returns the length of the shortest stage from a coset.
func (st *stageTables) distance(c coset) int { return st.distances.At(c.corners, c.edges) }
