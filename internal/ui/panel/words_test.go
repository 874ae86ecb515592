package panel

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/platform"
	"ringcube/internal/text"
)

func newKit() *Kit { return NewKit(&platform.Platform{}, nil, 0) }

func position(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func TestAMoveIsSaidByTheColourOfTheFaceToLookAt(t *testing.T) {
	scheme := newKit().Scheme
	for _, test := range []struct{ before, move, want string }{
		{"", "U", "turn the white face (top) clockwise"},
		{"", "R'", "turn the red face (right) anticlockwise"},
		{"", "B2", "turn the blue face (back) half way round"},
		{"", "M", "turn the slice behind the orange face (left) clockwise"},
		{"", "E'", "turn the slice behind the yellow face (bottom) anticlockwise"},
		{"", "f", "turn the two front layers clockwise, looking at the green face"},
		{"", "y2", "turn the whole cube half way round, looking at the white face"},
		{"x", "U", "turn the green face (top) clockwise"},
		{"M", "F'", "turn the white face (front) anticlockwise"},
	} {
		got := scheme.MoveWords(algebra.MustParse(test.move)[0], position(test.before), scheme.Home)
		if got != test.want {
			t.Errorf("%s after %q: %q, want %q", test.move, test.before, got, test.want)
		}
	}
}

func TestAStepNamesTheColoursOfItsPieceOrItsPair(t *testing.T) {
	scheme := newKit().Scheme
	edge := algebra.PieceOf(cube.U.Sticker(8))
	corner := algebra.PieceOf(cube.U.Sticker(9))
	for placing, want := range map[algebra.Set]string{
		edge:          "White-green. Place it.",
		corner:        "White-red-green. Place it.",
		edge | corner: "White-green. Place it.",
		0:             "Place it.",
	} {
		step := player.Step{Text: text.New("Place it."), Placing: placing}
		if got := scheme.StepWords(player.NewTimeline(player.Solution, cube.State{}, scheme.Home), &step); got != want {
			t.Errorf("%v: %q, want %q", placing.List(), got, want)
		}
	}
}

func TestRotationsCountOnlyWhenThereIsNothingElse(t *testing.T) {
	for moves, want := range map[string]int{"": 0, "R2 M u": 3, "x R y": 1, "x y": 2} {
		if got := Length(algebra.MustParse(moves)); got != want {
			t.Errorf("%q has the length %d, want %d", moves, got, want)
		}
	}
}
