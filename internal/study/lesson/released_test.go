package lesson

import (
	_ "embed"
	"fmt"
	"testing"

	"ringcube/cube"
)

//go:embed testdata/released.txt
var released string

func TestTheReleasedFormatStillReads(t *testing.T) {
	l, err := Parse(released)
	if err != nil {
		t.Fatal(err)
	}
	if len(l.Steps) != 10 {
		t.Fatalf("%d steps", len(l.Steps))
	}
	steps := map[string]Step{}
	for _, step := range l.Steps {
		steps[step.ID] = step
	}
	const prose = "ID: a line that begins with a capital is prose. " +
		"R U has order 105 and cycles 15, 7, 7, 3, and moves 32 stickers.\n" +
		"73,483,200; 1,082,565; 220,449,600."
	for _, c := range []struct {
		got  any
		want string
	}{
		{l.ID, "the-released-format"},
		{steps["figures"].Text, prose},
		{len(steps["figures"].Show), "7"},
		{steps["play"].Play.Stages, "[{first U'} { R'}]"},
		{steps["play"].From.Apply(steps["play"].Play.Moves...).Solved(), "true"},
		{steps["solve"].From.Apply(cube.R.Turn(-1)).Solved(), "true"},
		{steps["solve"].Solve, "beginner"},
		{steps["another-screen"].A, "R U"},
		{steps["another-screen"].B, "U R"},
		{steps["another-screen-2"].Generators, "⟨R2, U2⟩"},
		{steps["another-screen-3"].Show, "map[my-cube:true]"},
		{steps["moves"].Pad, "U D"},
		{steps["moves"].Challenge.Task, "Make a turn of order 4."},
		{steps["moves"].Challenge.Hint, "It moves 20 stickers."},
		{steps["moves"].Challenge.Answer, "U"},
		{steps["tools"].Challenge.Tools, fmt.Sprint([]Tool{Twist, Flip, Swap})},
		{steps["morph"].Band, "M"},
		{steps["morph"].Slider, "0.5"},
		{steps["morph"].Challenge.Slides(), "true"},
	} {
		if got := fmt.Sprint(c.got); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
