// Package subgroup studies the subgroup that some sequences generate: its order,
// what it holds, and its Cayley graph.
package subgroup

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
)

// MaxGenerators is the longest list that ParseGenerators reads.
const MaxGenerators = 64

// A Generator is a sequence that counts as one step.
type Generator struct {
	Name  string // as typed
	Moves cube.Moves
}

// State returns the generator's effect.
func (g Generator) State() cube.State { return cube.State{}.Apply(g.Moves...) }

// ParseGenerators reads sequences with commas between, and perhaps ⟨ ⟩ or < >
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

func faultAt(text string, offset int, cause string) error {
	before := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text[:offset])
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return &cube.SyntaxError{Offset: offset, Line: 1 + strings.Count(before, "\n"), Column: 1 + utf8.RuneCountInString(line), Cause: cause}
}
