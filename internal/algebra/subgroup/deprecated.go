package subgroup

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// MaxGenerators is the longest list that ParseGenerators reads.
const MaxGenerators = 64

// Metric is [algebra.Metric].
type Metric = algebra.Metric

// The metrics of package algebra.
const (
	HTM = algebra.HTM
	QTM = algebra.QTM
)

// ParseGenerators is replaced by generators.Parse.
//
// It reads sequences with commas between, and perhaps ⟨ ⟩ or < >
// round them all. A comma inside brackets belongs to its sequence, so
// "[R, U], D" is two. Any error is a *cube.SyntaxError that points into text.
func ParseGenerators(text string) ([]Generator, error) {
	from, to, err := unwrap(text)
	if err != nil {
		return nil, err
	}
	var gens []Generator
	start, depth := from, 0
	for i, r := range text[from:to] {
		switch {
		case strings.ContainsRune("([{（［｛【", r):
			depth++
		case strings.ContainsRune(")]}）］｝】", r):
			depth--
		case strings.ContainsRune(",，、", r) && depth <= 0:
			if gens, err = appendGenerator(gens, text, start, from+i); err != nil {
				return nil, err
			}
			start = from + i + utf8.RuneLen(r)
		}
	}
	return appendGenerator(gens, text, start, to)
}

// unwrap returns the part of text that lies inside any angle brackets.
func unwrap(text string) (from, to int, err error) {
	from = len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	to = from + len(strings.TrimSpace(text))
	first, size := utf8.DecodeRuneInString(text[from:to])
	if !strings.ContainsRune("⟨<〈＜", first) {
		return from, to, nil
	}
	last, lastSize := utf8.DecodeLastRuneInString(text[from+size : to])
	if !strings.ContainsRune("⟩>〉＞", last) {
		return 0, 0, faultAt(text, from, fmt.Sprintf("this %c is never closed", first))
	}
	return from + size, to - lastSize, nil
}

func appendGenerator(gens []Generator, text string, from, to int) ([]Generator, error) {
	if len(gens) == MaxGenerators {
		return nil, faultAt(text, from, fmt.Sprintf("there are more than %d generators", MaxGenerators))
	}
	moves, err := cube.ParseMoves(text[from:to])
	if fault, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return nil, faultAt(text, from+fault.Offset, fault.Cause)
	}
	if len(moves) == 0 {
		return nil, faultAt(text, from, "a generator is missing: give sequences with commas between, such as R, U")
	}
	return append(gens, Generator{strings.Join(strings.Fields(text[from:to]), " "), moves}), nil
}

func faultAt(source string, offset int, cause string) error {
	line, column := text.Position(source, offset)
	return &cube.SyntaxError{Offset: offset, Line: line, Column: column, Cause: cause}
}
