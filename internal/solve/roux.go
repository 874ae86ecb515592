package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// roux builds two blocks, which leave M and U free to finish with.
var roux = &Method{
	Name:   "roux",
	Title:  "Roux",
	About:  "Two blocks, CMLL for the corners, then M and U turns",
	ByHand: true,
	run:    byHand(rouxStages),
}

func rouxStages() stages.Method {
	// A block is two squares that share its bottom edge.
	block := func(turns string, squares ...stages.Goal) *stages.Task {
		return &stages.Task{Say: saying("Build %v."), Goals: squares, Using: stages.Turns(turns)}
	}
	solving := stages.Wording{Plain: "Solve %v.", ByAlgorithm: "Solve %v by %v."}
	slice := stages.Turns("M U")
	return stages.Method{Width: 3, Stages: []stages.Stage{
		stage(text.New("Left block"), block("U R F D L B M",
			placed("the front of the left block", "DL FL DFL"),
			placed("the back of the left block", "DL BL DBL"))),
		stage(text.New("Right block"), block("U R M r",
			placed("the front of the right block", "DR FR DFR"),
			placed("the back of the right block", "DR BR DBR"))),
		byCase("CMLL", reach(solving, placedUpTo("the top corners", topCorners, "U"), cases(algorithms.CMLL))),
		stage(text.New("Edge orientation (EO)"),
			reach(orienting, alike("the last six edges", topEdges+" DF DB, U D"), slice)),
		stage(text.New("Left and right edges (UL/UR)"),
			reach(saying("Place %v between their corners."),
				placed("the top-left and top-right edges", "UL UR "+topCorners), slice)),
		stage(text.New("Middle slice (EP)"), place("the middle slice", "UF UB DF DB U F D B", slice)),
	}}
}
