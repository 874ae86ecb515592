package learn

import (
	"testing"

	"ringcube/internal/picture/scene"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

func TestEveryStepSuitsAPhone(t *testing.T) {
	for _, language := range text.Languages() {
		t.Run(string(language), func(t *testing.T) {
			screentest.Speak(t, language)
			u := newUser(t)
			u.Hasty = true
			for _, l := range lesson.Builtin() {
				for range l.Steps {
					u.Wait(1000)
					u.OnAPhone()
					u.Click(nextID)
				}
			}
		})
	}
}

func TestTappedWordsStayLitAndAFigureCanBeEnlargedAndDragged(t *testing.T) {
	u := newUser(t)
	u.BePhone(390, 844)
	u.Tap(u.Find(wordsID.At(0)).Centre(), 0.1)
	if u.Env.Cue.Places == 0 {
		t.Error("the words light nothing once the finger has gone")
	}
	for range 100 {
		if !u.Has(widget.PreviewID.Target()) {
			u.Click(nextID)
		}
	}
	u.Tap(u.Find(widget.PreviewID.Target()).Centre(), 0.1)
	u.Sees("Drag to see the rest")
	before := u.screen().panner
	u.Swipe(scene.Pt(300, 300), scene.Pt(280, 300), scene.Pt(100, 300))
	if u.screen().panner == before {
		t.Error("it has not moved")
	}
	u.Click(enlargeID)
	u.Sees("Enlarge the figure")
}

func TestAVerdictComesIntoSightOnALowPhone(t *testing.T) {
	u := newUser(t)
	u.BePhone(390, 600)
	for range 100 {
		if !u.Has(checkID.Target()) {
			u.Click(nextID)
		}
	}
	u.Write("999")
	u.Press("Enter")
	u.Send()
	hint := u.Find(hintID.Target())
	next := u.Find(nextID.Target())
	if u.screen().trial.why == nil || hint.Y > next.Y+1 {
		t.Errorf("the verdict ends at %v, below the foot at %v", hint.Y, next.Y)
	}
}
