package app

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

// Tests run jobs to their end, so no search may be long.
func init() { findWork = 30_000 }

func findUser(t *testing.T) *user {
	u := newUser(t, Config{})
	u.clickWith(scene.Target{Name: "tab", Index: findTab}, widget.Event{})
	return u
}

func (u *user) findPick(stickers ...cube.Sticker) {
	u.Helper()
	for _, s := range stickers {
		u.clickWith(scene.Target{Name: view.NetTarget, Index: int(s)}, widget.Event{})
	}
}

func TestFindAndPlay(t *testing.T) {
	u := findUser(t)
	u.sees("Press Search")
	u.atEverySize()
	u.click("Search")
	u.sees("R' U' R U R U R U' R' U'")
	u.click("sequence")
	u.wait(1)
	u.atEverySize()
	u.wait(100)
	if got := u.findPlayer().Frame().State; got != (cube.State{}).Apply(mustParse("R' U' R U R U R U' R' U'")...) {
		t.Errorf("the sequence played ends in %v", got)
	}
	u.click("Open in Play")
	if u.tab != playTab || len(u.player.Timeline().Moves) != 10 {
		t.Errorf("Play has %v", u.player.Timeline().Moves)
	}
}

func TestFindExamples(t *testing.T) {
	defer func(work int64) { findWork = work }(findWork)
	findWork = 0
	u := findUser(t)
	for _, example := range findExamples {
		u.click(example.name)
		u.press("Enter")
		u.sees("Click one to play it")
	}
}

func TestFindPickingWritesTheEffect(t *testing.T) {
	u := findUser(t)
	uf, ur, ub, ufr := cube.U.Sticker(8), cube.R.Sticker(2), cube.U.Sticker(2), cube.U.Sticker(9)
	u.click("Clear")
	u.findPick(ub, uf, ur)
	u.sees("Where does RU go?")
	u.click("Twist or flip")
	u.findPick(ufr, ufr)
	u.click("Don't care")
	u.findPick(cube.U.Sticker(1), cube.F.Sticker(5))
	if got := u.App.find.effect.Text; got != "(UB UF RU) UFR- ?UBL ?centres" {
		t.Errorf("the effect is %q", got)
	}
	u.click("Search")
	u.sees("outside the")
	u.atEverySize()
}

func TestFindMarksFaults(t *testing.T) {
	u := findUser(t)
	u.click("effect")
	u.write("(UF UD)")
	u.press("Enter")
	u.sees("is not a piece")
	u.atEverySize()
	if f := &u.App.find; f.effect.Fault != 4 || f.job != nil {
		t.Errorf("the fault is at %d, and the job is %v", f.effect.Fault, f.job)
	}
	u.click("Two flips")
	u.click("allowed")
	u.write("R, Q")
	u.sees("Moves allowed: ")
}

func TestFindStops(t *testing.T) {
	for says, stop := range map[string]func(*user){
		"Stopped":      func(u *user) { u.click("Stop") },
		"with 0 found": func(u *user) { u.press("Esc") },
		"Press Search": func(u *user) { u.click("longer") },
	} {
		u := findUser(t)
		u.slow = true
		u.click("Search")
		u.sees("Trying length")
		stop(u)
		u.catchUp()
		u.sees(says)
	}
}
