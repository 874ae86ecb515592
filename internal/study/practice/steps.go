package practice

import (
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
)

func stepSets() (sets []*Set) {
	for i, step := range rules.Steps {
		set := &Set{
			ID: step.ID, Name: text.New(step.Name), About: text.New("Step %d of the beginner's method", i+1),
		}
		for _, rule := range step.Rules {
			set.Cases = append(set.Cases, ruleCase(rule))
		}
		sets = append(sets, set)
	}
	return sets
}

func ruleCase(rule *rules.Rule) *Case {
	deal := func(rng *rand.Rand) cube.State {
		s, _ := rule.Example(rng)
		return s.Apply(algebra.Rotation(cube.Y).Times(rng.IntN(4))).Recentred()
	}
	taskFor := func(s cube.State) (Task, bool) {
		for _, first := range rules.Choices(s) {
			if first.Rule == rule {
				return ruleTask(s, first), true
			}
		}
		return Task{}, false
	}
	return &Case{ID: rule.ID, Name: text.New(rule.Name), Rule: rule, Deal: deal, TaskFor: taskFor}
}

// ruleTask asks for the piece that a case is about or, on top, for the whole step.
func ruleTask(s cube.State, first rules.Case) (task Task) {
	task.Goal.Pattern = pattern.Placed(first.Matter)
	if rules.Steps[first.Step].OnTop {
		task.Goal.Pattern = rules.Reached(first.Step + 1)
	}
	rest, _ := rules.Solve(s.Apply(first.Moves()...)) // the tests see to it that it does not fail
	for _, c := range append([]rules.Case{first}, rest...) {
		if task.DoneBy(s) {
			break
		}
		task.Rules = append(task.Rules, c)
		task.Answer = append(task.Answer, algebra.Stage{Name: text.New(c.Rule.Name), Moves: c.Moves()})
		s = s.Apply(c.Moves()...)
	}
	return task
}
