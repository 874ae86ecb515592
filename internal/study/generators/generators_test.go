package generators

import (
	"errors"
	"strings"
	"testing"

	"ringcube/cube"
)

func TestACommaInBracketsBelongsToItsSequence(t *testing.T) {
	got, err := Parse(" ⟨[R, U],  D ⟩")
	if err != nil || len(got) != 2 || got[0].Name != "[R, U]" || got[1].Name != "D" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnErrorPointsIntoTheList(t *testing.T) {
	for source, offset := range map[string]int{
		"": 0, " ": 1, "<": 0, "<>": 1, "R,": 2, "R,,U": 2, "⟨R, Q⟩": 6, "<R, U": 0,
		strings.Repeat("R,", 99): 2 * Max,
	} {
		_, err := Parse(source)
		if fault, ok := errors.AsType[*cube.SyntaxError](err); !ok || fault.Offset != offset {
			t.Errorf("%q: got %v, want a fault at %d", source, err, offset)
		}
	}
}
