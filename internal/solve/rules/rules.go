// Package rules is the beginner's method, as rules that a person can follow.
//
// The method has seven steps, and each step a few rules. A rule says what to look for, how to hold
// the cube, which formula to make and how many times. The solver knows nothing else: it tries each
// way of holding the cube, looks at the colours that a rule names, and does what the rule says.
// So the rules that are shown and printed are complete, since they are what solves the cube.
package rules

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

// A Step is a goal, and the rules that reach it. Every phrase here that takes arguments is given [Colours].
type Step struct {
	ID         string // for saved work
	Name, Goal text.Phrase
	Rules      []*Rule
	// OnTop says that the step is about the whole top layer, and not one piece at a time.
	OnTop bool

	goal pattern.Pattern
}

// A Rule is what to do in one case.
type Rule struct {
	ID              string // for saved work
	Name            text.Phrase
	See, Hold, Then text.Phrase
	Formula         Formula
	Times           int

	// looks is true of the cube once it is held as the rule says.
	looks []look
	// slot is where the piece in question then is, unless the step is OnTop.
	slot string
	// linesUp says that the holding includes a turn of the top.
	linesUp bool
	// frees says that the rule only brings up a piece that is stuck, when no other rule applies.
	frees bool
}

// A Formula is moves that are learnt by heart. They are never made backwards.
type Formula struct {
	Name  text.Message
	Moves cube.Moves
}

// A Case is a rule as it applies to one cube. Its stickers are named by their homes.
type Case struct {
	Step int
	Rule *Rule
	Hold cube.Moves // a turn of the whole cube, and then one of the top; either may be missing
	// Placing is the stickers that the rule is about, and Matter adds the centres and all that is done.
	Placing, Matter algebra.Set
}

// Moves returns all that is made.
func (c Case) Moves() cube.Moves {
	return slices.Concat(c.Hold, slices.Repeat(c.Rule.Formula.Moves, c.Rule.Times))
}

// Named returns the rule with an identifier and the number of its step, or nil.
func Named(id string) (_ *Rule, step int) {
	for step := range Steps {
		for _, rule := range Steps[step].Rules {
			if rule.ID == id {
				return rule, step
			}
		}
	}
	return nil, 0
}

// CaseOf takes apart the moves that were made for a rule. It reports false if they are not that rule's.
func CaseOf(id string, moves cube.Moves) (_ Case, ok bool) {
	rule, step := Named(id)
	if rule == nil {
		return Case{}, false
	}
	held := max(len(moves)-rule.Times*len(rule.Formula.Moves), 0)
	c := Case{Step: step, Rule: rule, Hold: moves[:held]}
	return c, slices.Equal(c.Moves(), moves)
}

// Reached returns what is true of a cube, with its centres at home, once a number of steps are done.
func Reached(steps int) pattern.Pattern {
	reached := pattern.Placed(pattern.Centres)
	for _, step := range Steps[:steps] {
		reached = reached.And(step.goal)
	}
	return reached
}
