package app

import (
	"context"
	"slices"
	"sync/atomic"
)

// A job is work in the background. The work returns a function, which is run
// back in Update unless the job has been cancelled: only there may it touch the App.
type job struct {
	cancel context.CancelFunc
	done   chan func()
	news   atomic.Pointer[func()] // the latest report not yet taken in
	// holds says that later input depends on the result, as a turn after
	// Scramble does, and must wait its turn. Esc cancels instead of waiting.
	holds bool
}

type jobs struct{ running []*job }

// start runs work in the background.
func (a *App) start(work func(context.Context) func()) *job {
	return a.startReporting(func(ctx context.Context, _ func(func())) func() { return work(ctx) })
}

// startReporting is start for work that has news on the way. Of reports that
// come between two frames, only the last is run.
func (a *App) startReporting(work func(ctx context.Context, report func(func())) func()) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, done: make(chan func(), 1)}
	a.jobs.running = append(a.jobs.running, j)
	a.config.Go(func() {
		j.done <- work(ctx, func(news func()) {
			j.news.Store(&news)
			a.config.Wake()
		})
		a.config.Wake()
	})
	return j
}

// finish takes in the results that are ready.
func (js *jobs) finish() {
	for i := 0; i < len(js.running); i++ {
		if news := js.running[i].news.Swap(nil); news != nil {
			(*news)()
			i = -1
			continue
		}
		select {
		case then := <-js.running[i].done:
			js.cancel(js.running[i])
			then()
			i = -1 // it may have started or cancelled others
		default:
		}
	}
}

func (js *jobs) active(j *job) bool { return slices.Contains(js.running, j) }

func (js *jobs) holding() bool {
	return slices.ContainsFunc(js.running, func(j *job) bool { return j.holds })
}

func (js *jobs) cancel(j *job) {
	if i := slices.Index(js.running, j); i >= 0 {
		j.cancel()
		js.running = slices.Delete(js.running, i, i+1)
	}
}

func (js *jobs) cancelHolding() {
	for _, j := range slices.Clone(js.running) {
		if j.holds {
			js.cancel(j)
		}
	}
}

func (js *jobs) cancelAll() {
	for len(js.running) > 0 {
		js.cancel(js.running[0])
	}
}
