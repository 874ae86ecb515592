package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
)

// cfop is cross, first two layers, OLL and PLL.
var cfop = &Method{
	Name:  "cfop",
	Title: "CFOP",
	About: "Cross, four pairs, OLL, PLL: what most cubers do",
	run:   byHand(cfopStages),
}

func cfopStages() stages.Method {
	const otherTriggers = "R' F R F', F R' F' R, R U2 R2 U' R2 U' R', R2 U R2 U R2 U2 R2"
	pair := &stages.Task{
		Say: saying("Join and insert %v."),
		Goals: []stages.Goal{
			placed("the front-right pair", "DFR FR"),
			placed("the front-left pair", "DFL FL"),
			placed("the back-left pair", "DBL BL"),
			placed("the back-right pair", "DBR BR"),
		},
		Using:   withTop(stages.Triggers(inserts), stages.Triggers(otherTriggers)),
		One:     true,
		Sparing: true,
	}
	const top = topEdges + " " + topCorners
	return stages.Method{Width: 8, Stages: []stages.Stage{
		stage("Cross", place("the four bottom edges", bottomEdges, stages.FaceTurns())),
		stage("First pair", pair),
		stage("Second pair", pair),
		stage("Third pair", pair),
		stage("Fourth pair", pair),
		{Name: "OLL", ByCase: true, Tasks: []*stages.Task{orient("the last layer", top, cases(algorithms.OLL))}},
		{Name: "PLL", ByCase: true, Tasks: []*stages.Task{place("the last layer", top, cases(algorithms.PLL))}},
	}}
}

// cases returns an algorithm for every case of a set, and the turns that line it up.
func cases(set algorithms.Set) (actions []stages.Action) {
	for _, entry := range set.Entries() {
		actions = append(actions, stages.Case(entry.Heading(), entry.Moves)...)
	}
	return withTop(actions)
}
