package solve

import "ringcube/internal/solve/internal/stages"

// cfop is cross, first two layers, OLL and PLL.
var cfop = &Method{
	Name:  "cfop",
	Title: "CFOP",
	About: "Cross, four pairs, OLL, PLL: what most cubers do",
	run:   byHand(cfopStages),
}

func cfopStages() stages.Method {
	pair := &stages.Task{
		Say: "Join and insert %s", One: true, Sparing: true,
		Goals: []*stages.Goal{
			{Name: "the front-right pair", Placed: "DFR FR"},
			{Name: "the front-left pair", Placed: "DFL FL"},
			{Name: "the back-left pair", Placed: "DBL BL"},
			{Name: "the back-right pair", Placed: "DBR BR"},
		},
		Using: withTop(stages.Triggers(inserts + ", R' F R F', F R' F' R, R U2 R2 U' R2 U' R', R2 U R2 U R2 U2 R2")),
	}
	top := topEdges + " " + topCorners
	return stages.Method{Width: 8, Stages: []stages.Stage{
		stage("Cross", place("the four bottom edges", bottomEdges, stages.Turns(faces))),
		stage("First pair", pair),
		stage("Second pair", pair),
		stage("Third pair", pair),
		stage("Fourth pair", pair),
		{Name: "OLL", ByCase: true, Tasks: []*stages.Task{orient("the last layer", top, cases("OLL"))}},
		{Name: "PLL", ByCase: true, Tasks: []*stages.Task{place("the last layer", top, cases("PLL"))}},
	}}
}

func cases(name string) (actions []stages.Action) {
	for _, entry := range set(name) {
		actions = append(actions, stages.Case(entry.Title(), entry.Moves)...)
	}
	return withTop(actions)
}
