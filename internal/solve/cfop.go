package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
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
		stage(text.New("stage::Cross"), place("the four bottom edges", bottomEdges, stages.FaceTurns())),
		stage(text.New("First pair"), pair),
		stage(text.New("Second pair"), pair),
		stage(text.New("Third pair"), pair),
		stage(text.New("Fourth pair"), pair),
		byCase("OLL", orient("the last layer", top, cases(algorithms.OLL))),
		byCase("PLL", place("the last layer", top, cases(algorithms.PLL))),
	}}
}

// byCase is a stage that takes the name of the case that it meets.
func byCase(name text.Phrase, task *stages.Task) stages.Stage {
	return stages.Stage{Name: text.New(name), Tasks: []*stages.Task{task}, ByCase: true}
}

// cases returns an algorithm for every case of a set, and the turns that line it up.
func cases(set algorithms.Set) (actions []stages.Action) {
	for _, entry := range set.Entries() {
		actions = append(actions, stages.Case(entry.Heading(), entry.Moves)...)
	}
	return withTop(actions)
}
