package player

import (
	"sort"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/text"
)

// A Plan is why a solution's moves are made: the steps of a method for people,
// or the groups that a search goes down through.
type Plan struct {
	Steps  []Step
	Chain  chain.Chain
	Levels []int // of the group that each section starts in, and then the last
	Plain  bool  // it is the everyday answer, shown undimmed unless the user asks
}

// A Step is a run of moves with one purpose. It ends where the next begins.
type Step struct {
	First           int
	Text            text.Message
	Placing, Matter algebra.Set // the stickers being placed, and all that matter so far
	Rule            string      // the identifier of the beginner's rule that it follows, if any
}

// A Descent is a stage's way from one group of a chain to another.
type Descent struct {
	Chain    chain.Chain
	From, To int
}

// StepAt returns the step that a move is part of, or nil.
func (t *Timeline) StepAt(move int) *Step {
	steps := t.Plan.Steps
	if len(steps) == 0 || move >= len(t.Moves) {
		return nil
	}
	next := sort.Search(len(steps), func(i int) bool { return steps[i].First > move })
	return &steps[next-1]
}

// explained returns the move whose reason is of interest: the one under way or, at
// rest, the one just made, so that one can stop and see what a stage has achieved.
// At the end there is none.
func (p *Player) explained() (move int, ok bool) {
	return max(p.Current(), 0), int(p.cursor) < len(p.line.Moves)
}

// CurrentStep returns the step under way, or nil.
func (p *Player) CurrentStep() *Step {
	if move, ok := p.explained(); ok {
		return p.line.StepAt(move)
	}
	return nil
}

// CurrentDescent returns the groups that the stage under way goes from and to, if it has them.
func (p *Player) CurrentDescent() (Descent, bool) {
	plan := &p.line.Plan
	move, ok := p.explained()
	if !ok || plan.Levels == nil {
		return Descent{}, false
	}
	section := p.line.SectionOf(move)
	return Descent{plan.Chain, plan.Levels[section], plan.Levels[section+1]}, true
}

// StepEnd returns the index just past the last move of a step.
func (t *Timeline) StepEnd(step *Step) int {
	for _, other := range t.Plan.Steps {
		if other.First > step.First {
			return min(other.First, len(t.Moves))
		}
	}
	return len(t.Moves)
}
