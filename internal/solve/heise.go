package solve

import (
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// heise goes down Thistlethwaite's chain of groups, corners and edges apart.
var heise = &Method{
	Name:   "heise",
	Title:  "Heise",
	About:  "Thistlethwaite's stages, cut small for people",
	ByHand: true,
	run:    byHand(heiseStages),
}

func heiseStages() stages.Method {
	g0 := stages.FaceTurns()
	g1 := stages.Turns("U D L R F2 B2")
	g2 := stages.Turns("U D L2 R2 F2 B2")
	const halfTurns = "U2 D2 L2 R2 F2 B2"
	g3 := stages.Turns(halfTurns)
	withHalfTurns := saying("Place %v with half turns.")
	return stages.Method{Width: 4, Stages: []stages.Stage{
		stage(text.New("Edge orientation"), reach(saying("Orient %v, so that F and B need only half turns."),
			alike("every edge", allEdges), g0)),
		stage(text.New("Stage 2 corners"), orient("every corner", allCorners, g1)),
		stage(text.New("Stage 2 edges"), reach(saying("Gather %v, so that L and R need only half turns."),
			alike("the middle layer's edges", middleEdges), g1)),
		stage(text.New("Stage 3 corners"), reach(saying("Bring %v to where half turns can solve them."),
			placedUpTo("the corners", allCorners, halfTurns), g2)),
		stage(text.New("Stage 3 edges"),
			reach(saying("Gather %v in their own slices, so that only half turns are needed."),
				alike("the edges", "UF UB DF DB, UL UR DL DR"), g2)),
		stage(text.New("Stage 4 corners"), reach(withHalfTurns, placed("the corners", allCorners), g3)),
		stage(text.New("Stage 4 edges"), reach(withHalfTurns, placed("the edges", allEdges), g3)),
	}}
}
