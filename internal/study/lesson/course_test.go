package lesson

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// Each check is tried by itself, so that one run shows all that fail.
func TestEveryClaimOfTheCourseHolds(t *testing.T) {
	t.Setenv("RINGCUBE_CACHE", t.TempDir())
	for _, l := range Builtin() {
		for _, step := range l.Steps {
			for _, c := range step.checks {
				if err := step.try(&budget{checking: true}, c.claim); err != nil {
					t.Errorf("%s, line %d: %v", l.Title, c.line, err)
				}
			}
		}
	}
}

func TestNoStepMakesAClaimThatNothingBacks(t *testing.T) {
	claims := regexp.MustCompile(`\{math [^}]*=|\b\d\d+\b`)
	backs := regexp.MustCompile(`(?m)^(check|goal|factor): |^// (Published|Measured): |` +
		`\{(size|order|product|stickers|where|cosets) `)
	for _, l := range Builtin() {
		for _, step := range strings.Split(l.Source, "\n## ")[1:] {
			if claims.MatchString(step) && !backs.MatchString(step) {
				t.Errorf("%s: %.30q", l.Title, step)
			}
		}
	}
}

func TestEveryQuestionTakesItsAnswerAndExplainsAnyOther(t *testing.T) {
	for _, l := range everyEdition(t) {
		for _, step := range l.Steps {
			c := step.Challenge
			if c == nil || c.Question == nil {
				continue
			}
			wrong := []string{"777", "D5", "(7 8)"}[min(c.Question.Kind, Cycles)-Number:][:1]
			for i := range c.Question.Choices {
				wrong = append(wrong, strconv.Itoa(i))
			}
			for _, reply := range append(wrong, c.Question.Right...) {
				right, why := c.Judge(reply)
				if right != (reply == c.Question.Right[0] || len(c.Question.Right) > 1 && reply != wrong[0]) ||
					right == (why != nil) {
					t.Errorf("%s: %q is %v, because %q", step.Title, reply, right, why)
				}
			}
		}
	}
}

func builtinStep(t *testing.T, lesson int, id string) *Step {
	for i, step := range Builtin()[lesson-1].Steps {
		if step.ID == id {
			return &Builtin()[lesson-1].Steps[i]
		}
	}
	t.Fatalf("lesson %d has no step %q", lesson, id)
	return nil
}

func TestAnyRightAnswerPassesAndAWrongOneIsToldWhy(t *testing.T) {
	top := builtinStep(t, 8, "finding-formulas-a-and-b").Challenge
	for moves, miss := range map[string]string{
		"R B' R F2 R' B R F2 R2": "", "F [R, U] F'": "", "R2 U F B' R2 B F' U R2": "",
		"U2": "Repeating U alone", "[R, U]": "also disturbs DFR, FR",
	} {
		got := top.Miss(attemptOf(cube.State{}, algebra.MustParse(moves)))
		if !strings.Contains(got, miss) || (got == "") != (miss == "") {
			t.Errorf("%s: %q", moves, got)
		}
	}
	product := builtinStep(t, 2, "one-after-another").Challenge
	for reply, why := range map[string]string{
		"(1 3 2)": "", "(2,1,3)": "", " 3 2 1 ": "", "（１ ３ ２）": "",
		"(2 3 1)": "That is (2 3) first", "(1 3)": "In your answer 2 goes to 2", "(1 1)": "twice",
		"(1 2)(2 3)": "just once", "U": "Those are moves",
	} {
		if right, got := product.Judge(reply); right != (why == "") || !strings.Contains(got.String(), why) {
			t.Errorf("%q: %v, %q", reply, right, got)
		}
	}
	flips := builtinStep(t, 10, "with-a-screwdriver").Challenge
	for _, reply := range []string{"4096", "4,096", " 4 096.", "４０９６"} {
		if right, why := flips.Judge(reply); !right {
			t.Errorf("%q: %v", reply, why)
		}
	}
}

func TestAFalseCheckIsReportedWithItsLine(t *testing.T) {
	for claim, cause := range map[string]string{
		"{order R U} = 104":        "105 is not 104",
		"R F' D2 F R'; pieces UBR": "also disturbs",
		"played; solved":           "plays no moves",
		"R U":                      "write",
		"{depths : U} = 1 2 1":     "1 3 is not",
	} {
		l, err := Parse("# T\n## S\nWords.\ncheck: " + claim)
		if err != nil {
			t.Fatal(err)
		}
		if e, ok := errors.AsType[*Error](l.Verify()); !ok || e.Line != 4 || !strings.Contains(e.Cause, cause) {
			t.Errorf("%s: %v", claim, e)
		}
	}
}

func TestWhatWasProseInTheFirstFormatStillIs(t *testing.T) {
	const prose = "Then: go on. Check: nothing. Count: to ten."
	l, err := Parse("# T\n## S\n" + strings.ReplaceAll(prose, ". ", ".\n"))
	if err != nil || l.Steps[0].Text.String() != prose {
		t.Errorf("%v, %v", l, err)
	}
}

func TestMarkup(t *testing.T) {
	l, err := Parse("# T\n## S\n{math G_1 = 3^12}, {light moved M|it} and {light UF}")
	if err != nil {
		t.Fatal(err)
	}
	runs := l.Steps[0].Text
	if runs.String() != "G₁\u00a0=\u00a03¹², it and UF" || runs[3].Places.Len() != 12 || runs[5].Places.Len() != 2 {
		t.Errorf("%#v", runs)
	}
}
