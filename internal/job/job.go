// Package job runs work in the background for a program that has one thread of its own.
//
// Work never touches the program's state. It returns a function that does, and
// the program runs that when it calls [Runner.Collect]. So nothing needs a lock.
package job

import (
	"context"
	"slices"
	"sync/atomic"
)

// Work is done in the background, and returns what to do with its result. It may
// report news on the way; of the reports between two calls of Collect, only the last is run.
// Once it is cancelled, nothing that it returns or reports is run.
type Work func(ctx context.Context, report func(news func())) (finish func())

// A Runner has all the work that is under way. Its methods are for the program's own thread.
type Runner struct {
	Go   func(func()) // starts a thread
	Wake func()       // asks, from any thread, for a call of Collect
	// Adapt, unless nil, wraps the context that each piece of work is given.
	Adapt func(context.Context) context.Context

	running []*Job
}

// A Job is a place for one piece of work at a time. The zero Job is idle. It must not be copied while active.
type Job struct {
	runner *Runner // nil when idle
	cancel context.CancelFunc
	done   chan func()
	news   *atomic.Pointer[func()]
	holds  bool
}

// Start cancels what the job was doing, and gives it new work.
func (r *Runner) Start(j *Job, work Work) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	if r.Adapt != nil {
		ctx = r.Adapt(ctx)
	}
	done := make(chan func(), 1)
	news := new(atomic.Pointer[func()])
	*j = Job{runner: r, cancel: cancel, done: done, news: news}
	r.running = append(r.running, j)
	r.Go(func() {
		done <- work(ctx, func(latest func()) {
			news.Store(&latest)
			r.Wake()
		})
		r.Wake()
	})
}

// Hold starts work that later input depends on, as a turn after Scramble does.
// The program keeps that input waiting while [Runner.Holding].
func (r *Runner) Hold(work func(context.Context) (finish func())) {
	j := new(Job)
	r.Start(j, func(ctx context.Context, _ func(func())) func() { return work(ctx) })
	j.holds = true
}

// Active reports whether the job has work whose result has yet to be collected.
func (j *Job) Active() bool { return j.runner != nil }

// Cancel stops the job's work, if it has any, and drops the result.
func (j *Job) Cancel() {
	if r := j.runner; r != nil {
		j.cancel()
		r.running = slices.DeleteFunc(r.running, func(other *Job) bool { return other == j })
		*j = Job{}
	}
}

// Wait blocks until the job's work has ended, and takes in its result.
func (j *Job) Wait() {
	if j.Active() {
		j.finish(<-j.done)
	}
}

func (j *Job) finish(result func()) {
	j.Cancel()
	result()
}

// Collect takes in the news and the results that are ready.
func (r *Runner) Collect() {
	// Each may start or cancel other jobs, so the search begins afresh after it.
	for r.collectOne() {
	}
}

func (r *Runner) collectOne() bool {
	for _, j := range r.running {
		if news := j.news.Swap(nil); news != nil {
			(*news)()
			return true
		}
		select {
		case result := <-j.done:
			j.finish(result)
			return true
		default:
		}
	}
	return false
}

// Busy reports whether any work is under way.
func (r *Runner) Busy() bool { return len(r.running) > 0 }

// Holding reports whether work started by Hold is under way.
func (r *Runner) Holding() bool {
	return slices.ContainsFunc(r.running, func(j *Job) bool { return j.holds })
}

// CancelHolding cancels the work started by Hold.
func (r *Runner) CancelHolding() {
	for _, j := range slices.Clone(r.running) {
		if j.holds {
			j.Cancel()
		}
	}
}

// CancelAll cancels everything.
func (r *Runner) CancelAll() {
	for r.Busy() {
		r.running[0].Cancel()
	}
}
