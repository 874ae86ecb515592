package screentest

import (
	"math/rand/v2"

	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/ui/widget"
)

// MonkeyTexts are what the monkey pastes: good, bad and impossible.
var MonkeyTexts = []string{
	"R U R' U'", "[R, U]6 x // a comment\nM2", "(R U)500", "R Q", "", "白\x00\xff\n", "R2, U2", "(UF UR UB)",
	"BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"URFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
}

var monkeyKeys = []string{
	"←", "→", "↑", "↓", "Shift+←", "Shift+→", "Home", "End", "Enter", "Enter", "Esc", "Esc", "Tab", "Backspace",
	"Delete", "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+X", "Ctrl+R", "Ctrl+0", "Ctrl+K", "Ctrl+→", "Ctrl+E", "Ctrl+P", "F11",
}

const monkeyLetters = "udrlfbmesxyzURFwgo123 ncpthi?/'(,"

// RandomInput does one thing that a user could, and checks that no two controls share an identity.
func (u *User) RandomInput(rng *rand.Rand) {
	u.Helper()
	switch percent := rng.IntN(100); {
	case percent < 45:
		u.randomClick(rng)
	case percent < 52:
		u.MoveTo(scene.Pt(rng.Float64()*1600-80, rng.Float64()*1000-50))
	case percent < 55:
		u.Send(widget.Event{Kind: widget.Release}, widget.Event{Kind: widget.Scroll, Wheel: rng.NormFloat64() * 5})
	case percent < 67:
		u.Press(monkeyKeys[rng.IntN(len(monkeyKeys))])
	case percent < 80:
		u.Write(string(monkeyLetters[rng.IntN(len(monkeyLetters))]))
	case percent < 84:
		u.Enter(MonkeyTexts[rng.IntN(len(MonkeyTexts))])
	case percent < 85:
		u.Input.Width = 960 + rng.Float64()*1500
		u.Input.Height = 600 + rng.Float64()*900
		u.Input.Density = 1 + float64(rng.IntN(2))
		u.Send()
	case percent < 87:
		u.Slow = true
	case percent < 94:
		u.CatchUp()
	default:
		u.Wait(rng.ExpFloat64())
	}
	u.CheckIdentities()
}

// randomClick makes each kind of target as likely as any other, so that rare buttons get their turn.
func (u *User) randomClick(rng *rand.Rand) {
	var names []string
	places := map[string][]scene.Point{}
	for i := range u.Scene.Shapes {
		shape := &u.Scene.Shapes[i]
		if name := shape.Target.Name; name != "" {
			if places[name] == nil {
				names = append(names, name)
			}
			places[name] = append(places[name], shape.Bounds().Centre())
		}
	}
	points := places[names[rng.IntN(len(names))]]
	u.Input.Pointer = points[rng.IntN(len(points))].Mul(u.Scene.Scale)
	press := widget.Event{Kind: widget.Press, Shift: rng.IntN(7) == 0, Ctrl: rng.IntN(11) == 0}
	if rng.IntN(4) == 0 {
		press.Button = widget.RightButton
	}
	if rng.IntN(9) == 0 { // the start of a drag
		u.Send(press)
		return
	}
	release := press
	release.Kind = widget.Release
	u.Send(press, release)
}

// CheckIdentities checks that no two controls on the screen share a target. A sticker may be in several pictures.
func (u *User) CheckIdentities() {
	u.Helper()
	seen := map[scene.Target]bool{}
	for i := range u.Scene.Shapes {
		t := u.Scene.Shapes[i].Target
		_, sticker := view.KindNamed(t.Name)
		if t == (scene.Target{}) || sticker || t.Name == view.RingTarget || widget.CardID.Has(t) {
			continue
		}
		if seen[t] {
			u.Fatalf("two controls are both %v", t)
		}
		seen[t] = true
	}
}

// Monkey gives the screen random input, and checks that what it saves can be read back.
func (a *Alone) Monkey(seed uint64, inputs int) {
	a.Helper()
	const restartEvery = 100
	rng := rand.New(rand.NewPCG(seed, 0))
	a.Hasty = true
	for i := range inputs {
		a.RandomInput(rng)
		if i%restartEvery == restartEvery-1 {
			a.reopen(a.marshal(a.Screen.Save())).Send()
		}
	}
	a.Hasty = false
	a.CatchUp()
}
