package solve

import "ringcube/internal/solve/internal/stages"

// heise goes down Thistlethwaite's chain of groups, corners and edges apart.
var heise = &Method{
	Name:  "heise",
	Title: "Heise",
	About: "Thistlethwaite's stages, cut small for people",
	run:   byHand(heiseStages),
}

func heiseStages() stages.Method {
	g1, g2, g3 := stages.Turns("U D L R F2 B2"), stages.Turns("U D L2 R2 F2 B2"), stages.Turns("U2 D2 L2 R2 F2 B2")
	return stages.Method{Width: 4, Stages: []stages.Stage{
		stage("Edge orientation", orient("every edge, so that F and B need only half turns", edges, stages.Turns(faces))),
		stage("Stage 2 corners", orient("every corner", corners, g1)),
		stage("Stage 2 edges", reach("Gather %s, so that L and R need only half turns",
			stages.Goal{Name: "the middle layer's edges", Alike: []string{middleEdges}}, g1)),
		stage("Stage 3 corners", reach("Bring %s to where half turns can solve them",
			stages.Goal{Name: "the corners", Placed: corners, UpTo: g3}, g2)),
		stage("Stage 3 edges", reach("Gather %s in their own slices, so that only half turns are needed",
			stages.Goal{Name: "the edges", Alike: []string{"UF UB DF DB", "UL UR DL DR"}}, g2)),
		stage("Stage 4 corners", place("the corners with half turns", corners, g3)),
		stage("Stage 4 edges", place("the edges with half turns", edges, g3)),
	}}
}
