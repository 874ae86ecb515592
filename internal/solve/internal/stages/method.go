// Package stages solves a cube the way a person does, by a method given as data.
//
// A method is a series of stages, each a few tasks. A task has goals, which say
// what must be true of some pieces, and the actions that it may use. The engine
// takes the cheapest goal next, by a search of package seek that keeps every goal
// reached before. So a method needs no code.
package stages

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

// A Method is a way to solve, as a person would describe it.
type Method struct {
	Stages []Stage
	// Width is how many equally short ways through a step are followed up, to see
	// which ends soonest. With none, the first is taken.
	Width int
	// Given names the pieces that are placed before the method begins, and that its actions leave alone.
	Given string
}

// A Stage is a named part of a method.
type Stage struct {
	Name  text.Message
	Tasks []*Task // stages may share a task, and then share its tables
	// ByCase names the stage after the algorithm that it uses, if any.
	ByCase bool
}

// A Task is some goals, reached one at a time and the cheapest first.
type Task struct {
	Say   Wording
	Goals []Goal
	Using []Action
	// One ends the task after one goal; a later stage may take the task up again.
	One bool
	// Sparing allows only the actions that leave every placed piece alone.
	// Otherwise a step may disturb earlier goals, so long as it restores them.
	Sparing bool
	// AtFront turns the whole cube, so that each goal is reached in front and with no turn of B. The goals
	// must be alike but for their side, the actions of face turns only, and every later task AtFront too.
	AtFront bool
}

// A Wording is the sentences for a task's steps. Each is given the goal's name first.
// Plain stands in for any other that is left out.
type Wording struct {
	Plain       text.Phrase // for a step of mere turns
	ByAlgorithm text.Phrase // is also given the algorithms
}

// A Goal is something to make true of some pieces.
type Goal struct {
	Name text.Message // for sentences, such as "the top edges"
	pattern.Goal
}

// Each returns one goal for each of some pieces, such as "DF DR": to place it.
// Of goals that cost the same, the one named earlier is taken first.
func Each(pieces string) (goals []Goal) {
	for name := range strings.FieldsSeq(pieces) {
		piece := pattern.MustPieces(name)
		goals = append(goals, Goal{Name: pieceName(piece.List()[0]),
			Goal: pattern.Goal{Pattern: pattern.Placed(piece)}})
	}
	return goals
}

// A Step is the moves that reach one goal.
type Step struct {
	Stage           int
	Moves           cube.Moves
	Text            text.Message
	Placing, Matter algebra.Set
}
