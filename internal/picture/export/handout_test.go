package export

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
)

func writtenAs(t *testing.T, j Job, format Format) string {
	var out strings.Builder
	if err := j.Write(t.Context(), &out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAtTheEndTheCyclesAreThoseOfAllTheMoves(t *testing.T) {
	from := algebra.Effect(algebra.MustParse("F D")...)
	line := player.OfMoves(from, algebra.MustParse("R U"))
	const whole = "4 cycles, of order 105"
	for at, want := range map[float64]string{-1: whole, 2: whole, 1.5: "U is five 4-cycles", 1: "R is five 4-cycles"} {
		if !strings.Contains(writtenAs(t, Job{Line: line, At: at, Wheels: true}, SVG), want) {
			t.Errorf("at %v it does not say %q", at, want)
		}
	}
}

func TestAHandoutHasACardForEachMoveAndOneForTheEnd(t *testing.T) {
	stages := algebra.AsTyped(cube.Stage{Name: "<b>out", Moves: algebra.MustParse("R U")},
		cube.Stage{Name: "back", Moves: algebra.MustParse("U' R'")})
	html := writtenAs(t, Job{Line: player.NewTimeline(player.Typed, cube.State{}, player.StandardColours, stages...)},
		HTML)
	if strings.Count(html, "<svg") != 5 || !strings.Contains(html, "<h2>&lt;b&gt;out</h2>") {
		t.Errorf("%.2000s", html)
	}
}
