package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/study/list"
	"ringcube/internal/text"
)

const (
	statusDone        = 0
	statusFailed      = 1
	statusUnreadable  = 2
	statusInterrupted = 130 // as shells report Ctrl-C
)

// unreadable marks an error as the fault of the flags or the input.
type unreadable struct{ error }

func (u unreadable) Error() string { return text.Say("%v", u.error) }

func misuse(cmd *cobra.Command, cause text.Phrase, args ...any) error {
	return unreadable{text.Errorf("%v\nRun '%s --help' for examples", text.New(cause, args...), cmd.CommandPath())}
}

// reported is the status of failures that have been printed already.
type reported int

// not prose: report never prints it
func (r reported) Error() string { return fmt.Sprintf("exit status %d", int(r)) }

// An inputError is a refusal of some text, kept with the text so as to show the spot.
type inputError struct {
	flag  string // that it came with, if any
	input string
	err   error
}

func (e *inputError) Error() string { return withSource(e.flag, e.err.Error()) }
func (e *inputError) Unwrap() error { return e.err }

func exitStatus(err error) int {
	var status reported
	switch {
	case err == nil:
		return statusDone
	case errors.As(err, &status):
		return int(status)
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case errors.As(err, new(unreadable)), errors.As(err, new(*cube.SyntaxError)), errors.As(err, new(*list.Fault)):
		return statusUnreadable
	}
	return statusFailed
}

// report prints an error, if there is one that the user has yet to hear of.
func (env Env) report(err error) {
	if err == nil || errors.As(err, new(reported)) || errors.Is(err, context.Canceled) {
		return
	}
	env.tell(text.Say("error: %v", err))
	if refusal, ok := errors.AsType[*inputError](err); ok {
		if syntax, ok := errors.AsType[*cube.SyntaxError](refusal); ok {
			env.tell(caret(refusal.input, syntax.Offset))
		}
	}
}
