package app

import (
	"context"
	"testing"

	"ringcube/cube"
	"ringcube/solver"
)

func TestAProofShowsItsBoundsAsksBeforeBuildingAndCanBeStopped(t *testing.T) {
	// A search that reports what the test tells it to, until it is cancelled.
	reports, heard := make(chan solver.Progress), make(chan bool)
	u := newUser(t, Config{Solve: func(ctx context.Context, _ cube.State, o solver.Options) (solver.Solution, error) {
		for {
			select {
			case p := <-reports:
				o.Progress(p)
				heard <- o.NoBuild
			case <-ctx.Done():
				return solver.Solution{}, ctx.Err()
			}
		}
	}})
	report := func(moves string, atLeast, atMost int) {
		best := solver.Solution{Method: solver.Optimal, Stages: []cube.Stage{{Moves: mustParse(moves)}}}
		reports <- solver.Progress{Best: best, AtLeast: atLeast, AtMost: atMost}
		if !<-heard {
			t.Error("the search may build its table unasked")
		}
		u.send()
	}
	u.write("r")
	u.method = methods[1]
	u.config.Go = func(work func()) { go work() }
	u.click("Solve")
	report("R R R", 12, 20)
	u.sees("The shortest has 12 to 20 moves")
	report("R2 R", 17, 18)
	u.sees("17 or 18 moves")
	u.sees("282 MB")
	u.atEverySize()
	u.click("Go on without")
	u.click("Stop")
	u.sees("not proven shortest")
	u.shows("R R2 R")
	u.press("Ctrl+Z") // all the answers together are one step
	if moves := u.player.Timeline().Moves.String(); moves != "R" {
		t.Errorf("undo gives %s", moves)
	}
}

func TestTheRealSearchesNameWhatTheyFound(t *testing.T) {
	u := newUser(t, Config{Solve: solver.Solve})
	u.enterText("R U F' D2 L B U' R2 F D L'")
	u.click("Solve")
	u.sees("Phase 1: Reach ⟨U, D, L2, R2, F2, B2⟩")
	u.sees("Phase 2")
	u.press("Home")
	u.method = methods[1]
	u.click("Solve")
	u.sees("Optimal: no solution is shorter")
	u.shows("")
	u.sees("Solved in 11 moves")
}
