package play

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
)

// litInNet returns the places of the net whose resting stickers have their true colours.
func (u *user) litInNet() (places []cube.Sticker) {
	for place := range cube.NumStickers {
		if u.colourOf(place) == u.Env.UI.Theme.Stickers[u.player.Frame().State.At(place).Face()] {
			places = append(places, place)
		}
	}
	return places
}

func TestPointingAtAWheelLeavesItsFourLitAndAClickKeepsThem(t *testing.T) {
	u := open(t)
	u.Point(panel.WheelID.At(1))
	u.Sees("U, wheel 2:  (R2 F2 L2 B2)")
	u.ClickOn(panel.WheelID.At(1))
	u.MoveTo(scene.Point{})
	if lit := u.litInNet(); len(lit) != 4 || lit[0] != cube.R.Sticker(2) {
		t.Errorf("%v are lit", lit)
	}
	u.Press("Esc")
	if lit := u.litInNet(); len(lit) != int(cube.NumStickers) {
		t.Errorf("after Esc, %v are lit", lit)
	}
}

func TestAPausedTurnFadesWhatIsStillUnlessCyclesIsOff(t *testing.T) {
	u := open(t)
	u.Enter("U")
	u.Wait(0.4)
	u.Write(" ")
	still := cube.D.Sticker(1)
	yellow := u.Env.UI.Theme.Stickers[cube.D]
	if u.colourOf(still) == yellow {
		t.Error("it has not faded")
	}
	u.Click(panel.CyclesID)
	if u.colourOf(still) != yellow {
		t.Error("it is still faded")
	}
}

func TestTheFirstScreenSaysWhatRingsAreAndPlaysTheMorph(t *testing.T) {
	u := open(t)
	u.Sees("Each of the nine rings is one layer")
	u.DoesNotSee("G4")
	u.Click(IntroID)
	u.Sees("FROM CUBE TO RINGS")
}

func TestTheNetIsAboutAsWideAsTheRings(t *testing.T) {
	u := open(t)
	span := func(name string, left, right cube.Sticker) float64 {
		return u.Find(scene.Target{Name: name, Index: int(right)}).Right() -
			u.Find(scene.Target{Name: name, Index: int(left)}).X
	}
	for _, size := range [][2]float64{{960, 600}, {1440, 900}, {1920, 1080}} {
		u.Resize(size[0], size[1])
		net := span(view.NetTarget, cube.L.Sticker(4), cube.B.Sticker(6))
		rings := u.Find(screentest.Sticker(view.RingsTarget, cube.B, 5)).Right() -
			u.Find(screentest.Sticker(view.RingsTarget, cube.L, 5)).X
		if net < rings {
			t.Errorf("at %v the net is %v wide, and the rings' dots %v", size, net, rings)
		}
	}
}
