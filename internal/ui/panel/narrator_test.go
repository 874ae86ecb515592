package panel

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
)

// timeline has a section for each of the stages, after the moves that lead to its start.
func timeline(kind player.Kind, start string, stages ...string) *player.Timeline {
	var sections []algebra.Stage
	for _, moves := range stages {
		sections = append(sections, algebra.Stage{Moves: algebra.MustParse(moves)})
	}
	return player.NewTimeline(kind, position(start), player.StandardColours, sections...)
}

// One narrator is asked throughout, so words that it remembers too long would show.
func TestTheNarratorSaysWhereThingsStand(t *testing.T) {
	const lastMove = "Move 2 of 2:  turn the red face (right) anticlockwise"
	kit := newKit()
	solution := timeline(player.Solution, "R U", "U' R'")
	var narrator Narrator
	for _, test := range []struct {
		line   *player.Timeline
		cursor float64
		want   string
	}{
		{solution, 0, "2 moves. First, turn the white face (top) anticlockwise"},
		{solution, 1, "Move 1 of 2:  turn the white face (top) anticlockwise"},
		{solution, 1.5, lastMove},
		{solution, 2, "Solved in 2 moves"},
		{timeline(player.Typed, "R U", "U' R'"), 2, "Solved in 2 moves"},
		{timeline(player.ByHand, "R U", "U' R'"), 2, lastMove},
		{timeline(player.Typed, "", "R R'"), 2, lastMove},
		{timeline(player.Solution, "R", "x R'"), 2, "Solved in 1 move, not counting turns of the whole cube"},
		{timeline(player.Scramble, "", "R U"), 2, "Scrambled in 2 moves. Press Solve, or try it yourself"},
		{timeline(player.ByHand, ""), 0, ""},
	} {
		p := player.New(test.line)
		p.Seek(test.cursor)
		if got := narrator.Words(kit, p); got != test.want {
			t.Errorf("%v at %v: %q, want %q", test.line.Moves, test.cursor, got, test.want)
		}
	}
}

func TestTheNarratorFollowsAChangeOfColours(t *testing.T) {
	kit := newKit()
	p := player.New(timeline(player.Typed, "", "U"))
	var narrator Narrator
	before := narrator.Words(kit, p)
	kit.Prefs.Scheme = document.CustomScheme
	kit.Prefs.Custom[cube.U] = "#000000"
	kit.Recolour()
	if after := narrator.Words(kit, p); !strings.Contains(before, "white") || !strings.Contains(after, "black") {
		t.Errorf("it says %q, and then %q", before, after)
	}
}
