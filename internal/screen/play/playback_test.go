package play

import (
	"testing"

	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func TestTheTransportMovesTheCube(t *testing.T) {
	u := open(t)
	u.Enter("R U F")
	u.Shows("R U F")
	for _, press := range []struct {
		button widget.ID
		moves  string
	}{
		{panel.StepID, "R U F"}, // there is nothing after the end
		{panel.BackID, "R U"},
		{panel.StartID, ""},
		{panel.BackID, ""},
		{panel.StepID, "R"},
		{panel.StepID, "R U"},
		{panel.StartID, ""},
		{panel.EndID, "R U F"},
		{panel.StartID, ""},
		{panel.PlayID, "R U F"},
	} {
		u.Click(press.button)
		u.Shows(press.moves)
	}
}

func TestOneButtonReplaysPausesAndPlays(t *testing.T) {
	u := open(t)
	u.Write("ruf")
	u.Shows("R U F")
	u.Sees("Replay")
	u.Click(panel.PlayID)
	u.Wait(player.DefaultPace)
	u.Sees("Pause")
	u.Click(panel.PlayID)
	u.Shows("R")
	u.Click(panel.PlayID)
	u.Shows("R U F")
}

func TestPlaybackAndATurnInTheMiddleOfIt(t *testing.T) {
	u := open(t)
	u.Enter("R U F D L B")
	u.Wait(1.5)
	u.Write(" ")
	u.Wait(10)
	u.Sees("Move 2 of 6:  turn the white face (top) clockwise")
	u.Sees("U is five 4-cycles at once")
	u.Press("→", "→")
	u.Shows("R U F")
	u.ClickOn(panel.ChipID.At(4))
	u.Shows("R U F D L")

	u.Click(panel.ScrubID) // in its middle
	u.Press("Shift+←", "Shift+←")
	if cursor := u.player.Cursor(); cursor != 2.8 {
		t.Fatalf("the cursor is at %v", cursor)
	}
	u.Write(" m")
	u.Sees("The moves not yet played have been set aside")
	u.Shows("R U F M")
	u.Press("Ctrl+Z")
	u.Click(panel.PlayID)
	u.Shows("R U F D L B")
}

func TestDraggingScrubs(t *testing.T) {
	u := open(t)
	u.Enter("R U F D L B")
	track := u.Find(panel.ScrubID.Target())
	u.Drag(track.Centre(), scene.Pt(track.X, track.Centre().Y))
	u.Shows("")

	u.Drag(u.Find(panel.ChipID.At(1)).Centre(), u.Find(panel.ChipID.At(4)).Centre())
	if cursor := u.player.Cursor(); int(cursor) != 4 || u.player.Moving() {
		t.Errorf("dragged to the fifth move, the cursor is at %v", cursor)
	}
}

func TestThePaceSetsHowFastMovesPlayAndIsAPreference(t *testing.T) {
	u := open(t)
	u.Press("↓", "↓")
	u.Sees("2 s / turn")
	u.Enter("R U F")
	u.Wait(3)
	if cursor := u.player.Cursor(); cursor != 1.5 || u.Env.Prefs.Pace != 2 {
		t.Errorf("the cursor is at %v, and the pace preferred is %v", cursor, u.Env.Prefs.Pace)
	}
}

func TestReducedMotionShowsOnlyWholePositions(t *testing.T) {
	u := open(t)
	u.Env.Prefs.ReducedMotion = true
	u.Enter("R U")
	for range 30 {
		u.Wait(0.07)
		if u.player.Frame().Progress != 0 {
			t.Fatal("a layer is seen turning")
		}
	}
	u.Shows("R U")
}

func TestAMillionMovesScroll(t *testing.T) {
	u := open(t)
	u.Enter("((R U)1000)500")
	u.Press("End")
	u.Sees("Move 1,000,000 of 1,000,000")
	u.Point(panel.ChipID.At(999_999))
	u.Send(widget.Event{Kind: widget.Scroll, Wheel: -100})
	u.Find(panel.ChipID.At(999_690))
	if n := len(u.Scene.Shapes); n > 2000 {
		t.Errorf("the scene has %d shapes", n)
	}
}
