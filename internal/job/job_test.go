package job

import (
	"context"
	"slices"
	"testing"
)

// manual returns a runner whose work waits until the test runs it.
func manual() (r *Runner, runAll func()) {
	var waiting []func()
	r = &Runner{Go: func(work func()) { waiting = append(waiting, work) }, Wake: func() {}}
	return r, func() {
		for _, work := range waiting {
			work()
		}
		waiting = nil
	}
}

func TestOnlyTheLatestAnswerIsTaken(t *testing.T) {
	r, runAll := manual()
	var taken []int
	cancelled := 0
	square := NewLatest(r, func(ctx context.Context, n int) int {
		if ctx.Err() != nil {
			cancelled++
		}
		return n * n
	}, func(answer int) { taken = append(taken, answer) })

	changes := []bool{square.Ask(0), square.Ask(2), square.Ask(2), square.Ask(3)}
	runAll()
	square.Ask(4) // the answer for 3 is ready, but has not been collected
	runAll()
	r.Collect()
	if !slices.Equal(taken, []int{16}) || cancelled != 1 || !slices.Equal(changes, []bool{false, true, false, true}) {
		t.Errorf("took %v, with %d cancelled and the changes %v", taken, cancelled, changes)
	}
	if square.Active() || r.Busy() {
		t.Error("still at work")
	}
}

func TestTheLastNewsComesBeforeTheResult(t *testing.T) {
	r, runAll := manual()
	var heard []string
	hear := func(what string) func() { return func() { heard = append(heard, what) } }
	r.Start(new(Job), func(_ context.Context, report func(func())) func() {
		report(hear("early"))
		report(hear("late"))
		return hear("result")
	})
	runAll()
	r.Collect()
	if !slices.Equal(heard, []string{"late", "result"}) {
		t.Errorf("heard %v", heard)
	}
}

func TestCancellingHeldWorkLeavesTheRest(t *testing.T) {
	r, runAll := manual()
	var other Job
	finished := false
	r.Hold(func(context.Context) func() { return func() { t.Error("cancelled work has finished") } })
	r.Start(&other, func(context.Context, func(func())) func() { return func() { finished = true } })
	if !r.Holding() {
		t.Error("not holding")
	}
	r.CancelHolding()
	runAll()
	other.Wait()
	r.Collect()
	if r.Holding() || !finished {
		t.Errorf("holding %v, finished %v", r.Holding(), finished)
	}
}
