// Package practice deals cases to be solved, and decides which comes next.
package practice

import (
	"math/rand/v2"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
)

// A Set is some cases to practise together.
type Set struct {
	ID          string // for saved work
	Name, About text.Message
	Cases       []*Case
	Matter      algebra.Set // the stickers by which its algorithms are told apart
}

// A Case is one rule, or one algorithm.
type Case struct {
	ID   string // for saved work; no other set has it
	Name text.Message
	// It has either of these.
	Rule      *rules.Rule
	Algorithm algorithms.Entry
	// Deal returns a random cube of the case, from a random side, with its centres at home.
	Deal func(*rand.Rand) cube.State
	// TaskFor returns what to do with such a cube. It reports false for any other.
	TaskFor func(cube.State) (Task, bool)
}

// A Task is what to reach from a cube, and how.
type Task struct {
	Goal   pattern.Goal
	Answer []algebra.Stage
	// Rules are those that the answer follows, unless it is an algorithm.
	Rules []rules.Case
}

// DoneBy reports whether a position meets the goal, however it is held.
func (t *Task) DoneBy(s cube.State) bool {
	return slices.ContainsFunc(algebra.Grips, func(grip algebra.Grip) bool { return t.Goal.MetBy(s.Then(grip.State)) })
}

// Sets are the beginner's steps, and then the sets of algorithms. Callers must not change them.
var Sets = append(stepSets(),
	algorithmSet(algorithms.OLL, "CFOP: turn the top colour up, with one algorithm", permutingTheTop),
	algorithmSet(algorithms.PLL, "CFOP: finish the cube, with one algorithm", nil),
	algorithmSet(algorithms.CMLL, "Roux: solve the top corners, with one algorithm", mixingSixEdges),
)

// Find returns the set with an identifier, or else the first.
func Find(id string) *Set {
	return Sets[max(slices.IndexFunc(Sets, func(set *Set) bool { return set.ID == id }), 0)]
}

// Case returns the one with an identifier, or nil.
func (set *Set) Case(id string) *Case {
	for _, c := range set.Cases {
		if c.ID == id {
			return c
		}
	}
	return nil
}
