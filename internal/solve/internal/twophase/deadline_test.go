package twophase

import (
	"testing"
	"time"

	"ringcube/internal/algebra"
)

// Time may run out at any point of a proof, so this tries many. However slow the machine, each has an answer.
func TestAnAnswerSurvivesTheDeadlineWhereverThatFalls(t *testing.T) {
	position := algebra.Effect(algebra.MustParse("R U2 F' L D B2 R' F U' L")...)
	for limit := 10 * time.Microsecond; limit < 30*time.Millisecond; limit += limit / 25 {
		for _, settle := range []bool{true, false} {
			goal := Goal{Longest: Longest, Enough: -1, Provable: Provable, Settle: settle, Time: limit, Textbook: true}
			result, err := Solve(t.Context(), position, goal)
			if err != nil || result.Found != (len(result.All) > 0) || settle && !result.Found {
				t.Fatalf("in %v: %+v, %v", limit, result, err)
			}
		}
	}
}
