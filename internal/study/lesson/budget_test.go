package lesson

import (
	"errors"
	"strings"
	"testing"
)

func TestSetsAndAddressesAreProse(t *testing.T) {
	const prose = "Swap {1, 2, 3} or {a, b}, as {U, R} do, or {}."
	l, err := Parse("# T\n## S\n" + prose + "\nhttps://example.org/a\ntask: See {1, 2}.\ngoal: odd\nhint: h\nanswer: R")
	if err != nil || l.Steps[0].Text.String() != prose+" https://example.org/a" {
		t.Fatalf("%+v, %v", l, err)
	}
	if _, err := Parse("# T\n## S\n{ordr R U}"); err == nil {
		t.Error("a misspelt figure passes for prose")
	}
}

func TestALessonThatAsksTooMuchIsRefusedWhereItDoes(t *testing.T) {
	const long = "(R U)300000"
	for _, line := range []string{
		"play: " + long, "from: " + long, "{order " + long + "}", "goal: like " + long, "answer: " + long,
		"graph: " + long, "compare: R with " + long, "{product " + strings.Repeat("999! ", 12) + "}",
		strings.Repeat("{size R} ", 101),
	} {
		_, err := Parse("# T\n## S\n" + strings.Repeat(line+"\n", 200))
		if e, ok := errors.AsType[*Error](err); !ok || e.Line != 4 || !strings.Contains(e.Cause, "1,000,000") {
			t.Errorf("%.30s: %v", line, err)
		}
	}
}
