package app

import (
	"math/rand/v2"
	"testing"

	"ringcube/cube"
	"ringcube/internal/scene"
	"ringcube/internal/widget"
)

var monkeyTexts = []string{
	"R U R' U'", "[R, U]6 x // a comment\nM2", "(R U)500", "R Q", "", "白\x00\xff\n",
	"BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"URFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
}

var monkeyKeys = []string{
	"←", "→", "↑", "↓", "Shift+←", "Shift+→", "Home", "End", "Enter", "Enter", "Esc", "Tab", "Backspace", "Delete",
	"Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+X", "Ctrl+R", "Ctrl+0",
}

// randomInput does one thing that a user could.
func (u *user) randomInput(rng *rand.Rand) {
	switch n := rng.IntN(100); {
	case n < 45: // each kind of target is as likely as any other, so that rare buttons get their turn
		var names []string
		targets := map[string][]scene.Point{}
		for i := range u.scene.Shapes {
			if shape := &u.scene.Shapes[i]; shape.Target.Name != "" {
				if targets[shape.Target.Name] == nil {
					names = append(names, shape.Target.Name)
				}
				targets[shape.Target.Name] = append(targets[shape.Target.Name], shape.Bounds().Centre())
			}
		}
		points := targets[names[rng.IntN(len(names))]]
		u.moveTo(points[rng.IntN(len(points))])
		e := widget.Event{Kind: widget.Press, Button: widget.Button(rng.IntN(8) / 6), Shift: n%7 == 0, Ctrl: n%11 == 0}
		if u.send(e); n > 4 { // the others begin a drag
			e.Kind = widget.Release
			u.send(e)
		}
	case n < 52:
		u.moveTo(scene.Pt(rng.Float64()*1600-80, rng.Float64()*1000-50))
	case n < 55:
		u.send(widget.Event{Kind: widget.Release}, widget.Event{Kind: widget.Scroll, Wheel: rng.NormFloat64() * 5})
	case n < 67:
		u.press(monkeyKeys[rng.IntN(len(monkeyKeys))])
	case n < 80:
		const letters = "udrlfbmesxyzURFwgo123 ncpti?/'(,"
		u.write(string(letters[rng.IntN(len(letters))]))
	case n < 84:
		u.enterText(monkeyTexts[rng.IntN(len(monkeyTexts))])
	case n < 85:
		u.in.Width, u.in.Height, u.in.Density = 960+rng.Float64()*1500, 600+rng.Float64()*900, 1+float64(rng.IntN(2))
	case n < 87:
		u.slow = true
	case n < 94:
		u.catchUp()
	default:
		u.wait(rng.ExpFloat64())
	}
}

func TestRandomInputNeverPartsTheCubeFromItsTimeline(t *testing.T) {
	for seed := range uint64(4) {
		u, rng := newUser(t, Config{Seed: seed}), rand.New(rand.NewPCG(seed, 0))
		for i := range 2500 {
			u.randomInput(rng)
			if p := u.player; !p.Moving() && p.Frame().Move == (cube.Move{}) {
				line := p.Timeline()
				if want := line.At(0).Apply(line.Moves[:int(p.Cursor())]...); p.Frame().State != want {
					t.Fatalf("seed %d, input %d: the cube is %v, but its timeline gives %v", seed, i, p.Frame().State, want)
				}
			}
		}
	}
}
