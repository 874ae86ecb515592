package script

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

func TestTheMovesBeforeACaret(t *testing.T) {
	for marked, want := range map[string]int{
		"|R U": 0, "R| U": 1, "R |U": 1, "R U|' F": 2, "RU|R'": 2, "R // U| F\nD": 1, "R /* U| */ D": 1,
		"(R U| F)3": 2, "(R U F)|3": 9, "[R, U|]": 2, "[R, U]|": 4, "((R| U)2 F)2": 1,
		"1. R U\n2|. F": 2, "R Q U|": 1, "R’| U": 1,
	} {
		if got := MovesBefore(strings.Replace(marked, "|", "", 1), strings.Index(marked, "|")); got != want {
			t.Errorf("%q: %d, want %d", marked, got, want)
		}
	}
}

func TestWhereEachMoveIsWritten(t *testing.T) {
	const source = "Rw2' (U F’)2 // L\n  x"
	var spans []string
	for move := range 6 {
		from, to := Span(source, move)
		spans = append(spans, source[from:to])
	}
	if want := []string{"Rw2'", "U", "F’", ")2", ")2", "x"}; !slices.Equal(spans, want) {
		t.Errorf("got %q", spans)
	}
}

func TestAFaultKeepsWhatComesBeforeIt(t *testing.T) {
	for source, want := range map[string]struct{ moves, offset int }{
		"R U Q F": {2, 4}, "R (U F": {3, 2}, "R (U F)6000": {3, 6}, "R (U F)6000 (": {3, 6},
		strings.Repeat("R     ", MostBytes): {MostBytes / 6, MostBytes},
		cube.State{}.String():               {0, 0},
	} {
		r, err := ReadMoves(source)
		fault, ok := errors.AsType[*cube.SyntaxError](err)
		if !ok || fault.Offset != want.offset || len(r.Moves) != want.moves {
			t.Errorf("%.20q: %d moves, and %v", source, len(r.Moves), err)
		}
	}
}

func TestWrittenStagesReadBack(t *testing.T) {
	var stages []algebra.Stage
	for _, name := range []string{"cross", "", "F#", "two\nR lines"} {
		stages = append(stages, algebra.Stage{Name: text.Verbatim(name), Moves: algebra.MustParse("R U2'")})
	}
	r, err := ReadMoves(Write(stages))
	if err != nil || len(r.Stages) != len(stages) || r.Stages[2].Name != "F#" || len(r.Moves) != 8 {
		t.Errorf("%v, %v", r.Stages, err)
	}
}

func FuzzScript(f *testing.F) {
	f.Add("R (U F’)2 // one\n[R: U", 5)
	f.Add("（[,:\xff/*", 3)
	f.Fuzz(func(t *testing.T, source string, caret int) {
		r, _ := ReadMoves(source)
		if caret < 0 || caret > len(source) || len(r.Moves) > MostMoves {
			return
		}
		made := MovesBefore(source, caret)
		from, to := Span(source, made)
		if from < 0 || from > to || to > len(source) || utf8.ValidString(source) && !utf8.ValidString(source[from:to]) {
			t.Errorf("move %d is from %d to %d", made, from, to)
		}
	})
}
