package play

import (
	"context"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
	"ringcube/internal/ui/panel"
)

// startProof turns R and begins a search that goes on until it is cancelled. The function
// returned makes the search report an answer, and that none is shorter than atLeast.
func (u *user) startProof() (report func(moves string, atLeast, atMost int)) {
	asked := make(chan solve.Options)
	u.Platform.Solve = func(ctx context.Context, _ cube.State, o solve.Options) (solve.Solution, error) {
		asked <- o
		<-ctx.Done()
		return solve.Solution{}, ctx.Err()
	}
	u.choose("optimal")
	u.Write("r")
	atOnce := u.Jobs.Go
	u.Jobs.Go = func(work func()) { go work() }
	u.Click(SolveID)
	u.Jobs.Go = atOnce
	options := <-asked
	if !options.NoBuild {
		u.Error("the search may build its table unasked")
	}
	return func(moves string, atLeast, atMost int) {
		best := solve.Solution{Method: options.Method, Moves: algebra.MustParse(moves)}
		best.Stages = []algebra.Stage{{Moves: best.Moves}}
		options.Progress(solve.Progress{Best: best, AtLeast: atLeast, AtMost: atMost})
		u.Send()
	}
}

func TestAProofShowsItsBoundsAsksBeforeBuildingAndCanBeStopped(t *testing.T) {
	u := open(t)
	report := u.startProof()
	report("R R R", 12, 20)
	u.Sees("The shortest has 12 to 20 moves")
	u.DoesNotSee("282 MB")
	u.lists("R R R")
	report("R2 R", 17, 18)
	u.Sees("17 or 18 moves")
	u.Sees("282 MB")
	u.AtEverySize()
	u.Click(panel.DeclineTableID)
	u.DoesNotSee("282 MB")

	u.Click(StopID)
	u.Sees("not proven shortest")
	u.Sees("Stopped before the proof")
	u.DoesNotSee("Trying every sequence")
	u.Shows("R R2 R")
	u.Press("Ctrl+Z") // all the answers together are one step
	u.lists("R")
}

func TestTheTableIsBuiltWhenAskedForAndStopsWithoutTheProof(t *testing.T) {
	u := open(t)
	builds := 0
	u.Platform.Prepare = func(ctx context.Context, o solve.Options) error {
		builds++
		if ctx.Err() == nil || !o.Method.Proves {
			t.Errorf("the build is for %v, and has been stopped with %v", o.Method, ctx.Err())
		}
		return ctx.Err()
	}
	u.startProof()("R2 R", 17, 18)
	u.Slow = true
	u.Click(panel.BuildTableID)
	u.Sees("Building the table for proofs")
	u.DoesNotSee("282 MB")
	u.AtEverySize()
	u.Click(panel.StopTableID)
	u.CatchUp()
	u.DoesNotSee("Building the table")
	u.Sees("The shortest has 17 or 18 moves")
	if builds != 1 {
		t.Errorf("%d builds were begun", builds)
	}
}

func TestATableThatIsThereIsNotOffered(t *testing.T) {
	u := open(t)
	u.Platform.Prepared = func(solve.Options) bool { return true }
	u.startProof()("R2 R", 17, 18)
	u.Sees("17 or 18 moves")
	u.DoesNotSee("282 MB")
}
