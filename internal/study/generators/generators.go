// Package generators reads the list of sequences that generates a subgroup.
package generators

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

// Max is the length of the longest list that Parse reads.
const Max = 64

// The punctuation of a list, with its full-width forms.
const (
	openingAngles   = "⟨<〈＜"
	closingAngles   = "⟩>〉＞"
	openingBrackets = "([{（［｛【"
	closingBrackets = ")]}）］｝】"
	commas          = ",，、"
)

// A span is a part of the source, in bytes.
type span struct{ from, to int }

// Parse reads sequences with commas between, and perhaps ⟨ ⟩ or < > round them
// all. A comma inside brackets belongs to its sequence, so "[R, U], D" is two.
// Any error is a *cube.SyntaxError that points into source.
func Parse(source string) ([]subgroup.Generator, error) {
	list, err := insideAngles(source)
	if err != nil {
		return nil, err
	}
	var generators []subgroup.Generator
	for _, item := range splitAtCommas(source, list) {
		if len(generators) == Max {
			return nil, errorAt(source, item.from, text.Say("there are more than %d generators", Max))
		}
		generator, err := parseGenerator(source, item)
		if err != nil {
			return nil, err
		}
		generators = append(generators, generator)
	}
	return generators, nil
}

// insideAngles returns the part of source that lies inside any angle brackets.
func insideAngles(source string) (span, error) {
	from := len(source) - len(strings.TrimLeftFunc(source, unicode.IsSpace))
	to := from + len(strings.TrimSpace(source))
	first, firstSize := utf8.DecodeRuneInString(source[from:to])
	if !strings.ContainsRune(openingAngles, first) {
		return span{from, to}, nil
	}
	last, lastSize := utf8.DecodeLastRuneInString(source[from+firstSize : to])
	if !strings.ContainsRune(closingAngles, last) {
		return span{}, errorAt(source, from, text.Say("this %c is never closed", first))
	}
	return span{from + firstSize, to - lastSize}, nil
}

// splitAtCommas cuts a list at the commas outside brackets. It stops once there are too many items.
func splitAtCommas(source string, list span) (items []span) {
	start := list.from
	depth := 0
	for i, r := range source[list.from:list.to] {
		switch {
		case len(items) > Max:
			return items
		case strings.ContainsRune(openingBrackets, r):
			depth++
		case strings.ContainsRune(closingBrackets, r):
			depth--
		case strings.ContainsRune(commas, r) && depth <= 0:
			comma := list.from + i
			items = append(items, span{start, comma})
			start = comma + utf8.RuneLen(r)
		}
	}
	return append(items, span{start, list.to})
}

func parseGenerator(source string, item span) (subgroup.Generator, error) {
	typed := source[item.from:item.to]
	if sequence.IsCycles(typed) {
		cause := text.Say("this could be cycles or moves, and a generator must be moves; " +
			"put spaces between the turns, or use Find for moves that make the cycles")
		return subgroup.Generator{}, errorAt(source, item.from, cause)
	}
	moves, err := cube.ParseMoves(typed)
	if fault, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return subgroup.Generator{}, errorAt(source, item.from+fault.Offset, fault.Cause)
	}
	if len(moves) == 0 {
		cause := text.Say("a generator is missing: give sequences with commas between, such as R, U")
		return subgroup.Generator{}, errorAt(source, item.from, cause)
	}
	name := strings.Join(strings.Fields(typed), " ")
	return subgroup.Generator{Name: name, Moves: moves}, nil
}

func errorAt(source string, offset int, cause string) error {
	line, column := text.Position(source, offset)
	return &cube.SyntaxError{Offset: offset, Line: line, Column: column, Cause: cause}
}

// MetricName names a way to count the steps of some generators.
func MetricName(gens []subgroup.Generator, metric algebra.Metric) string {
	switch {
	case subgroup.IsUsual(gens, metric):
		return metric.String()
	case metric == algebra.QTM:
		return text.Say("single steps")
	}
	return text.Say("any power")
}

// PartOf returns the positions that a goal tells apart.
func PartOf(goal pattern.Goal) subgroup.Part {
	if goal.Pattern == (pattern.Pattern{}) && goal.UpTo == nil {
		return subgroup.Part{}
	}
	part := subgroup.Part{UpTo: goal.UpTo}
	for _, class := range goal.Widened().Classes() {
		part.Classes = append(part.Classes, class.Pieces)
	}
	return part
}

// ParseOnly is [pattern.ParseOnly], but with no names every piece matters.
func ParseOnly(what string) (pattern.Goal, error) {
	if strings.TrimSpace(what) == "" {
		return pattern.Goal{}, nil
	}
	return pattern.ParseOnly(what)
}
