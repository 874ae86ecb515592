package primer

import (
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
)

// Notation is all that a beginner must know to read the formulas.
const Notation text.Phrase = "A letter is a quarter turn of one face, clockwise as if you were looking at it: " +
	"R right, L left, U top, D bottom, F front, B back; y turns the whole cube as U does. " +
	"With ' it is anticlockwise, and with 2 a half turn. " +
	"An edge has two colours, and a corner three. Keep the %[1]v centre at the bottom throughout."

// Handout returns all the rules, on two sheets: the lower layers, and the top.
func (p Primer) Handout() *handout.Handout {
	p.theme = handout.Paper(p.theme)
	h := &handout.Handout{Title: text.Say("Solve a cube in seven steps"), Lead: p.Colours.Say(Notation).String()}
	for i, step := range rules.Steps {
		section := handout.Section{
			Heading:  text.Say("Step %d: %v", i+1, step.Name),
			NewSheet: step.OnTop && !rules.Steps[i-1].OnTop,
		}
		section.Items = append(section.Items, handout.Item{
			Figure: p.figure(func(sc *scene.Scene) { p.DrawGoal(sc, sc.Bounds, i) }),
			Lines:  []handout.Paragraph{term(text.Say("The goal")), {{Text: p.Colours.Say(step.Goal).String()}}},
		})
		for _, rule := range step.Rules {
			section.Items = append(section.Items, handout.Item{
				Figure: p.figure(func(sc *scene.Scene) { p.DrawRule(sc, sc.Bounds, rule) }),
				Lines: []handout.Paragraph{
					term(text.Say(rule.Name)), {{Text: p.lookAndHold(rule)}}, term(rule.Written()),
					{{Text: p.doAndThen(rule)}},
				},
			})
		}
		h.Sections = append(h.Sections, section)
	}
	return h
}

func term(words string) handout.Paragraph { return handout.Paragraph{{Text: words, Class: "term"}} }

func (p Primer) figure(draw func(*scene.Scene)) *scene.Scene {
	const side = 120
	sc := &scene.Scene{}
	sc.Reset(side, side, 1, p.theme.Page)
	draw(sc)
	return sc
}

func (p Primer) lookAndHold(rule *rules.Rule) string {
	return text.Sentences(p.Colours.Say(rule.See), p.Colours.Say(rule.Hold)).String()
}

func (p Primer) doAndThen(rule *rules.Rule) string {
	return text.Sentences(rule.Do(), p.Colours.Say(rule.Then)).String()
}
