package app

import (
	"context"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/scene"
	"ringcube/internal/settings"
)

func (u *user) set(label string, index int) {
	u.press("Ctrl+P")
	u.clickWith(scene.Target{Name: label, Index: index}, widget.Event{})
	u.atEverySize()
	u.press("Esc")
}

func TestASavedSampleComesBackWhole(t *testing.T) {
	data, err := os.ReadFile("../settings/testdata/version-1.json")
	saved, decodeErr := settings.Decode(data)
	if err := errors.Join(err, decodeErr); err != nil {
		t.Fatal(err)
	}
	u := newUser(t, Config{Saved: &saved})
	u.sees("Move 2 of 4:  turn the blue face (top)")
	if got := u.snapshot(); !reflect.DeepEqual(got, saved) {
		t.Errorf("got  %+v\nwant %+v", got, saved)
	}
}

func TestWorkIsSavedSoonWithoutClosing(t *testing.T) {
	var saved settings.Saved
	u := newUser(t, Config{Save: func(s settings.Saved) error { saved = s; return nil }})
	u.write("xru")
	u.openTab(myCubeTab)
	u.write("ggy")
	u.wait(1)

	position, _ := cube.Read("F")
	u = newUser(t, Config{Saved: new(saved), Position: &position})
	u.shows("F")
	u.press("Ctrl+Z", "End")
	u.shows("x R U")
	u.openTab(myCubeTab)
	u.sees("45 to go")
}

func TestSchemesAndThemes(t *testing.T) {
	u := newUser(t, Config{})
	u.write("u")
	u.set("Theme", 1)
	u.set("Colours", 1)
	u.sees("turn the yellow face (top)")
	u.set("Colours", 2)
	u.sees("★")
	u.atEverySize()
	u.set("Colours", 3)
	u.press("Ctrl+P")
	u.click("colour of U")
	u.write("Pink")
	u.press("Esc")
	u.sees("turn the pink face (top)")
}

func TestCSTimerKeysGoByPlace(t *testing.T) {
	u := newUser(t, Config{})
	u.set("Keys", 1)
	for code := range strings.FieldsSeq("I D J S H W Semicolon T P U V Digit5 K E F L G O A B Q M R X") {
		u.send(widget.Event{Kind: widget.Type, Text: "ж", Code: code})
	}
	u.shows("R L U D F B y x z r l M R' L' U' D' F' B' y' x' z' r' l' M'")
	u.write("?")
	u.atEverySize()
}

func TestReducedMotionShowsOnlyWholePositions(t *testing.T) {
	u := newUser(t, Config{})
	u.set("Motion", 1)
	u.enterText("R U")
	for range 30 {
		if u.wait(0.07); u.player.Frame().Progress != 0 {
			t.Fatal("a layer is seen turning")
		}
	}
	u.shows("R U")
}

func TestTheClassroomHasOnlyTheViews(t *testing.T) {
	u := newUser(t, Config{})
	u.press("F11")
	u.atEverySize()
	u.write("r")
	u.atEverySize()
	if _, found := u.scene.Find(widget.Named("Solve")); found || !u.Fullscreen() {
		t.Error("the top bar is there, or the window is not full")
	}
	if u.press("Esc"); u.Fullscreen() {
		t.Error("Esc does not leave")
	}
}

func TestTabReachesTheControlsOfEveryScreenAndEnterPressesThem(t *testing.T) {
	u := newUser(t, Config{})
	tabTo := func(want scene.Target) {
		t.Helper()
		for range 200 {
			if u.press("Tab"); u.ui.Focus == want {
				return
			}
		}
		t.Fatalf("Tab does not reach %v", want)
	}
	tabTo(widget.Named("F2"))
	u.press("Enter")
	u.shows("F2")
	tabTo(widget.Named("speed"))
	if u.press("→"); u.player.Pace != 0.7 {
		t.Errorf("the pace is %v", u.player.Pace)
	}
	for tab, control := range []string{"Solve", "Next face", "Repeat", "Run", "Search", "Next"} {
		tabTo(scene.Target{Name: "tab", Index: tab})
		u.write(" ")
		tabTo(widget.Named(control))
	}
	tabTo(widget.Named("extras"))
	u.press("Enter", "Shift+Tab", "Enter")
	u.sees("Theme")
}

func TestCopiesReadBackAndAFailedExportSaysWhy(t *testing.T) {
	u := newUser(t, Config{Home: "home", Export: func(_ export.Job, _ context.Context, path string) error { return errors.New(path + ": disk full") }})
	u.write("mfyd")
	u.enterText("R U // cross & <more>\nx F'")
	u.wait(100)
	line := u.player.Timeline()
	u.press("Ctrl+E")
	u.click("Twizzle link")
	if r, err := cube.Read(u.clipboard); err != nil || r.Start != line.At(0) || r.Moves.String() != "R U x F'" || r.Stages[0].Name != "cross & <more>" {
		t.Errorf("%s reads as %+v, %v", u.clipboard, r, err)
	}
	if u.click("Position"); u.clipboard != line.End().String() {
		t.Errorf("copied %s", u.clipboard)
	}
	u.click("GIF")
	u.sees(".gif: disk full")
	u.atEverySize()
}
