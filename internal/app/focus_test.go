package app

import (
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/solve/algorithms"
	"ringcube/solver"
)

func (u *user) solveBy(name solver.Method) {
	u.click("method")
	u.clickWith(scene.Target{Name: "method item", Index: slices.IndexFunc(methods, func(m *method) bool { return m.options.Method == name })}, widget.Event{})
	u.click("Scramble")
	u.click("Solve")
	u.write(" ")
}

func TestGoingDownTheChainLocksTurnsAndTheCounterFalls(t *testing.T) {
	u := newUser(t, Config{Seed: 3})
	u.solveBy(solver.Thistlethwaite)
	u.click("Recolour")
	for stage, want := range []struct {
		size    string
		locked  string
		colours int
	}{
		{"43,252,003,274,489,856,000", "", 3}, {"21,119,142,223,872,000", "FB", 3}, {"19,508,428,800", "RFLB", 3}, {"663,552", "URFDLB", 6},
	} {
		u.player.Seek(float64(u.player.Timeline().Sections[stage].First) + 0.001)
		u.atEverySize()
		u.sees(want.size)
		locked, colours := "", map[scene.Colour]bool{}
		for f := range cube.B + 1 {
			if u.stage.look.Locked[view.RingIndex(f.Layer())] {
				locked += f.String()
			}
		}
		for _, c := range u.stage.look.Fill {
			colours[c] = true
		}
		if locked != want.locked || len(colours) != want.colours || u.locked(cube.F.Turn(2)) {
			t.Errorf("stage %d: %q locked, and %d colours", stage+1, locked, len(colours))
		}
	}
	u.press("End")
	u.sees("Size 1 ")
}

func TestABeginnersStepIsSaidAndShown(t *testing.T) {
	u := newUser(t, Config{Seed: 3})
	u.solveBy(solver.Beginner)
	u.atEverySize()
	step, look := stepAt(u.player), u.stage.look
	u.sees(step.Text)
	if look.Marks[step.Placing[0]] != view.Lit || look.Fill[step.Placing[0]] != style.Standard[step.Placing[0].Face()] || look.Fill[0] == style.Standard[0] {
		t.Error("the piece is not marked, or the top corners are not dimmed")
	}
	u.click("Focus")
	if u.stage.look.Fill[0] != style.Standard[0] {
		t.Error("still dimmed")
	}
}

func TestTheMenuComparesTheQuickMethods(t *testing.T) {
	u := newUser(t, Config{Seed: 3})
	u.click("Scramble")
	u.click("method")
	u.atEverySize()
	for i, m := range methods {
		if quick := m.options.Method != solver.Optimal; quick != strings.HasSuffix(u.lengths.text[i], " moves") {
			t.Errorf("%s shows %q", m.Label, u.lengths.text[i])
		}
	}
}

func TestTheLibraryPlaysAndSetsUp(t *testing.T) {
	u := newUser(t, Config{})
	u.click("Library")
	for range 30 {
		u.point(widget.Named("library bar"))
		u.send(widget.Event{Kind: widget.Scroll, Wheel: 7})
		u.looksRight()
	}
	u.write("oll 27")
	u.atEverySize()
	u.click("algorithm")
	u.shows("R U R' U R U2 R'")
	u.click("set up")
	if u.wait(100); u.player.Position() != algorithms.Find("OLL 27").Case() {
		t.Error("the case is not set up")
	}
	u.write("ruRuruuR")
	u.shows("")
}
