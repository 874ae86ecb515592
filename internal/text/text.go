// Package text words everything that a user reads.
//
// A sentence is written whole, in English, where it is used:
//
//	text.Say("%d of %d cycles are home", home, all)
//
// The English is also the key under which the catalogue holds its plural forms
// and its translations. So a sentence is never put together from pieces, whose
// order or form might differ in another language. An argument is a number, a
// name or notation; and where there are a few cases, each has its own sentence.
package text

import (
	"errors"
	"strings"
)

// A Phrase is a message in English, with the verbs of package fmt for its
// arguments. It is always a constant, which is how the catalogue's test finds it.
//
// Where one English word has two senses, a tag tells them apart: "side::Back" reads "Back".
type Phrase string

// String returns a phrase that takes no arguments, in the user's language.
func (p Phrase) String() string { return Say(p) }

// english returns the phrase without its tag.
func (p Phrase) english() string {
	tag, words, tagged := strings.Cut(string(p), "::")
	if tagged && !strings.Contains(tag, " ") {
		return words
	}
	return string(p)
}

// Say returns a phrase in the user's language. Whole numbers are grouped, as in
// 1,260, unless they are [Digits].
func Say(p Phrase, args ...any) string { return Current().Say(p, args...) }

// Errorf is fmt.Errorf for a phrase. The error is worded when it is shown.
func Errorf(p Phrase, args ...any) error { return &phrasedError{New(p, args...)} }

type phrasedError struct{ message Message }

func (e *phrasedError) Error() string { return e.message.String() }

// Unwrap returns the arguments that are errors, if the phrase wraps any.
func (e *phrasedError) Unwrap() error {
	if !strings.Contains(string(e.message.phrase), "%w") {
		return nil
	}
	var causes []error
	for _, arg := range e.message.args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	if len(causes) == 1 {
		return causes[0]
	}
	return errors.Join(causes...)
}
