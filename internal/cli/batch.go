package cli

import (
	"context"
	"io"
	"os"

	"golang.org/x/sync/errgroup"

	"ringcube/internal/study/list"
	"ringcube/internal/text"
)

// linesAhead is how far, in lines a thread, the workers may run ahead of a slow position.
// The slowest take a hundred times the mean.
const linesAhead = 256

// A pendingLine is a line that is being solved.
type pendingLine struct {
	entry  list.Entry
	answer chan answer
}

// solveFile solves each line of the named file, or of standard input for "-".
func (c *solveCommand) solveFile(ctx context.Context, name string) error {
	if name == stdinName {
		return c.solveLines(ctx, c.Stdin, unknownTotal)
	}
	f, err := os.Open(name)
	if err != nil {
		return unreadable{err}
	}
	defer func() { _ = f.Close() }() // it was only read
	size := int64(unknownTotal)
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	return c.solveLines(ctx, f, size)
}

// solveLines solves lines in parallel and prints the answers in order. The queue
// keeps the order, and its capacity bounds the memory.
func (c *solveCommand) solveLines(ctx context.Context, in io.Reader, size int64) error {
	c.inBatch = true
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	queue := make(chan pendingLine, c.options.Threads*linesAhead)
	var readErr error
	// A read cannot be interrupted, so Ctrl-C does not wait for this goroutine.
	go func() {
		defer close(queue)
		readErr = c.dispatch(ctx, in, queue)
	}()

	bar := c.newResultsBar(text.Say("solving"), size)
	defer bar.clear()
	worst := statusDone
	for {
		pending, a, more := awaitAnswer(ctx, queue)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case !more && readErr != nil:
			return unreadable{readErr}
		case !more:
			return reported(worst)
		}
		if a.err != nil || len(a.notes) > 0 {
			bar.clear()
			if a.err != nil {
				pending.entry.Err = a.err
				a.err = &inputError{"", pending.entry.Text, pending.entry.Fault()}
			}
			c.note(pending.entry.Place(), a.notes...)
			c.report(a.err)
			worst = max(worst, exitStatus(a.err))
		}
		if err := c.print(a); err != nil {
			return err
		}
		bar.reach(pending.entry.End)
	}
}

// awaitAnswer returns the next line of the queue with its answer, unless the queue or ctx ends.
func awaitAnswer(ctx context.Context, queue <-chan pendingLine) (pending pendingLine, a answer, ok bool) {
	select {
	case <-ctx.Done():
	case pending, ok = <-queue:
	}
	if ok {
		a = <-pending.answer
	}
	return pending, a, ok
}

// dispatch queues each position, and starts to solve it when a thread is free.
func (c *solveCommand) dispatch(ctx context.Context, in io.Reader, queue chan<- pendingLine) error {
	var workers errgroup.Group
	options := c.options
	if options.Method.Proves {
		workers.SetLimit(1) // each proof uses all the threads
	} else {
		workers.SetLimit(options.Threads)
		options.Threads = 1
	}
	for entry, err := range list.Read(in, string(c.order)) {
		if err != nil {
			return err
		}
		if entry.Number > 1 && options.Count > 1 {
			return text.Errorf("--count is for one position, and %s has another", entry.Place())
		}
		if entry.Number == largeBatch && options.Only == "" && options.Moves == "" {
			if err := c.prepareTables(ctx, options); err != nil {
				return err
			}
		}
		pending := pendingLine{entry, make(chan answer, 1)}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case queue <- pending:
		}
		workers.Go(func() error {
			pending.answer <- c.solvePosition(ctx, entry.Reading, entry.Err, options)
			return nil
		})
	}
	return workers.Wait()
}
