package play

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func TestViewsCanBeEnlargedAndHidden(t *testing.T) {
	u := open(t)
	net := slices.IndexFunc(view.Kinds, func(k *view.Kind) bool { return k.Name == view.NetTarget })
	sticker := inNet(cube.F, 5)
	dot := screentest.Sticker(view.RingsTarget, cube.F, 5)
	usual := u.Find(sticker).W

	u.ClickOn(panel.EnlargeID.At(net))
	u.AtEverySize()
	if u.Find(sticker).W <= usual || u.Has(dot) {
		t.Error("the net is no larger, or is not alone")
	}
	u.Press("Esc")
	u.ClickOn(panel.HideID.At(net))
	u.AtEverySize()
	if u.Has(sticker) || !u.Has(dot) {
		t.Error("the net is not hidden, or the rings are")
	}
	u.ClickOn(panel.ShowID.At(net))
	if u.Find(sticker).W != usual {
		t.Error("the net is not back")
	}
}

func TestTheMorphTurnsAtAnyPointOfItsSlider(t *testing.T) {
	u := open(t)
	u.Click(panel.MorphID)
	u.ClickOn(panel.BandID.At(panel.BandOf(move("E"))))
	centre := screentest.Sticker(view.RingsTarget, cube.F, 5)
	var last scene.Rect
	for turns := range 5 {
		u.Wait(0.7)
		u.AtEverySize()
		u.Sees("FROM CUBE TO RINGS")
		if u.Find(centre) == last {
			t.Errorf("the morph stands still after %d turns", turns)
		}
		last = u.Find(centre)
		u.ClickOn(centre)
	}
	u.lists("F F F F F")
	u.Press("Esc")
	u.DoesNotSee("FROM CUBE TO RINGS")
}

func TestASwitchAndItsKeyChangeOnePreference(t *testing.T) {
	u := open(t)
	prefs := &u.Env.Prefs
	for _, s := range []struct {
		id  widget.ID
		key string
		on  *bool
	}{
		{panel.NumbersID, "n", &prefs.Numbers},
		{panel.CyclesID, "c", &prefs.TrueColours},
		{panel.TrailsID, "t", &prefs.Trails},
	} {
		before := *s.on
		u.Click(s.id)
		clicked := *s.on
		u.AtEverySize()
		u.Write(s.key)
		if clicked == before || *s.on != before {
			t.Errorf("%s is %v, then %v after a click, then %v after its key", s.id, before, clicked, *s.on)
		}
	}
}

func TestNothingOverlapsOrIsCutOff(t *testing.T) {
	u := open(t)
	u.AtEverySize()
	u.Click(ScrambleID)
	u.Click(SolveID)
	for range 6 {
		u.Wait(4.4)
		u.AtEverySize()
	}
	for _, moves := range []string{"x2", "r'", "M2"} {
		u.Enter(moves)
		u.Wait(0.5)
		u.AtEverySize()
	}
}

func TestTheClassroomTurnsAndSolvesByKeys(t *testing.T) {
	u := open(t)
	u.Env.Classroom = true
	u.AtEverySize()
	u.Write("r")
	u.Shows("R")
	u.Sees("turn the red face (right) clockwise")
	u.Press("Enter")
	u.Shows("")
	u.Click(leaveID)
	u.Find(SolveID.Target())
}
