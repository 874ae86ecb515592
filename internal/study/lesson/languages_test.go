package lesson

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringcube/internal/text"
)

func courseIn(l text.Language) []*Lesson {
	defer text.Use(text.Current())
	text.Use(l)
	return Builtin()
}

func everyEdition(t *testing.T) (all []*Lesson) {
	for _, l := range text.Languages() {
		if len(courseIn(l)) != len(courseIn(text.English)) {
			t.Fatalf("%s has %d lessons", l, len(courseIn(l)))
		}
		all = append(all, courseIn(l)...)
	}
	return all
}

// skeleton returns all of a step that is not words: its settings in order, and then its figures, lights and formulas.
func skeleton(step string) []string {
	var settings, marked []string
	for line := range strings.Lines(step) {
		key, value := splitSetting(strings.TrimSpace(line))
		switch _, _, hasWhy := cutOutsideBraces(value); key {
		case "task", "hint", "then", "versus":
			settings = append(settings, key)
		case "choice":
			settings = append(settings, map[bool]string{true: "wrong choice", false: "right choice"}[hasWhy])
		case "wrong", "factor", "play":
			kept, _, _ := cutOutsideBraces(strings.Replace(value, "//", "|", 1))
			settings = append(settings, key+": "+kept)
		default:
			if key != "" && key == strings.ToLower(key) {
				settings = append(settings, key+": "+value)
			}
		}
	}
	for _, match := range braces.FindAllStringSubmatch(step, -1) {
		what, _, _ := strings.Cut(match[2], "|")
		if match[1] == "term" {
			what = ""
		}
		marked = append(marked, match[1]+" "+what)
	}
	slices.Sort(marked)
	return append(settings, marked...)
}

// Since the checks are the same, those of the English lessons stand for all.
func TestATranslatedStepHasTheSameFigureChallengeAndClaims(t *testing.T) {
	numbers := regexp.MustCompile(`\d\d+`)
	for _, language := range text.Languages()[1:] {
		for i, english := range courseIn(text.English) {
			want := strings.Split(english.Source, "\n## ")
			got := strings.Split(courseIn(language)[i].Source, "\n## ")
			if len(got) != len(want) {
				t.Fatalf("%s in %s has %d steps", english.Title, language, len(got)-1)
			}
			for n := range want {
				if has := skeleton(got[n]); !slices.Equal(has, skeleton(want[n])) {
					t.Errorf("%s, step %d in %s:\n%q\n%q", english.Title, n, language, has, skeleton(want[n]))
				}
				for _, number := range numbers.FindAllString(want[n], -1) {
					if !strings.Contains(got[n], number) {
						t.Errorf("%s, step %d in %s does not say %s", english.Title, n, language, number)
					}
				}
			}
		}
	}
}

func TestALessonAsItIsTypedOnAChineseKeyboard(t *testing.T) {
	l, err := Parse("# 魔方\n## 轉動\n先转动\n{term 上层}，\n再转\nR。\nabc：不是设置\ntask：对吗？\nchoice：对\nchoice：不对｜再想想")
	if err != nil {
		t.Fatal(err)
	}
	step := l.Steps[0]
	if got := step.Text.String(); got != "先转动上层，再转 R。abc：不是设置" {
		t.Errorf("the text is %q", got)
	}
	if right, why := step.Challenge.Judge("1"); right || why.String() != "再想想" {
		t.Errorf("the wrong choice is %v, because %q", right, why)
	}
}
