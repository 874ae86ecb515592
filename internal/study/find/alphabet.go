package find

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/text"
)

// These keep the alphabet, and a power written out in full, small.
const (
	maxSteps           = 4096
	maxGeneratorLength = 1000
)

// A step is a power of a generator: one move of the search.
type step struct {
	generator, power int // the power is the one nearest to zero
	effect           cube.State
}

// An alphabet is the steps, and the rules against spelling one sequence in two ways.
type alphabet struct {
	generators []subgroup.Generator
	steps      []step
	short      map[cube.State]bool // what takes one step or none
	commute    [][]bool
}

func newAlphabet(gens []subgroup.Generator) (*alphabet, error) {
	a := &alphabet{generators: gens, short: map[cube.State]bool{{}: true}}
	effects := make([]cube.State, len(gens))
	for g, gen := range gens {
		if len(gen.Moves) > maxGeneratorLength {
			return nil, text.Errorf("a generator has %v moves, and the search takes at most %v",
				text.Digits(len(gen.Moves)), text.Digits(maxGeneratorLength))
		}
		effects[g] = algebra.Effect(gen.Moves...)
		a.addPowers(g, effects[g])
		if len(a.steps) > maxSteps {
			return nil, text.Errorf("the generators have more than %v powers, too many to search",
				text.Digits(maxSteps))
		}
	}
	a.commute = whichCommute(effects)
	return a, nil
}

// addPowers adds a step for each power of a generator that no earlier step makes.
func (a *alphabet) addPowers(generator int, effect cube.State) {
	order := algebra.Order(effect)
	var product cube.State
	for power := 1; power < order; power++ {
		product = product.Then(effect)
		if a.short[product] {
			continue
		}
		a.short[product] = true
		added := step{generator: generator, power: power, effect: product}
		if 2*power > order {
			added.power -= order
		}
		a.steps = append(a.steps, added)
	}
}

func whichCommute(effects []cube.State) (commute [][]bool) {
	for _, p := range effects {
		row := make([]bool, len(effects))
		for i, q := range effects {
			row[i] = p.Then(q) == q.Then(p)
		}
		commute = append(commute, row)
	}
	return commute
}

// follows reports whether generator h may come straight after g.
func (a *alphabet) follows(g, h int) bool { return g < h || !a.commute[g][h] }

// isCanonical reports whether a sequence of steps is the one spelling that is listed: no
// step can slide back, past those that it commutes with, to merge or to come in order.
func (a *alphabet) isCanonical(word []int) bool {
	for j, w := range word {
		late := &a.steps[w]
		for _, v := range slices.Backward(word[:j]) {
			early := &a.steps[v]
			if !a.follows(early.generator, late.generator) || a.short[early.effect.Then(late.effect)] {
				return false
			}
			if !a.commute[early.generator][late.generator] {
				break
			}
		}
	}
	return true
}

// spell returns the moves of a sequence of steps.
func (a *alphabet) spell(word []int) (moves cube.Moves) {
	for _, i := range word {
		s := &a.steps[i]
		unit := a.generators[s.generator].Moves
		times := s.power
		if len(unit) == 1 {
			moves = append(moves, unit[0].Times(times))
			continue
		}
		if times < 0 {
			unit, times = unit.Inverse(), -times
		}
		if times > 1 {
			unit = algebra.Simplify(slices.Repeat(unit, times))
		}
		moves = append(moves, unit...)
	}
	return moves
}
