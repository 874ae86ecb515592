package lesson

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const sample = `# Mine

## First
show: net
R U has order {order R U},
and so on.

Note: 8! is {product 8!}.
task: Turn.
goal: like R; at-most 1
hint: R
answer: R
`

func TestALessonReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{
		sample,
		strings.ReplaceAll(sample, "\n", " \r\n"),
		strings.ReplaceAll(sample, "\n", "\r"),
		strings.Replace(sample, "show:", "  Show :", 1),
	} {
		l, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		const prose = "R U has order 105, and so on.\nNote: 8! is 40,320."
		s := l.Steps[0]
		if s.Text.String() != prose || l.Source != text || !reflect.DeepEqual(s.Show, map[string]bool{"net": true}) {
			t.Errorf("%q gives %+v", text, s)
		}
	}
}

func TestMistakesAreReportedWithTheirLine(t *testing.T) {
	for _, test := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{"# Mine", "Mine", 1, "# Title"},
		{"show: net", "shwo: net", 4, "unknown setting"},
		{"show: net", "show: nett", 4, "commutator, conjugate"},
		{"{order R U}", "{order R Q}", 5, "not a move"},
		{"{order R U}", "{order R U", 5, "never closed"},
		{"{product 8!}", "{product 3 /0}", 8, "does not divide"},
		{"like R;", "resembles R;", 10, "unknown goal"},
		{"at-most 1", "at-most one", 10, "whole number"},
		{"like R;", "sends F2;", 10, "sends F2 to B2"},
		{"answer: R", "answer: U", 3, "does not meet"},
		{"hint: R\n", "", 3, "needs a task"},
		{"like R;", "solved;", 3, "before anything"},
		{"show: net", "solve: fast", 4, "unknown method"},
		{"show: net", "play: R", 3, "cannot also play"},
		{"# Mine", "id: a\n# Mine", 1, "# Title"},
		{"# Mine", "# Mine\nid: a\nid: b", 3, "already an id"},
		{"show: net", "id: Two Words", 4, "lower case"},
		{"show: net", "id:", 4, "lower case"},
		{"## First", "## Before\nid: a\n## First\nid: a", 6, "two steps have the id"},
	} {
		_, err := Parse(strings.Replace(sample, test.old, test.new, 1))
		if e, ok := errors.AsType[*Error](err); !ok || e.Line != test.line || !strings.Contains(e.Cause, test.cause) {
			t.Errorf("%q: %v; want line %d: …%s…", test.new, err, test.line, test.cause)
		}
	}
}

func TestEveryLessonHasAChallenge(t *testing.T) {
	if len(Builtin()) == 0 {
		t.Fatal("there are no lessons")
	}
	for _, l := range Builtin() {
		if !slices.ContainsFunc(l.Steps, func(s Step) bool { return s.Challenge != nil }) {
			t.Errorf("%s has no challenge", l.Title)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(released)
	for _, l := range Builtin() {
		f.Add(l.Source)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Parse(text)
		if _, located := errors.AsType[*Error](err); located == (l != nil) {
			t.Errorf("%v with the error %v", l, err)
		}
	})
}
