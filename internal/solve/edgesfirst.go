package solve

import (
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// edgesFirst solves the edges with no care for the corners, which commutators then cycle home.
var edgesFirst = &Method{
	Name:   "edges-first",
	Title:  "Edges first",
	About:  "All the edges, then corners by commutators",
	ByHand: true,
	run:    byHand(edgesFirstStages),
}

func edgesFirstStages() stages.Method {
	cycles := stages.SetUp(stages.Commutators(algebra.Corner, stages.FaceTurns()), formula("E"))
	return stages.Method{Width: 4, Stages: []stages.Stage{
		stage(text.New("Bottom edges"), placeFreely(bottomEdges)),
		stage(text.New("The other edges"),
			placeSparingly(middleEdges, withTop(stages.Triggers(inserts))),
			orient("the top edges", topEdges, withTop(formula("A"))),
			place("the top edges", topEdges, withTop(formula("B")))),
		stage(text.New("stage::Corners"), placeSparingly(allCorners, cycles)),
	}}
}
