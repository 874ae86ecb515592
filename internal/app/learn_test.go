package app

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/settings"
	"ringcube/internal/study/lesson"
)

func TestEveryLessonPlaysToItsEnd(t *testing.T) {
	u := newUser(t, Config{Learn: true})
	u.in.Width, u.in.Height = MinWidth, MinHeight
	for _, l := range lesson.Builtin() {
		for i := range l.Steps {
			step := &l.Steps[i]
			if u.wait(1); u.learn.current() != step {
				t.Fatalf("at %q, not %q", u.learn.current().Title, step.Title)
			}
			if step.Challenge != nil {
				u.click("Hint")
			}
			u.wait(1000)
			u.looksRight()
			if _, scrolls := u.scene.Find(widget.Named("lesson bar")); scrolls {
				t.Errorf("%s, %s: the text does not fit", l.Title, step.Title)
			}
			if step.Solve != "" && !u.player.Position().Solved() {
				t.Errorf("%s, %s: the cube is not solved", l.Title, step.Title)
			}
			if c := step.Challenge; c != nil {
				u.write("x" + "ur"[:min(len(c.Answer), 2)])
				if u.wait(10); u.learn.met {
					t.Errorf("%s, %s: a wrong answer is accepted", l.Title, step.Title)
				}
				u.click("Show me")
				for range 15 {
					u.wait(2)
				}
				u.sees("DONE " + strings.Fields(c.Task)[0])
			}
			u.click("Next")
		}
	}
}

func TestAnswersByHandCountAndProgressIsRemembered(t *testing.T) {
	var saved settings.Saved
	u := newUser(t, Config{Save: func(s settings.Saved) error { saved = s; return nil }})
	u.write("r")
	u.openTab(learnTab)
	u.press("Enter")
	u.write("u")
	u.wait(5)
	u.sees("TRY IT")
	u.write("u")
	u.wait(5)
	u.sees("DONE")
	u.openTab(playTab)
	u.shows("R") // the lesson had a cube of its own

	u = newUser(t, Config{Saved: &saved, Learn: true})
	u.sees("One move after another")
	u.click("lessons")
	u.sees("1/3")
	u.atEverySize()
}

func TestTheMorphTurnsAtAnyPointOfItsSlider(t *testing.T) {
	u := newUser(t, Config{})
	u.click("Morph")
	u.clickWith(scene.Target{Name: "band", Index: 4}, widget.Event{})
	moves := ""
	for range 5 {
		u.wait(0.9)
		u.atEverySize()
		at, _ := u.stage.view(ringsPane).Locate(cube.F.Sticker(5), cube.Move{}, 0)
		u.drag(at)
		moves += "F "
	}
	u.shows(moves)
}
