package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// cfop is cross, first two layers, OLL and PLL. The last layer is a method of its own,
// since it begins in whatever grip the pairs have left.
var cfop = &Method{
	Name:   "cfop",
	Title:  "CFOP",
	About:  "Cross, four pairs, OLL, PLL: what most cubers do",
	ByHand: true,
	run:    byHand(firstTwoLayers).then(byHand(lastLayer)),
}

func firstTwoLayers() stages.Method {
	const otherTriggers = "R' F R F', F R' F' R, R U2 R2 U' R2 U' R', R2 U R2 U R2 U2 R2"
	pair := &stages.Task{
		Say: saying("Join the pair, and insert it at %v."),
		Goals: []stages.Goal{
			placed("the front right", "DFR FR"),
			placed("the front left", "DFL FL"),
			placed("the back left", "DBL BL"),
			placed("the back right", "DBR BR"),
		},
		Using:   withTop(stages.Triggers(inserts), stages.Triggers(otherTriggers)),
		One:     true,
		Sparing: true,
		AtFront: true,
	}
	return stages.Method{Width: 4, Stages: []stages.Stage{
		stage(text.New("stage::Cross"), place("the four bottom edges", bottomEdges, stages.FaceTurns())),
		stage(text.New("First pair"), pair),
		stage(text.New("Second pair"), pair),
		stage(text.New("Third pair"), pair),
		stage(text.New("Fourth pair"), pair),
	}}
}

func lastLayer() stages.Method {
	const top = topEdges + " " + topCorners
	return stages.Method{Given: bottomEdges + " " + bottomCorners + " " + middleEdges, Stages: []stages.Stage{
		byCase("OLL", orient("the last layer", top, cases(algorithms.OLL))),
		byCase("PLL", place("the last layer", top, cases(algorithms.PLL))),
	}}
}
