// Package script is moves as a text that is being edited: how much of it can be read so far, which
// move lies at a caret, and where to write a change so that the user's brackets and comments stay.
//
// The reader says where each move is written, and each change is checked by reading the result.
package script

import (
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// A script is read afresh at every key, so it has limits of its own, far below the reader's.
const (
	MostBytes = 6_000
	MostMoves = 3_000
)

// Read returns what a text says. If it has a fault, it returns what comes before that too.
func Read(source string) (cube.Reading, error) {
	r, err := cube.Read(source[:min(len(source), MostBytes)])
	if len(source) > MostBytes {
		err = faultAt(source, MostBytes, text.Say("the editor takes at most %d bytes of text", MostBytes))
	}
	if err != nil {
		r = beginning(source[:min(len(source), MostBytes)])
	}
	if len(r.Moves) > MostMoves {
		from, _ := Span(source, MostMoves)
		return beginning(source[:from]), faultAt(source, from, text.Say("the editor takes at most %d moves", MostMoves))
	}
	return r, err
}

// ReadMoves is Read for a text that must not be a position.
func ReadMoves(source string) (cube.Reading, error) {
	r, err := Read(source)
	if _, impossible := errors.AsType[*cube.ImpossibleError](err); r.HasStart || impossible {
		return cube.Reading{}, faultAt(source, 0, text.Say("this is a position, which belongs in the set-up"))
	}
	return r, err
}

func faultAt(source string, offset int, cause string) error {
	line, column := text.Position(source, offset)
	return &cube.SyntaxError{Offset: offset, Line: line, Column: column, Cause: cause}
}

const openers = "([（［【"

// beginning reads as much of a text as it can. A bracket that is still open is passed over.
func beginning(source string) cube.Reading {
	r, _ := cube.Read(notation.Readable(source)) // it may be an impossible cube, which has no moves
	return r
}

// layout returns where the moves are written, as far as the text can be read.
func layout(source string) []notation.Written {
	return notation.Layout(notation.Readable(source[:min(len(source), MostBytes)]))
}

// MovesBefore returns how many moves have been made by the time the text reaches a caret.
func MovesBefore(source string, caret int) (made int) {
	for _, written := range layout(source) {
		if written.From < caret {
			made = written.Made
		}
	}
	return made
}

// Span returns where a move, counted from 0, is written. For one that a bracket repeats or undoes, it is that bracket.
func Span(source string, move int) (from, to int) {
	for _, written := range layout(source) {
		if written.Made > move {
			return written.From, written.To
		}
	}
	return len(source), len(source)
}

// CaretAfter returns the first caret at which a number of moves have been made.
func CaretAfter(source string, moves int) int {
	if moves == 0 {
		return 0
	}
	_, to := Span(source, moves-1)
	return to
}

// Replace writes some moves in place of a stretch of text, with spaces round them as need be.
// It returns the caret after them.
func Replace(source string, from, to int, moves ...cube.Move) (changed string, caret int) {
	before, after := source[:from], source[to:]
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	gapBefore := before == "" || unicode.IsSpace(last) || strings.ContainsRune(openers, last)
	if len(moves) == 0 {
		if gapBefore {
			after = strings.TrimPrefix(after, " ")
		}
		return before + after, from
	}
	if !gapBefore {
		before += " "
	}
	if unicode.IsLetter(next) || strings.ContainsRune(openers+"/#", next) {
		after = " " + after
	}
	before += algebra.Notation(moves)
	return before + after, len(before)
}

// lineBreaks would end a comment, and let the rest of a name be read as moves.
var lineBreaks = strings.NewReplacer(
	"\r\n", " ", "\r", " ", "\n", " ", "\v", " ", "\f", " ", "\u0085", " ", "\u2028", " ", "\u2029", " ",
)

// Write returns a line for each stage, with its name as a comment.
func Write(stages []algebra.Stage) string {
	lines := make([]string, len(stages))
	for i, stage := range stages {
		lines[i] = algebra.Notation(stage.Moves)
		name := lineBreaks.Replace(stage.Name.String())
		if strings.HasSuffix(name, "#") || strings.HasSuffix(name, "/") {
			name += " " // or the reader would trim it
		}
		if name != "" || i+1 < len(stages) { // even an empty comment ends a stage
			lines[i] = strings.TrimPrefix(lines[i]+" // "+name, " ")
		}
	}
	return strings.Join(lines, "\n")
}

var lineComment = regexp.MustCompile(`//|#|\n|$`)

// CommentAt returns where a comment begins on the line that holds an offset, or else where the line ends.
func CommentAt(source string, offset int) int {
	start := strings.LastIndexByte(source[:offset], '\n') + 1
	return start + lineComment.FindStringIndex(source[start:])[0]
}
