package lesson

import (
	"slices"
	"strings"
	"testing"
)

func TestIDFor(t *testing.T) {
	for title, want := range map[string]string{
		"Conjugates, and six formulas": "conjugates-and-six-formulas",
		" God's number ":               "gods-number",
		"One turn is five 4-cycles":    "one-turn-is-five-4-cycles",
		"Ещё Раз!":                     "ещё-раз",
		"九个环：第1步":                      "九个环-第1步",
		"हिन्दी पाठ":                   "हिन्दी-पाठ",
		"Either / or":                  "either/or",
		"? !":                          "?-!",
		"":                             "",
	} {
		if got := IDFor(title); got != want || IDFor(got) != got {
			t.Errorf("%q gives %q, want %q", title, got, want)
		}
		if got := IDFor(title + "/" + title); got != want+"/"+want {
			t.Errorf("%q twice gives %q", title, got)
		}
	}
}

func TestEveryStepHasAnIDOfItsOwn(t *testing.T) {
	for source, want := range map[string][]string{
		"# My lesson\n## A step":                 {"my-lesson", "a-step"},
		"# T\nid: mine\n## A\nProse.\nid: first": {"mine", "first"},
		"# T\n## A\nID: is prose":                {"t", "a"},
		"# T\n## A\n## A\n## a!":                 {"t", "a", "a-2", "a-3"},
		"# T\n## A\n## A\n## A 2":                {"t", "a", "a-3", "a-2"},
		"# T\n## A\n## B\nid: a":                 {"t", "a-2", "a"},
		"# T\n##\n##":                            {"t", "", "-2"},
	} {
		l, err := Parse(source)
		if err != nil {
			t.Fatalf("%q: %v", source, err)
		}
		got := []string{l.ID}
		for _, step := range l.Steps {
			got = append(got, step.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func TestBuiltInLessonsStateTheirIDs(t *testing.T) {
	seen := map[string]bool{}
	for _, l := range Builtin() {
		if stated := strings.Count(l.Source, "\nid: "); stated != 1+len(l.Steps) || seen[l.ID] {
			t.Errorf("%s needs an id of its own, and one for each step", l.Title)
		}
		seen[l.ID] = true
	}
}

func TestProgressSavedByTitleStillFindsItsStep(t *testing.T) {
	steps := map[string]bool{}
	for _, l := range Builtin() {
		for _, step := range l.Steps {
			steps[l.ID+"/"+step.ID] = true
		}
	}
	for line := range strings.Lines(releasedTitles) {
		if id := IDFor(line); !steps[id] {
			t.Errorf("no step is %s", id)
		}
	}
}
