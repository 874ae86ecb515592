package play

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
)

const crossChip = 1

func withGoal(t *testing.T, scramble string) (*screentest.Alone, *playScreen) {
	u := screentest.Open(t, Tab, 1)
	u.Enter(scramble)
	u.Wait(30)
	u.Click(GoalID)
	return u, u.Screen.(*playScreen)
}

func TestAGoalGreysTheRestAndListsAnswersToPlay(t *testing.T) {
	u, s := withGoal(t, "R U2 F' L D B2 R' F")
	u.ClickOn(goalOnlyID.At(crossChip))
	if shown := (algebra.All &^ s.views.Emphasis.Ignored).Len(); shown != 4*2+6 {
		t.Errorf("%d stickers have their colours", shown)
	}
	u.Click(SolveID)
	u.ClickOn(goalAnswerID.At(usualCount - 1))
	u.Wait(30)
	u.Sees("Goal reached")
	if end := s.player.Position(); !s.goal.wanted.MetBy(end) || end.Solved() || !s.goal.isShown(s.goal.answers[4]) {
		t.Errorf("the cube is %v", end)
	}
	u.AtEverySize()
	again := u.Restart()
	again.Click(GoalID)
	again.ClickOn(goalAnswerID.At(1))
	again.Click(clearGoalID)
	if goal := &again.Screen.(*playScreen).goal; !goal.isUsual() {
		t.Errorf("the goal is still %q", goal.only)
	}
}

func TestAClickChoosesThePieceThatIsThere(t *testing.T) {
	u, s := withGoal(t, "R")
	click := func(place cube.Sticker) { u.ClickOn(scene.Target{Name: view.NetTarget, Index: int(place)}) }
	click(cube.F.Sticker(6))
	if s.goal.only != "DR" {
		t.Errorf("the goal is %q", s.goal.only)
	}
	for _, n := range []int{2, 4, 8} {
		click(cube.D.Sticker(n))
	}
	if s.goal.only != "cross" {
		t.Errorf("the goal is %q", s.goal.only)
	}
	u.Shows("R")
}

func TestATargetAndFewerTurns(t *testing.T) {
	u, s := withGoal(t, "R")
	u.Click(goalToID)
	u.Write("B")
	u.ClickOn(goalTurnID.At(int(cube.B)))
	u.ClickOn(goalTurnID.At(int(cube.B)))
	u.Click(SolveID)
	u.Wait(60)
	u.Shows("B")
	for _, m := range s.player.Timeline().Moves {
		if m.Face() == cube.B && m.Turns()%2 != 0 {
			t.Errorf("the answer has %v", m)
		}
	}
	u.Click(goalToID)
	u.Write("q")
	u.Sees("neither a position")
}
