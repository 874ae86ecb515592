package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"ringcube/cube"
)

const (
	statusDone        = 0
	statusFailed      = 1
	statusUnreadable  = 2
	statusInterrupted = 130 // as shells report Ctrl-C
)

// unreadable marks an error as the fault of the flags or the input.
type unreadable struct{ error }

func misuse(cmd *cobra.Command, format string, args ...any) error {
	return unreadable{fmt.Errorf("%s\nRun '%s --help' for examples", fmt.Sprintf(format, args...), cmd.CommandPath())}
}

// reported is the status of failures that have been printed already.
type reported int

func (r reported) Error() string { return fmt.Sprintf("exit status %d", int(r)) }

// An inputError is a refusal of some text, kept with the text so as to show the spot.
type inputError struct {
	source string // a flag, a line of a file, or nothing
	text   string
	err    error
}

func (e *inputError) Error() string { return prefix(e.source) + e.err.Error() }
func (e *inputError) Unwrap() error { return e.err }

func prefix(source string) string {
	if source == "" {
		return ""
	}
	return source + ": "
}

func exitStatus(err error) int {
	var status reported
	switch {
	case err == nil:
		return statusDone
	case errors.As(err, &status):
		return int(status)
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case errors.As(err, new(unreadable)), errors.As(err, new(*cube.SyntaxError)):
		return statusUnreadable
	}
	return statusFailed
}

// report prints an error, if there is one that the user has yet to hear of.
func (env Env) report(err error) {
	if err == nil || errors.As(err, new(reported)) || errors.Is(err, context.Canceled) {
		return
	}
	env.tell("error: " + err.Error())
	if input, ok := errors.AsType[*inputError](err); ok {
		if syntax, ok := errors.AsType[*cube.SyntaxError](input); ok {
			env.tell(caret(input.text, syntax.Offset))
		}
	}
}

// tell prints to standard error, whose own failure has nowhere to be told.
func (env Env) tell(message string) { _, _ = fmt.Fprintln(env.Stderr, message) }

// caret returns the line of text round an offset, with a caret under the spot.
func caret(text string, offset int) string {
	const left, right = 56, 16 // characters kept: a whole sticker string, within 80 columns
	before := []rune(text[strings.LastIndexAny(text[:offset], "\r\n")+1 : offset])
	after := []rune(text[offset : offset+strings.IndexAny(text[offset:]+"\n", "\r\n")])
	if len(before) > left {
		before = append([]rune("…"), before[len(before)-left:]...)
	}
	if len(after) > right {
		after = append(after[:right], '…')
	}
	lead := printable(before)
	return "  " + lead + printable(after) + "\n  " + strings.Repeat(" ", uniseg.StringWidth(lead)) + "^"
}

// printable replaces tabs, which would move the caret, and control codes, which
// would command the terminal.
func printable(text []rune) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		}
		return r
	}, string(text))
}
