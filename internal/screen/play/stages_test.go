package play

import (
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
)

// lockedFaces returns the faces for which the pad warns against a turn of so many quarters.
func (u *user) lockedFaces(quarters int) (faces string) {
	for f := range cube.B + 1 {
		u.Point(panel.TurnButton(f.Turn(quarters)).Target())
		u.Wait(1) // for the tip
		if strings.Contains(u.Texts(), "no longer uses this turn") {
			faces += f.String()
		}
	}
	u.MoveTo(scene.Point{})
	return faces
}

func TestGoingDownTheChainLocksTurnsAndTheCounterFalls(t *testing.T) {
	u := open(t)
	u.solveAndPause("thistlethwaite")
	u.Click(panel.RecolourID)
	u.Sees("An edge is bad")
	u.Click(ExplainID)
	for stage, want := range []struct {
		size, locked string
		colours      int
	}{
		{"43,252,003,274,489,856,000", "", 3},
		{"21,119,142,223,872,000", "FB", 3},
		{"19,508,428,800", "RFLB", 3},
		{"663,552", "URFDLB", 6},
	} {
		u.player.Seek(float64(u.player.Timeline().Sections[stage].First) + 1e-6)
		u.AtEverySize()
		u.Sees(want.size)
		quarters := u.lockedFaces(1)
		if halves := u.lockedFaces(2); quarters != want.locked || halves != "" {
			t.Errorf("stage %d locks quarter turns of %q and half turns of %q", stage+1, quarters, halves)
		}
		if colours := u.coloursInNet(); colours != want.colours {
			t.Errorf("stage %d has %d colours", stage+1, colours)
		}
	}
	u.Press("End")
	u.Sees("Size 1 ")
}

func TestABeginnersStepIsSaidAndTheRestIsDimmed(t *testing.T) {
	u := open(t)
	u.solveAndPause("beginner")
	u.AtEverySize()
	step := u.player.CurrentStep()
	u.Sees(step.Text.String())
	dimmed := func(home cube.Sticker) bool {
		return u.colourOf(u.player.Position().Where(home)) != u.Env.UI.Theme.Stickers[home.Face()]
	}
	later := cube.U.Sticker(1)
	for step.Matter.Has(later) {
		later++
	}
	if dimmed(step.Placing.List()[0]) || !dimmed(later) {
		t.Error("the piece is dimmed, or one for later is not")
	}
	u.Click(panel.FocusID)
	if dimmed(later) {
		t.Error("still dimmed")
	}
}

func TestTheEverydaySolutionIsDimmedOnlyWhenAsked(t *testing.T) {
	u := open(t)
	u.solveAndPause("twophase")
	if colours := u.coloursInNet(); colours != 6 {
		t.Errorf("the net has %d colours", colours)
	}
	u.Write("o")
	if u.coloursInNet() == 6 {
		t.Error("nothing is dimmed")
	}
}

func TestThePanelExplainsThePosition(t *testing.T) {
	u := open(t)
	u.Write("rui")
	u.Wait(5)
	u.Sees("Order 105")
	u.Sees("15, 7, 7, 3")
	u.AtEverySize()
	u.Click(panel.BackID)
	u.Wait(5)
	u.Sees("Order 4 ")
	u.Sees("corners odd, edges odd")
	u.Click(ExplainID)
	u.DoesNotSee("Order")
	u.DoesNotSee("corners odd")
}
