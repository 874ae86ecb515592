package solve

import (
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
)

// beginner solves layer by layer with six algorithms.
var beginner = &Method{
	Name:  "beginner",
	Title: "Beginner",
	About: "Layer by layer, a piece at a time, each step explained",
	run:   byHand(beginnerStages),
}

func beginnerStages() stages.Method {
	insertions := withTop(
		stages.FromAnySide("the right insertion", stages.Parse("U R U' R' U' F' U F")),
		stages.FromAnySide("the left insertion", stages.Parse("U' L' U L U F U' F'")))
	return stages.Method{Narrated: true, Stages: []stages.Stage{
		stage("Bottom cross", placeFreely(bottomEdges)),
		stage("Bottom corners", placeSparingly(bottomCorners, withTop(stages.Triggers(inserts)))),
		stage("Middle edges", placeSparingly(middleEdges, insertions)),
		stage("Top cross", orient("the top edges", topEdges, withTop(formula("A")))),
		stage("Top colour", orient("the top corners", topCorners, withTop(formula("B")))),
		stage("Top edges", place("the top edges", topEdges, withTop(eitherWay("D")))),
		stage("Top corners", place("the top corners", topCorners, eitherWay("C"))),
	}}
}

// eitherWay returns a formula that cycles three pieces, forwards and backwards.
func eitherWay(letter string) []stages.Action {
	name, moves := "formula "+letter, algorithms.Find(letter).Moves
	return append(stages.FromAnySide(name, moves), stages.FromAnySide(name+" backwards", moves.Inverse())...)
}
