package sequence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/text"
)

// ReadTarget reads a position to reach: as [cube.ReadOrdered] does, or by the name of one of the library's patterns.
func ReadTarget(source, order string) (cube.Reading, error) {
	patterns := algorithms.Patterns.Entries()
	var names []text.Message
	for _, e := range patterns {
		if letters(source) == letters(e.Name) || letters(source) == letters(e.Title()) {
			source = e.Notation
		}
		names = append(names, e.Heading())
	}
	r, err := cube.ReadOrdered(source, order)
	if err != nil && isWords(source) {
		return r, &cube.SyntaxError{Line: 1, Column: 1, Cause: text.Say(
			"this is neither a position nor one of the patterns: %v", text.Join("%v, %v", names...))}
	}
	return r, err
}

// letters lets a name be typed in any case, with hyphens or spaces.
func letters(name string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }),
		""))
}

// isWords reports whether a text is short, and more like a name than like moves with a slip.
func isWords(source string) bool {
	const longestName = 40
	small := 0
	for _, r := range source {
		if unicode.IsLetter(r) && !unicode.IsUpper(r) {
			small++
		}
	}
	return len(source) < longestName && 2*small > utf8.RuneCountInString(source)
}

// InColours returns where a reading ends, as a position of the cube whose faces have some colours. So a
// target that was typed with white on top is the same cube for one that was read with green on top.
func InColours(r cube.Reading, colours [6]cube.Face) cube.State {
	for _, grip := range algebra.Grips {
		matches := true
		for _, face := range algebra.Faces {
			matches = matches && r.Colours[grip.State.At(algebra.CentreOf(face)).Face()] == colours[face]
		}
		if matches {
			return grip.State.Inverse().Then(r.State())
		}
	}
	return r.State() // the schemes differ, so only the centres can match them up
}
