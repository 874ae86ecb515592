package app

import (
	"encoding/json"
	"math/rand/v2"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/settings"
	"ringcube/solver"
)

var monkeyTexts = []string{
	"R U R' U'", "[R, U]6 x // a comment\nM2", "(R U)500", "R Q", "", "白\x00\xff\n",
	"BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"URFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL",
	"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB",
}

var monkeyKeys = []string{
	"←", "→", "↑", "↓", "Shift+←", "Shift+→", "Home", "End", "Enter", "Enter", "Esc", "Tab", "Backspace", "Delete",
	"Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+X", "Ctrl+R", "Ctrl+0", "Ctrl+K", "Ctrl+→", "Ctrl+E", "Ctrl+P", "F11", "Esc",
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
		u.in.Pointer = points[rng.IntN(len(points))].Mul(u.scene.Scale)
		e := widget.Event{Kind: widget.Press, Button: widget.Button(rng.IntN(8) / 6), Shift: n%7 == 0, Ctrl: n%11 == 0}
		if release := e; n > 4 {
			release.Kind = widget.Release
			u.send(e, release)
		} else { // the start of a drag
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

// monkey feeds the app random input. With threads, jobs really run in the
// background and searches are the real ones, so that they are cancelled half way.
func monkey(t *testing.T, seed uint64, inputs int, threads bool) {
	before := goleak.IgnoreCurrent()
	u, rng := newUser(t, Config{Seed: seed, Save: func(s settings.Saved) error {
		data, err := json.Marshal(s)
		if _, decodeErr := settings.Decode(data); err != nil || decodeErr != nil {
			t.Errorf("seed %d: saved what cannot be opened: %v, %v", seed, err, decodeErr)
		}
		return nil
	}}), rand.New(rand.NewPCG(seed, 0))
	var running sync.WaitGroup
	if u.hasty = true; threads {
		u.config.Go, u.config.Solve, u.config.WriteClipboard = running.Go, solver.Solve, func(string) error { return nil }
		u.config.ReadClipboard = func() (string, error) { return monkeyTexts[rand.IntN(len(monkeyTexts))], nil }
	}
	for i := range inputs {
		u.randomInput(rng)
		if p := u.playerInSight(); !p.Moving() && p.Frame().Move == (cube.Move{}) {
			line := p.Timeline()
			if want := line.At(0).Apply(line.Moves[:int(p.Cursor())]...); p.Frame().State != want {
				t.Fatalf("seed %d, input %d: the cube is %v, but its timeline gives %v", seed, i, p.Frame().State, want)
			}
		}
	}
	u.runWaiting()
	if err := u.Close(); err != nil {
		t.Error(err)
	}
	running.Wait()
	// A small table goes on being built when its search is cancelled, so give that time to end.
	leak := goleak.Find(before)
	for tries := 0; leak != nil && tries < 200; tries++ {
		leak = goleak.Find(before)
	}
	if leak != nil {
		t.Error(leak)
	}
}

func TestRandomInputNeverPartsTheCubeFromItsTimeline(t *testing.T) {
	for seed := range uint64(3) {
		monkey(t, seed, 2500, seed == 0)
	}
}
