package mycube

import (
	"context"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/screen"
	"ringcube/internal/solve"
	"ringcube/internal/solve/rules"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/primer"
)

func taught(t *testing.T, seed uint64) user {
	u := newUser(t)
	u.Enter(randomState(seed).String())
	u.Click(teachID)
	return u
}

func (u user) chooseMethod(m *solve.Method) {
	u.Click(panel.MethodID)
	u.ClickOn(panel.MethodItemID.At(slices.IndexFunc(panel.MethodChoices, func(c panel.MethodChoice) bool {
		return c.Key == m.Name
	})))
}

func TestTeachMeGoesThroughEachGoalAndEachRuleWhiteFirst(t *testing.T) {
	u := taught(t, 4)
	u.Resize(screen.MinWidth, screen.MinHeight)
	inHand, goals := randomState(4), 0
	tutor := u.screen().guide.tutor
	for i, m := range u.solution() {
		if u.Has(nextMoveID.Target()) && strings.Contains(u.Texts(), "Begin step") {
			goals++
			u.Sees(text.Say(rules.Steps[tutor.step()].Name))
			u.LooksRight()
			u.Click(nextMoveID)
		}
		u.LooksRight()
		if c, ok := caseOf(u.screen().guide.line(), u.screen().guide.line().StepAt(i)); ok {
			u.Sees(text.Say(c.Rule.Name))
			if !rules.Steps[c.Step].OnTop {
				u.Sees("now at " + text.Slot(algebra.FacesOf(inHand.Where(c.Placing.List()[0]))).String() + ".")
			}
		}
		u.Sees(text.Say(text.Colours[inHand.At(algebra.CentreOf(cube.F)).Face()]) + " centre facing you")
		inHand = inHand.Apply(m)
		u.moveOn()
		if inHand.At(algebra.CentreOf(cube.D)).Face() != cube.U {
			t.Fatalf("white is not at the bottom after move %d", i)
		}
	}
	u.Sees("Solved")
	if !inHand.Solved() || goals < 6 {
		t.Errorf("after %d goals the cube is %v", goals, inHand)
	}
}

func TestTheMenusCountIsTheGuidesCount(t *testing.T) {
	for _, name := range []string{"beginner", "cfop", "roux", "thistlethwaite"} {
		method, _ := solve.Named(name)
		u := newUser(t)
		u.Enter(randomState(5).String())
		u.Click(solveID)
		u.moveOn()
		u.moveOn()
		reached := u.Screen.Player().Position()
		u.Click(panel.MethodID)
		count := regexp.MustCompile(text.Say(method.Title) + ` (\d+) moves`).FindStringSubmatch(u.Texts())[1]
		u.Press("Esc")
		u.chooseMethod(method)
		u.Sees("MOVE 1 OF " + count + " ")
		if u.Screen.Player().Position() != reached || (u.screen().guide.tutor != nil) != (method == solve.Beginner) {
			t.Errorf("%s does not go on from where the guide was", name)
		}
		u.Click(backID)
		u.Sees("MOVE 3 OF")
	}
}

func TestAnotherFirstColourCanBeChosen(t *testing.T) {
	u := newUser(t)
	u.Enter(randomState(6).String())
	u.Click(panel.MethodID)
	u.ClickOn(panel.FirstID.At(int(cube.F)))
	u.AtEverySize()
	u.Press("Esc")
	u.Click(teachID)
	u.Sees("A cross of green")
}

func TestLetMeTryGivesHintsInSteps(t *testing.T) {
	u := taught(t, 7)
	u.Click(nextMoveID)
	u.moveOn() // the cube is turned over
	u.Click(tryID)
	line := u.screen().guide.line()
	c, _ := caseOf(line, line.StepAt(1))
	for given, shown := range []string{"is now at", "THEN", "Done, next move"} {
		u.AtEverySize()
		u.DoesNotSee(shown)
		if u.Has(primer.MoveID.At(0)) || u.screen().guide.look().Marks[c.Placing.List()[0]] != 0 != (given > 0) {
			t.Errorf("after %d hints, too much or too little is shown", given)
		}
		u.Click(hintID)
		u.Sees(shown)
	}
	u.Press("↓")
	u.Sees("Your turn")
	u = u.restart()
	u.Sees("Your turn")
}

// The user always takes the last of the choices, which the guide never does.
func TestTheGuideFollowsAUserWhoChoosesOtherwise(t *testing.T) {
	u := taught(t, 8)
	u.Click(tryID)
	u.Click(nextMoveID)
	inHand := randomState(8).Apply(u.solution()[0])
	u.moveOn()
	for !inHand.Solved() {
		if strings.Contains(u.Texts(), "Begin step") {
			u.Click(nextMoveID)
		}
		u.LooksRight()
		choices := rules.Choices(inHand)
		inHand = inHand.Apply(choices[len(choices)-1].Moves()...)
		u.ClickOn(choiceID.At(len(choices) - 1))
		if shown := u.Screen.Player().Position(); shown != inHand {
			t.Fatalf("the screen has %v, and the user %v", shown, inHand)
		}
	}
	u.Sees("Solved")
}

func TestTheRulesCanBeReadAndPrinted(t *testing.T) {
	u := taught(t, 9)
	var page strings.Builder
	u.Platform.WriteFile = func(_ context.Context, _ string, write func(io.Writer) error) error { return write(&page) }
	u.Click(rulesID)
	for i, step := range rules.Steps {
		u.ClickOn(primer.PageID.At(i))
		u.Sees(text.Say(step.Rules[0].Name))
		u.AtEverySize()
	}
	u.Click(primer.PrintID)
	u.Sees("Saved as")
	for _, step := range rules.Steps {
		for _, rule := range step.Rules {
			if !strings.Contains(page.String(), text.Say(rule.Name)) {
				t.Errorf("the handout lacks %s", rule.ID)
			}
		}
	}
}

func TestAColourChosenInMidGuideTakesEffectAndALookAtAnotherMethodCostsNothing(t *testing.T) {
	u := taught(t, 6)
	u.Click(nextMoveID)
	u.follow(cube.State{}, 9)
	before := u.screen().guide
	cfop, _ := solve.Named("cfop")
	u.chooseMethod(cfop)
	u.chooseMethod(solve.Beginner)
	if u.screen().guide != before {
		t.Error("the place in the guide is lost")
	}
	u.Click(panel.MethodID)
	u.ClickOn(panel.FirstID.At(int(cube.F)))
	if end := u.Screen.Player().Timeline().End(); end.At(algebra.CentreOf(cube.D)).Face() != cube.F {
		t.Errorf("it ends as %v", end)
	}
}

func TestASavedGuideWithRulesButNoMovesIsOnlySolved(t *testing.T) {
	const saved = `{"guide":{"stages":[{},{},{},{},{},{},{}],"steps":[{"first_move":0,"rule":"four-pairs"}]}}`
	var work document.MyCube
	if err := json.Unmarshal([]byte(saved), &work); err != nil {
		t.Fatal(err)
	}
	u := newUser(t)
	u.Screen.Restore(&work)
	u.Send()
	u.Sees("Solved")
}
