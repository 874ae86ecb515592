package app

import (
	"context"
	"errors"
	"io"
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/dialog"
	"ringcube/internal/platform"
	"ringcube/internal/screen/play"
	"ringcube/internal/ui/widget"
)

func (u *user) set(id widget.ID, index int) {
	u.Press("Ctrl+P")
	u.ClickOn(id.At(index))
	u.AtEverySize()
	u.Press("Esc")
}

func TestSchemesAndThemesTakeEffectAndLast(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("u")
	dark := u.Scene.Shapes[0].Colour
	u.set(dialog.ThemeID, 1)
	u.set(dialog.SchemeID, 1)
	u.Sees("turn the yellow face (top)")
	u.set(dialog.SchemeID, 2)
	u.Sees("★")
	u.AtEverySize()
	u.set(dialog.SchemeID, 3)
	u.Press("Ctrl+P")
	u.Click(dialog.ColourID(cube.U))
	u.Write("red")
	u.Sees("R has that colour already")
	u.Press("Ctrl+A")
	u.Write("Pink")
	u.Press("Esc")
	u.Sees("turn the pink face (top)")

	u = u.restart()
	u.Sees("turn the pink face (top)")
	if u.Scene.Shapes[0].Colour == dark {
		t.Error("the page is dark")
	}
}

func TestTheHelpLeavesOutLettersThatCSTimerKeysTake(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Write("?")
	u.Sees("n c t o g")
	u.Press("Esc")
	u.set(dialog.KeysID, 1)
	u.Write("?")
	u.Sees("IK DE")
	u.DoesNotSee("n c t o g")
	u.AtEverySize()
}

func TestTheClassroomHasOnlyTheViews(t *testing.T) {
	u := openWindow(t, Launch{})
	u.Press("F11")
	u.Write("r")
	u.AtEverySize()
	if u.Has(play.SolveID.Target()) || !u.Fullscreen() {
		t.Error("the top bar is there, or the window is not full")
	}
	u.Press("Esc")
	if u.Fullscreen() {
		t.Error("Esc does not leave")
	}
}

func TestCopiesReadBackAndAFailedExportSaysWhy(t *testing.T) {
	u := openWindow(t, Launch{}, func(p *platform.Platform) {
		p.WriteFile = func(_ context.Context, path string, _ func(io.Writer) error) error {
			return errors.New(path + ": disk full")
		}
	})
	u.Write("mfyd")
	u.Enter("R U // cross & <more>\nx F'")
	u.Wait(100)
	line := u.playTimeline()
	u.Press("Ctrl+E")
	u.ClickOn(dialog.CopyID.At(2))
	link := read(t, u.Clipboard)
	if link.Start != line.At(0) || link.Moves.String() != "R U x F'" || link.Stages[0].Name != "cross & <more>" {
		t.Errorf("%s reads as %+v", u.Clipboard, link)
	}
	u.ClickOn(dialog.CopyID.At(0))
	if u.Clipboard != line.End().String() {
		t.Errorf("copied %s", u.Clipboard)
	}
	u.ClickOn(dialog.SaveID.At(2))
	u.Sees(".gif: disk full")
	u.AtEverySize()
}
