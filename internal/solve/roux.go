package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// roux builds two blocks, which leave M and U free to finish with.
var roux = &Method{
	Name:  "roux",
	Title: "Roux",
	About: "Two blocks, the top corners, then M and U turns",
	run:   byHand(rouxStages),
}

func rouxStages() stages.Method {
	// A block is two squares that share its bottom edge.
	block := func(turns string, squares ...stages.Goal) *stages.Task {
		return &stages.Task{Say: saying("Build %v."), Goals: squares, Using: stages.Turns(turns)}
	}
	// Any last-layer algorithm keeps the blocks; what it does to edges is of no account.
	var lastLayer []stages.Action
	for _, entry := range append(algorithms.OLL.Entries(), algorithms.PLL.Entries()...) {
		lastLayer = append(lastLayer, fromLibrary(entry.Name)...)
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
		stage(text.New("Top corners"),
			reach(solving, placedUpTo("the top corners", topCorners, "U"), withTop(lastLayer))),
		stage(text.New("Edge orientation"),
			reach(orienting, alike("the last six edges", topEdges+" DF DB, U D"), slice)),
		stage(text.New("Last six edges"),
			reach(saying("Place %v between their corners."),
				placed("the top-left and top-right edges", "UL UR "+topCorners), slice),
			place("the middle slice", "UF UB DF DB U F D B", slice)),
	}}
}
