package app

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/picture/player"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

func TestMain(m *testing.M) { screentest.Main(m) }

// A user has a whole window.
type user struct {
	*screentest.User
	*App
}

var windowsOpened int

// openWindow opens the app. Each change is made to its platform first.
func openWindow(tb testing.TB, launch Launch, changes ...func(*platform.Platform)) *user {
	screentest.Speak(tb, text.Current()) // the user may choose another language
	u := &user{User: screentest.NewUser(tb)}
	for _, change := range changes {
		change(u.Platform)
	}
	windowsOpened++
	name := fmt.Sprint("window-", windowsOpened)
	u.App = New(Config{Launch: launch, Platform: u.Platform, Jobs: u.Jobs, Window: name})
	u.User.Update = u.App.Update
	tb.Cleanup(u.close)
	u.Send()
	return u
}

func on(store document.Store) func(*platform.Platform) {
	return func(p *platform.Platform) { p.Store = store }
}

func (u *user) close() {
	u.RunWaiting()
	if err := u.Close(); err != nil {
		u.Error(err)
	}
}

func (u *user) restart() *user {
	u.close()
	return openWindow(u.TB, Launch{}, on(u.Platform.Store))
}

var explore = groupID.At(slices.IndexFunc(tabs, func(tab screen.Tab) bool { return tab.Under == screen.Explore }))

func (u *user) openTab(id string) {
	tab := tabID.At(slices.Index(u.ids, id))
	if !u.Has(tab) {
		u.ClickOn(explore)
	}
	u.ClickOn(tab)
}

func (u *user) dropFile(contents string) {
	dropped := fstest.MapFS{"dropped.txt": {Data: []byte(contents)}}
	u.Send(widget.Event{Kind: widget.Drop, Files: files.In(dropped)})
}

func (u *user) playTimeline() *player.Timeline {
	return u.peek(document.PlayScreen).(*document.Play).Timeline.Line
}

// shows waits for rest, and checks that Play is in sight with the cube that the moves make of a solved one.
func (u *user) shows(moves string) {
	u.Helper()
	u.Wait(1e4)
	want := cube.Frame{State: algebra.Effect(algebra.MustParse(moves)...)}
	if u.ids[u.shown] != document.PlayScreen || u.host.Shown.Player().Frame() != want {
		u.Fatalf("the cube is not %q; the title is %s, and Play has %v", moves, u.Title(), u.playTimeline().Moves)
	}
}

func (u *user) isOn(id string) {
	u.Helper()
	if u.ids[u.shown] != id {
		u.Fatalf("the screen is %s, not %s", u.ids[u.shown], id)
	}
}

// inLesson opens a lesson and a step, both counted from 1, from any screen.
func (u *user) inLesson(number, step int) {
	u.open(&document.Learn{Lesson: lesson.Builtin()[number-1].ID, StepNumber: step - 1})
	u.Send()
}

func read(tb testing.TB, text string) *cube.Reading {
	r, err := cube.Read(text)
	if err != nil {
		tb.Fatal(err)
	}
	return &r
}
