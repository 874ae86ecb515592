package play

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
)

func TestARestartBringsBackThePlaceTheFieldAndUndo(t *testing.T) {
	u := open(t)
	u.Write("xd")
	u.Enter("R U // cross\nF // pair")
	u.Press("End", "←")
	u.Shows("x D R U")
	u.Write("/L2 B")

	u = u.restart()
	u.Sees("L2 B")
	u.Sees("cross")
	u.Sees("pair")
	u.Shows("x D R U")
	u.Click(panel.StepID)
	u.Shows("x D R U F")
	u.Click(UndoID)
	u.lists("x D")
	u.Shows("x D")
	if u.player.CanUndo() {
		t.Error("the empty timeline of the new screen can be brought back")
	}
}

func TestARestartInMidScrambleGivesTheWholeScramble(t *testing.T) {
	u := open(t)
	u.Click(ScrambleID)
	u.Wait(0.5)
	u.restart().Shows(u.player.Timeline().Moves.String())
}

// What the steps and the stages of a solution put on the screen is compared, move by move.
func TestARestartBringsBackASolutionWithItsReasons(t *testing.T) {
	for method, heading := range map[string]string{"beginner": "White. Start from", "thistlethwaite-1981": "Recolour"} {
		u := open(t)
		u.solveAndPause(method)
		again := u.restart()
		again.Env.Prefs = u.Env.Prefs
		again.Sees(heading)
		u.MoveTo(scene.Point{})
		for played := range len(u.player.Timeline().Moves) + 1 {
			for _, each := range []*user{u, again} {
				each.player.Seek(float64(played))
				each.Send()
			}
			if again.Texts() != u.Texts() {
				t.Fatalf("%s, after %d moves: it said\n%s\nand says\n%s", method, played, u.Texts(), again.Texts())
			}
			if !slices.Equal(again.Scene.Shapes, u.Scene.Shapes) {
				t.Fatalf("%s, after %d moves: the picture differs", method, played)
			}
		}
		again.Sees("Solved in")
	}
}

func TestOnlyTheLatestTimelinesLastToTheNextRun(t *testing.T) {
	u := open(t)
	for range mostEarlier + 5 {
		u.Enter("R U")
	}
	u = u.restart()
	undone := 0
	for ; u.player.CanUndo(); undone++ {
		u.Press("Ctrl+Z")
	}
	if undone != mostEarlier {
		t.Errorf("%d steps can be undone", undone)
	}
}

func TestWorkFromAnotherScreenPlaysAndCanBeUndone(t *testing.T) {
	u := open(t)
	u.Write("f")
	line := player.OfMoves(cube.State{}, algebra.MustParse("R U"))
	u.Screen.Restore(&document.Play{Timeline: document.Timeline{Line: line}, Playing: true})
	u.Shows("R U")
	u.Press("Ctrl+Z")
	u.Shows("F")
}
