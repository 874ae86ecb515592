package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"ringcube/internal/text"
)

// println writes a result on one line, in one write, so that a pipe gets it at once.
func (env Env) println(values ...any) error {
	_, err := fmt.Fprintln(env.Stdout, values...)
	return err
}

// printJSON writes a value on one line.
func (env Env) printJSON(value any) error {
	encoder := json.NewEncoder(env.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A failureJSON is what --json prints in place of a result.
type failureJSON struct {
	Error string `json:"error"`
}

// fail returns a command's error, after printing it as the result too if that was to be JSON.
func (env Env) fail(err error, asJSON bool) error {
	if !asJSON {
		return err
	}
	return errors.Join(err, env.printJSON(failureJSON{err.Error()}))
}

// tell prints to standard error, whose own failure has nowhere to be told.
func (env Env) tell(message string) { _, _ = fmt.Fprintln(env.Stderr, message) }

// note tells remarks about a source: a flag, a line of a file, or nothing.
func (env Env) note(source string, notes ...string) {
	for _, note := range notes {
		env.tell(text.Say("note: %s", withSource(source, note)))
	}
}

func withSource(source, message string) string {
	if source == "" {
		return message
	}
	return text.Say("%s: %s", source, message)
}
