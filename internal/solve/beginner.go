package solve

import (
	"ringcube/internal/algebra"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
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
		stages.FromAnySide(text.New("the right insertion"), algebra.MustParse("U R U' R' U' F' U F")),
		stages.FromAnySide(text.New("the left insertion"), algebra.MustParse("U' L' U L U F U' F'")))
	return stages.Method{Narrated: true, Stages: []stages.Stage{
		stage(text.New("Bottom cross"), placeFreely(bottomEdges)),
		stage(text.New("Bottom corners"), placeSparingly(bottomCorners, withTop(stages.Triggers(inserts)))),
		stage(text.New("Middle edges"), placeSparingly(middleEdges, insertions)),
		stage(text.New("Top cross"), orient("the top edges", topEdges, withTop(formula("A")))),
		stage(text.New("Top colour"), orient("the top corners", topCorners, withTop(formula("B")))),
		stage(text.New("Top edges"), place("the top edges", topEdges, withTop(eitherWay("D")))),
		stage(text.New("Top corners"), place("the top corners", topCorners, eitherWay("C"))),
	}}
}

// eitherWay returns a formula that cycles three pieces, forwards and backwards.
func eitherWay(letter string) []stages.Action {
	moves := algorithms.Find(letter).Moves
	forwards := stages.FromAnySide(formulaName(letter), moves)
	backwards := stages.FromAnySide(text.New("formula %s backwards", letter), moves.Inverse())
	return append(forwards, backwards...)
}
