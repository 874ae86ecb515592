package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/sync/errgroup"

	"ringcube/cube"
	"ringcube/solver"
)

// linesAhead is how far, in lines a thread, the workers may run ahead of a slow position.
// The slowest take a hundred times the mean.
const linesAhead = 256

// A job is a line that is being solved.
type job struct {
	number int
	end    int64
	answer chan answer
}

// file solves each line of the named file, or of standard input for "-".
func (s solving) file(ctx context.Context, name string) error {
	if name == "-" {
		return s.stream(ctx, s.Stdin, -1)
	}
	f, err := os.Open(name)
	if err != nil {
		return unreadable{err}
	}
	defer func() { _ = f.Close() }() // it was only read
	size := int64(-1)
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	return s.stream(ctx, f, size)
}

// stream solves lines in parallel and prints the answers in order. The queue of
// jobs keeps the order, and its capacity bounds the memory.
func (s solving) stream(ctx context.Context, in io.Reader, size int64) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	jobs := make(chan job, s.threads*linesAhead)
	var readErr error
	// A read cannot be interrupted, so Ctrl-C does not wait for this goroutine.
	go func() {
		defer close(jobs)
		readErr = s.dispatch(ctx, in, jobs)
	}()

	bar := s.progress("solving", size)
	defer bar.clear()
	worst := statusDone
	for {
		var j job
		select {
		case <-ctx.Done():
		case j = <-jobs:
		}
		var a answer
		if j.answer != nil {
			a = <-j.answer
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case j.answer == nil && readErr != nil:
			return unreadable{readErr}
		case j.answer == nil:
			return reported(worst)
		}
		if a.err != nil || len(a.notes) > 0 {
			bar.clear()
			a.err = onLine(j.number, a.err)
			s.note(fmt.Sprint("line ", j.number), a.notes)
			s.report(a.err)
			worst = max(worst, exitStatus(a.err))
		}
		if err := s.print(a); err != nil {
			return err
		}
		bar.reach(j.end)
	}
}

// dispatch queues a job for each position, and starts it when a thread is free.
func (s solving) dispatch(ctx context.Context, in io.Reader, jobs chan<- job) error {
	var workers errgroup.Group
	if workers.SetLimit(s.threads); s.options.Method == solver.Optimal {
		workers.SetLimit(1) // each proof uses all the threads
	} else {
		s.options.Threads = 1
	}
	count := 0
	for l, err := range lines(in) {
		if err != nil {
			return err
		}
		if l.blank() {
			continue
		}
		if count++; count == largeBatch {
			if err := s.prepare(ctx); err != nil {
				return err
			}
		}
		j := job{l.number, l.end, make(chan answer, 1)}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case jobs <- j:
		}
		if l.tooLong {
			j.answer <- answer{err: unreadable{errors.New("the line is longer than the limit of 1 MB")}}
			continue
		}
		workers.Go(func() error {
			j.answer <- s.solve(ctx, l.text)
			return nil
		})
	}
	return workers.Wait()
}

// onLine gives an error, if there is one, its line number in the file.
func onLine(number int, err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		syntax.Line = number
	} else if err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return err
}
