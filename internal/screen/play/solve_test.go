package play

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/ui/panel"
)

func TestScrambleSolveAndUndoEverything(t *testing.T) {
	for _, method := range panel.MethodChoices {
		t.Run(method.Key, func(t *testing.T) {
			u := open(t)
			var asked solve.Options
			solveAtOnce := u.Platform.Solve
			u.Platform.Solve = func(ctx context.Context, s cube.State, o solve.Options) (solve.Solution, error) {
				asked = o
				return solveAtOnce(ctx, s, o)
			}
			u.choose(method.Key)
			u.Write("x")
			u.Click(ScrambleID)
			scrambled := u.player.Timeline().End()
			u.Click(SolveID) // while the scramble is still being shown
			if asked.Method != method.Options.Method || asked.Metric != method.Options.Metric {
				t.Errorf("it solves by %v in %v", asked.Method, asked.Metric)
			}
			if line := u.player.Timeline(); line.Kind != player.Solution || line.At(0) != scrambled {
				t.Fatalf("the timeline has %v", line.Moves)
			}
			u.Wait(1e4)
			end := u.player.Frame().State
			whiteIsDown := end.At(algebra.CentreOf(cube.D)).Face() == cube.U
			if !end.Solved() || whiteIsDown != method.Options.Method.ByHand {
				t.Errorf("it ends as %v", end)
			}
			u.Sees("Solved in")

			u.Click(ResetID)
			u.lists("")
			u.Press("Ctrl+Z", "Ctrl+Z")
			if u.player.Position() != scrambled {
				t.Fatal("undoing Reset and Solve does not give the scramble")
			}
			u.Click(UndoID)
			u.Shows("x")
			u.Press("Ctrl+Y", "Ctrl+Shift+Z")
			u.Wait(1e4)
			u.Sees("Solved in")
		})
	}
}

func TestEachScrambleIsNewAndStartsFromSolved(t *testing.T) {
	u := open(t)
	seen := map[cube.State]bool{{}: true}
	for range 2 {
		u.Press("Ctrl+R")
		u.Shows(u.player.Timeline().Moves.String())
		u.Sees("Scrambled in")
		if seen[u.player.Position()] {
			t.Fatalf("%v is not new", u.player.Position())
		}
		seen[u.player.Position()] = true
	}
	u.Press("Ctrl+0", "Enter")
	u.Sees("The cube is solved already")
}

func TestInputDuringAScrambleWaitsForIt(t *testing.T) {
	u := open(t)
	u.Slow = true
	u.Click(ScrambleID)
	u.Write("ru")
	u.ClickOn(turnButton("F'"))
	u.lists("")
	u.CatchUp()
	if moves := u.player.Timeline().Moves; len(moves) < 15 || !strings.HasSuffix(moves.String(), " R U F'") {
		t.Errorf("the timeline has %v", moves)
	}
}

func TestAnAnswerForAChangedPositionIsDropped(t *testing.T) {
	u := open(t)
	u.Write("ru")
	u.Slow = true
	u.Click(SolveID)
	u.Find(StopID.Target())
	u.Write("f")
	u.CatchUp()
	u.Sees("The cube changed")
	u.Shows("R U F")
}

func TestEscapeStopsASearchThatHasNoAnswerYet(t *testing.T) {
	u := open(t)
	u.Write("ru")
	u.Slow = true
	u.Press("Enter", "Esc")
	u.Find(SolveID.Target())
	u.CatchUp()
	u.Shows("R U")
}

func TestTheMenuComparesTheQuickMethods(t *testing.T) {
	u := open(t)
	u.Click(ScrambleID)
	u.Click(panel.MethodID)
	u.AtEverySize()
	for i, method := range panel.MethodChoices {
		row := u.Find(panel.MethodItemID.At(i))
		isLength := func(s scene.Shape) bool {
			return lengthInMenu.MatchString(s.Text) && row.Contains(s.Bounds().Centre())
		}
		if shown := slices.ContainsFunc(u.Scene.Shapes, isLength); shown == method.Options.Method.Proves {
			t.Errorf("%s has a length beside it: %v", method.Key, shown)
		}
	}
}

var lengthInMenu = regexp.MustCompile(`^(at most )?\d+ moves$`)

func TestTheRealSearchesNameWhatTheyFound(t *testing.T) {
	u := open(t)
	u.Platform.Solve = solve.Solve
	u.Enter("R U F' D2 L B U' R2 F D L'")
	u.Click(SolveID)
	u.Sees("Phase 1: Reach ⟨U, D, L2, R2, F2, B2⟩")
	u.Sees("Phase 2")
	u.Press("Home")
	u.Env.Prefs.Method = "optimal"
	u.Click(SolveID)
	u.Sees("Optimal: no solution is shorter")
	u.Shows("")
	u.Sees("Solved in 11 moves")
}
