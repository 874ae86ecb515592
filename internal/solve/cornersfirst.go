package solve

import (
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// cornersFirst solves the corners, which slice turns do not move, and then the edges.
var cornersFirst = &Method{
	Name:   "corners-first",
	Title:  "Corners first",
	About:  "All the corners, then edges by slice turns",
	ByHand: true,
	run:    byHand(cornersFirstStages),
}

func cornersFirstStages() stages.Method {
	twists := fromLibrary("OLL 21", "OLL 22", "OLL 23", "OLL 24", "OLL 25", "OLL 26", "OLL 27")
	sliceTurns := stages.Turns("M E S") // not prose: moves
	cycles := stages.SetUp(stages.Commutators(algebra.Edge, sliceTurns), formula("F"))
	return stages.Method{Width: 4, Stages: []stages.Stage{
		stage(text.New("Bottom corners"), placeFreely(bottomCorners)),
		stage(text.New("Top corners"),
			orient("the top corners", topCorners, withTop(twists)),
			place("the top corners", topCorners, withTop(fromLibrary("PLL Aa", "PLL Y")))),
		stage(text.New("stage::Edges"), placeSparingly(allEdges, cycles)),
	}}
}
