package job

import "context"

// Latest keeps an answer up to date with its input. It computes again when the
// input changes, and drops the answer to any input that is no longer the latest.
type Latest[In comparable, Out any] struct {
	Job
	runner  *Runner
	compute func(context.Context, In) Out
	take    func(Out)
	input   In
}

// NewLatest returns a Latest that runs compute in the background, and then take on
// the program's thread. The zero input counts as answered already.
func NewLatest[In comparable, Out any](
	r *Runner, compute func(context.Context, In) Out, take func(Out),
) *Latest[In, Out] {
	return &Latest[In, Out]{runner: r, compute: compute, take: take}
}

// Ask gives the input as it is now, and reports whether it has changed. It is cheap to call on every frame.
func (l *Latest[In, Out]) Ask(input In) bool {
	if input == l.input {
		return false
	}
	l.AskAgain(input)
	return true
}

// AskAgain computes an answer whether or not the input has changed.
func (l *Latest[In, Out]) AskAgain(input In) {
	l.input = input
	l.runner.Start(&l.Job, func(ctx context.Context, _ func(func())) func() {
		answer := l.compute(ctx, input)
		return func() { l.take(answer) }
	})
}

// Answered says that the answer to an input has been had by other means.
func (l *Latest[In, Out]) Answered(input In) {
	l.Cancel()
	l.input = input
}
