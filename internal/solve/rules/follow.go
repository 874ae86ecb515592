package rules

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/text"
)

// mostCases is far more than any cube needs. Rules that went round in a circle would stop there.
const mostCases = 100

// Solve follows the rules from the face that is at the bottom. Where they leave a choice, it takes the quickest.
func Solve(s cube.State) (cases []Case, _ error) {
	for !s.Solved() {
		choices := Choices(s)
		if len(choices) == 0 || len(cases) == mostCases {
			return nil, text.Errorf("a bug in the beginner's rules, which do not solve %v", s)
		}
		cases = append(cases, choices[0])
		s = s.Apply(choices[0].Moves()...)
	}
	return cases, nil
}

// StepOf returns the number of steps that are done.
func StepOf(s cube.State) (step int) {
	s = s.Recentred()
	for step < len(Steps) && Steps[step].goal.MetBy(s) {
		step++
	}
	return step
}

// Choices returns all that the rules allow next, the quickest first.
func Choices(s cube.State) []Case {
	step := StepOf(s)
	if step == len(Steps) {
		return nil
	}
	var direct, freeing []Case
	for _, rule := range Steps[step].Rules {
		if rule.frees {
			freeing = append(freeing, rule.cases(s, step)...)
		} else {
			direct = append(direct, rule.cases(s, step)...)
		}
	}
	if direct == nil {
		direct = freeing
	}
	slices.SortStableFunc(direct, func(a, b Case) int { return len(a.Moves()) - len(b.Moves()) })
	return direct
}

// quarters are the amounts by which the cube or its top can be turned, the least first.
var quarters = []int{0, 1, -1, 2}

// holds lists the ways to hold the cube for a rule.
func (r *Rule) holds() (holds []cube.Moves) {
	whole, top := quarters, quarters[:1]
	if r.linesUp {
		top = quarters
	}
	if r.Times == 0 { // with no formula to make, any side will do
		whole = quarters[:1]
	}
	for _, y := range whole {
		for _, u := range top {
			holds = append(holds, algebra.Join(cube.Moves{algebra.Rotation(cube.Y).Times(y), cube.U.Turn(u)}))
		}
	}
	return holds
}

// cases returns each way in which the rule applies.
func (r *Rule) cases(s cube.State, step int) (cases []Case) {
	for _, hold := range r.holds() {
		held := s.Apply(hold...)
		fails := func(check look) bool { return !check(held) }
		if slices.ContainsFunc(r.looks, fails) {
			continue
		}
		c := Case{Step: step, Rule: r, Hold: hold}
		c.Placing, c.Matter = r.stickers(held, step)
		cases = append(cases, c)
	}
	return cases
}

// stickers returns those of a Case, given the cube as it is held for the rule.
func (r *Rule) stickers(held cube.State, step int) (placing, matter algebra.Set) {
	recentred := held.Recentred()
	done := Reached(step).Matter()
	aim := Steps[step].goal.Matter()
	var slot algebra.Set
	if !Steps[step].OnTop {
		slot = algebra.PieceOf(pattern.MustPieces(r.slot).List()[0])
	}
	for place := range cube.NumStickers {
		home := recentred.At(place)
		sticker := algebra.SetOf(held.At(place))
		switch {
		case slot.Has(place), Steps[step].OnTop && aim.Has(home):
			placing |= sticker
		case done.Has(home), aim.Has(home) && home == place:
			matter |= sticker
		}
	}
	return placing, matter | placing
}
