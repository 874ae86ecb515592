package find

import (
	"fmt"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/explain"
)

// These keep the alphabet, and a power written out in full, small.
const maxSteps, maxGeneratorLength = 4096, 1000

// A step is a power of a generator: one move of the search.
type step struct {
	generator, power int // the power is the one nearest to zero
	effect           cube.State
	forward, back    [64]uint8 // where it and its inverse send each place
}

// An alphabet is the steps, and the rules against spelling one sequence in two ways.
type alphabet struct {
	generators []subgroup.Generator
	steps      []step
	short      map[cube.State]bool // what takes one step or none
	commute    [][]bool
	// The steps that may come after and before each generator. One more entry,
	// for the end of a sequence, has them all.
	after, before [][]int
}

func newAlphabet(gens []subgroup.Generator) (*alphabet, error) {
	n := len(gens)
	a := &alphabet{generators: gens, short: map[cube.State]bool{{}: true}, after: make([][]int, n+1), before: make([][]int, n+1)}
	effects := make([]cube.State, n)
	for g, gen := range gens {
		if len(gen.Moves) > maxGeneratorLength {
			return nil, fmt.Errorf("a generator has %d moves, and the search takes at most %d", len(gen.Moves), maxGeneratorLength)
		}
		effects[g] = cube.State{}.Apply(gen.Moves...)
		if a.addPowers(g, effects[g]); len(a.steps) > maxSteps {
			return nil, fmt.Errorf("the generators have more than %d powers, too many to search", maxSteps)
		}
	}
	for _, p := range effects {
		row := make([]bool, n)
		for h, q := range effects {
			row[h] = p.Then(q) == q.Then(p)
		}
		a.commute = append(a.commute, row)
	}
	for g := range n + 1 {
		for i, s := range a.steps {
			if g == n || a.follows(g, s.generator) {
				a.after[g] = append(a.after[g], i)
			}
			if g == n || a.follows(s.generator, g) {
				a.before[g] = append(a.before[g], i)
			}
		}
	}
	return a, nil
}

func (a *alphabet) addPowers(g int, effect cube.State) {
	order := explain.Of(effect).Order
	for k, s := 1, effect; k < order; k, s = k+1, s.Then(effect) {
		if a.short[s] {
			continue
		}
		a.short[s] = true
		st := step{generator: g, power: k, effect: s}
		if 2*k > order {
			st.power -= order
		}
		for place := range cube.NumStickers {
			st.forward[place], st.back[place] = uint8(s.Where(place)), uint8(s.At(place))
		}
		a.steps = append(a.steps, st)
	}
}

// follows reports whether generator h may come straight after g.
func (a *alphabet) follows(g, h int) bool { return g < h || !a.commute[g][h] }

// plain reports whether a sequence of steps is the one spelling that is listed: no
// step can slide back, past those that it commutes with, to merge or to come in order.
func (a *alphabet) plain(word []int) bool {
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

// count returns how many sequences of a length the search goes through.
func (a *alphabet) count(length int) float64 {
	ways := slices.Repeat([]float64{1}, len(a.after))
	for range length {
		longer := make([]float64, len(ways))
		for g, steps := range a.after {
			for _, i := range steps {
				longer[g] += ways[a.steps[i].generator]
			}
		}
		ways = longer
	}
	return ways[len(a.generators)]
}

func (a *alphabet) spell(word []int) (moves cube.Moves) {
	for _, i := range word {
		s := &a.steps[i]
		unit, times := a.generators[s.generator].Moves, s.power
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
