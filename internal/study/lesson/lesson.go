// Package lesson reads the lessons, and checks their challenges. The format is
// described in docs/lessons.md.
package lesson

import (
	"ringcube/cube"
)

// A Lesson is a few steps.
type Lesson struct {
	ID      string // stays the same when the title changes; see [IDFor]
	Title   string
	Steps   []Step
	Source  string // the text that it was parsed from
	Builtin bool   // it comes with the program, which has it in every language
}

// A Step is a short text beside something to look at or do.
type Step struct {
	ID    string // different for each step of a lesson
	Title string
	Text  Prose

	Show map[string]bool // the words of its show line
	From cube.State
	Row
	Rows    []Row // played side by side, in place of its own
	Factors []Factor
	Pad     cube.Moves // the turns on offer; nil for the six faces
	Band    cube.Move  // the layer threaded in the morph, or numbered as a clock
	Slider  float64    // the stage of the morph, from 0 to sliderEnd
	Only    string     // the pieces that matter
	Follow  string     // the name of a sticker

	// For other screens: two sequences or permutations, a group, and a subgroup of it.
	A, B, Generators, Subgroup string
	instrument                 Instrument

	Challenge *Challenge

	checks []check
	budget *budget // of its lesson, while that is being read
}

// A Row is some moves to watch.
type Row struct {
	Name  string
	Play  *cube.Reading
	Solve string // the name of a method, whose solution is played
}

// A Factor is a line of a product that is built step by step.
type Factor struct {
	Written, About, Total string
	all                   string // the factors so far, as they were typed
}
