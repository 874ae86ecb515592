package screen_test

import (
	"context"
	"strings"
	"testing"

	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/widget"
)

// A logger is a screen that notes its keys, the clicks on its button, and the end of the job that h holds input for.
type logger struct {
	screen.Screen
	env *screen.Env
	log []string
}

const buttonID widget.ID = "button"

func openLogger(t *testing.T) (*screentest.Alone, *logger) {
	l := &logger{}
	tab := screen.Tab{New: func(env *screen.Env) screen.Screen {
		l.env = env
		return l
	}}
	return screentest.Open(t, tab, 0), l
}

func (l *logger) noting(what string) func() { return func() { l.log = append(l.log, what) } }

func (l *logger) Bar(scene.Rect) {}

func (l *logger) Player() *player.Player { return nil }

func (l *logger) Draw(r scene.Rect) {
	if l.env.UI.Button(r, widget.Control{ID: buttonID}) {
		l.log = append(l.log, "click")
	}
}

func (l *logger) Keys() []widget.Chapter {
	hold := func() { l.env.Jobs.Hold(func(context.Context) func() { return l.noting("held") }) }
	return []widget.Chapter{l.env.CommonKeys(), {Bindings: []widget.Binding{
		widget.Bind("", l.noting("a"), "a"),
		widget.Bind("", l.noting("b"), "b"),
		widget.Bind("", hold, "h"),
	}}}
}

func (l *logger) Escape() bool {
	l.log = append(l.log, "escape")
	return true
}

func (l *logger) has(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(l.log, " "); got != want {
		t.Fatalf("the screen has had %q, want %q", got, want)
	}
}

func TestInputWaitsInOrderBehindAHeldJob(t *testing.T) {
	u, l := openLogger(t)
	u.Slow = true
	u.Write("ahb")
	u.Click(buttonID)
	u.MoveTo(scene.Point{}) // the click counts where it was made
	u.Write("a")
	l.has(t, "a")
	u.CatchUp()
	l.has(t, "a held b click a")
}

func TestInputThatWaitedCanHoldUpTheRest(t *testing.T) {
	u, l := openLogger(t)
	u.Slow = true
	u.Write("hahb")
	u.RunWaiting()
	u.Send()
	l.has(t, "held a")
	u.CatchUp()
	l.has(t, "held a held b")
}

func TestEscapeCancelsTheHeldJobAndNothingElse(t *testing.T) {
	u, l := openLogger(t)
	u.Slow = true
	u.Write("ha")
	u.Press("Esc")
	l.has(t, "a")
	u.CatchUp()
	u.Press("Esc")
	l.has(t, "a escape")
}

func TestOtherJobsHoldNothingUp(t *testing.T) {
	u, l := openLogger(t)
	u.Slow = true
	u.Jobs.Start(new(job.Job), func(context.Context, func(func())) func() { return l.noting("done") })
	u.Write("a")
	u.CatchUp()
	l.has(t, "a done")
}

func TestAPopupTakesTheKeysUntilEscapeClosesIt(t *testing.T) {
	u, l := openLogger(t)
	u.Env.UI.Popup = func() {}
	u.Write("a")
	u.Press("Esc")
	u.Write("b")
	l.has(t, "b")
}
