package solve

import "ringcube/internal/solve/internal/stages"

// roux builds two blocks, which leave M and U free to finish with.
var roux = &Method{
	Name:  "roux",
	Title: "Roux",
	About: "Two blocks, the top corners, then M and U turns",
	run:   byHand(rouxStages),
}

func rouxStages() stages.Method {
	// A block is two squares that share its bottom edge.
	block := func(side, face, turns string) *stages.Task {
		return &stages.Task{Say: "Build %s", Using: stages.Turns(turns), Goals: []*stages.Goal{
			{Name: "the front of the " + side + " block", Placed: "D" + face + " F" + face + " DF" + face},
			{Name: "the back of the " + side + " block", Placed: "D" + face + " B" + face + " DB" + face},
		}}
	}
	// Any last-layer algorithm keeps the blocks; what it does to edges is of no account.
	var lastLayer []stages.Action
	for _, entry := range append(set("OLL"), set("PLL")...) {
		lastLayer = append(lastLayer, named(entry.Name)...)
	}
	slice := stages.Turns("M U")
	return stages.Method{Width: 3, Stages: []stages.Stage{
		stage("Left block", block("left", "L", faces+" M")),
		stage("Right block", block("right", "R", "U R M r")),
		stage("Top corners", reach("Solve %s",
			stages.Goal{Name: "the top corners", Placed: topCorners, UpTo: stages.Turns("U")}, withTop(lastLayer))),
		stage("Edge orientation", reach("Orient %s",
			stages.Goal{Name: "the last six edges", Alike: []string{topEdges + " DF DB", "U D"}}, slice)),
		stage("Last six edges",
			place("the top-left and top-right edges between their corners", "UL UR "+topCorners, slice),
			place("the middle slice", "UF UB DF DB U F D B", slice)),
	}}
}
