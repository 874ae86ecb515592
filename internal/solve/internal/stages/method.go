// Package stages solves a cube the way a person does, by a method given as data.
//
// A method is a series of stages, each a few tasks. A task has goals, which say
// what must be true of some pieces, and the actions that it may use. The engine
// takes the cheapest goal next, by an iterative-deepening search that keeps every
// goal reached before. The distance tables that guide the search are built from
// the goals and actions themselves, so a method needs no code.
package stages

import "ringcube/cube"

// A Method is a way to solve, as a person would describe it.
type Method struct {
	Stages []Stage
	// Width is how many equally short ways through a step are followed up, to see
	// which ends soonest. With none, the first is taken.
	Width int
	// Narrated makes each algorithm a step of its own, whose sentence says from
	// where to where the pieces go.
	Narrated bool
}

// A Stage is a named part of a method.
type Stage struct {
	Name  string
	Tasks []*Task // stages may share a task, and then share its tables
	// ByCase names the stage after the algorithm that it uses, if any.
	ByCase bool
}

// A Task is some goals, reached one at a time and the cheapest first.
type Task struct {
	Say   string // what a step does, with %s for the name of its goal
	Goals []*Goal
	Using []Action
	// One ends the task after one goal; a later stage may take the task up again.
	One bool
	// Sparing allows only the actions that leave every placed piece alone.
	// Otherwise a step may disturb earlier goals, so long as it restores them.
	Sparing bool
}

// A Step is the moves that reach one goal, or one algorithm on the way to it.
type Step struct {
	Stage           int
	Moves           cube.Moves
	Text            string
	Placing, Matter []cube.Sticker
}
