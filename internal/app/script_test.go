package app

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/scene"
	"ringcube/solver"
)

// A user drives the app with no window, clicking targets by name.
type user struct {
	testing.TB
	*App
	in        Input
	scene     *scene.Scene
	clipboard string
	hasty     bool     // one Update an input, without waiting for the screen to settle
	slow      bool     // background work waits for catchUp
	waiting   []func() // that work
}

func newUser(tb testing.TB, config Config) *user {
	u := &user{TB: tb, in: Input{Now: time.Unix(1e9, 0), Width: 1440, Height: 900, Density: 1}}
	config.Go = func(work func()) {
		if u.waiting = append(u.waiting, work); !u.slow {
			u.runWaiting()
		}
	}
	config.Wake = func() {}
	config.Prepare = func(context.Context, solver.Options) error { return nil }
	if config.Export == nil {
		config.Export = func(export.Job, context.Context, string) error { return nil }
	}
	if config.Solve == nil {
		config.Solve = solveAtOnce
	}
	config.ReadClipboard = func() (string, error) { return u.clipboard, nil }
	config.WriteClipboard = func(text string) error { u.clipboard = text; return nil }
	u.App = New(config)
	tb.Cleanup(func() {
		u.runWaiting()
		if err := u.Close(); err != nil {
			tb.Error(err)
		}
	})
	u.send()
	return u
}

// solveAtOnce leaves out the shortening and the long proofs.
func solveAtOnce(ctx context.Context, s cube.State, o solver.Options) (solver.Solution, error) {
	if o.Time = 0; o.Method == solver.Optimal {
		o.Method = solver.TwoPhase
	}
	return solver.Solve(ctx, s, o)
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "ringcube")
	if err = errors.Join(err, os.Setenv("RINGCUBE_CACHE", dir)); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	m.Run()
}

func (u *user) runWaiting() {
	for len(u.waiting) > 0 {
		work := u.waiting[0]
		u.waiting = u.waiting[1:]
		work()
	}
}

func (u *user) catchUp() {
	u.slow = false
	u.runWaiting()
	u.send()
}

func (u *user) send(events ...widget.Event) {
	for i := range events {
		events[i].At = u.in.Pointer
	}
	u.in.Events = events
	u.scene = u.Update(&u.in)
	if u.in.Events = nil; !u.hasty {
		u.scene = u.Update(&u.in)
	}
}

func (u *user) wait(seconds float64) {
	u.in.Now = u.in.Now.Add(time.Duration(seconds * float64(time.Second)))
	u.send()
}

func (u *user) moveTo(p scene.Point) {
	u.in.Pointer = p.Mul(u.scene.Scale)
	u.send()
}

func (u *user) find(t scene.Target) scene.Rect {
	u.Helper()
	r, ok := u.scene.Find(t)
	if !ok {
		u.Fatalf("there is no %v on the screen", t)
	}
	return r
}

func (u *user) point(t scene.Target) { u.Helper(); u.moveTo(u.find(t).Centre()) }

func (u *user) clickWith(t scene.Target, e widget.Event) {
	u.Helper()
	u.point(t)
	press, release := e, e
	press.Kind, release.Kind = widget.Press, widget.Release
	u.send(press, release)
}

func (u *user) click(name string) { u.Helper(); u.clickWith(widget.Named(name), widget.Event{}) }

func (u *user) drag(path ...scene.Point) {
	u.moveTo(path[0])
	u.send(widget.Event{Kind: widget.Press})
	for _, p := range path[1:] {
		u.moveTo(p)
	}
	u.send(widget.Event{Kind: widget.Release})
}

func (u *user) press(chords ...string) {
	for _, chord := range chords {
		key, ctrl := strings.CutPrefix(chord, "Ctrl+")
		key, shift := strings.CutPrefix(key, "Shift+")
		u.send(widget.Event{Kind: widget.KeyDown, Key: widget.Key(key), Ctrl: ctrl, Shift: shift})
	}
}

// write types all the text within one frame.
func (u *user) write(text string) {
	var events []widget.Event
	for _, r := range text {
		events = append(events, widget.Event{Kind: widget.Type, Text: string(r), Shift: 'A' <= r && r <= 'Z'})
	}
	u.send(events...)
}

func (u *user) enterText(text string) {
	u.clipboard = text
	u.press("Ctrl+V", "Enter")
}

func (u *user) texts() string {
	var all strings.Builder
	for _, shape := range u.scene.Shapes {
		if shape.Text != "" {
			all.WriteString(shape.Text + " ")
		}
	}
	return all.String()
}

func (u *user) sees(text string) {
	u.Helper()
	if !strings.Contains(u.texts(), text) {
		u.Fatalf("%q is not on the screen, which says: %s", text, u.texts())
	}
}

// shows waits for rest, and checks the cube drawn against moves from solved.
func (u *user) shows(moves string) {
	u.Helper()
	u.wait(1e4)
	if got, want := u.player.Frame(), (cube.Frame{State: cube.State{}.Apply(mustParse(moves)...)}); got != want {
		u.Fatalf("the cube is not %q; the timeline has %v", moves, u.player.Timeline().Moves)
	}
}

// looksRight checks that all text has its glyphs, is whole, is on the page and
// lies on no other text.
func (u *user) looksRight() {
	u.Helper()
	var seen []scene.Shape
	for _, shape := range u.scene.Shapes {
		if shape.Target.Name == "card" { // it hides what is behind it
			seen = nil
		}
		if shape.Text == "" || shape.Bounds().Intersect(shape.Clip).Empty() {
			continue
		}
		for _, r := range shape.Text {
			if !shape.Font.Has(r) {
				u.Errorf("no glyph for %q in %q", r, shape.Text)
			}
		}
		box := shape.Bounds()
		if strings.HasSuffix(shape.Text, "…") || shape.Clip == u.scene.Bounds && box.Intersect(u.scene.Bounds).W < box.W-0.5 {
			u.Errorf("%q is cut off at %v×%v", shape.Text, u.in.Width, u.in.Height)
		}
		for _, other := range seen {
			if !shape.Glides && !other.Glides && !box.Intersect(shape.Clip).Intersect(other.Bounds().Inset(0.5, 0).Intersect(other.Clip)).Empty() {
				u.Errorf("%q lies on %q at %v×%v", shape.Text, other.Text, u.in.Width, u.in.Height)
			}
		}
		seen = append(seen, shape)
	}
}

// atEverySize checks the screen from the smallest window to 4K, and at double density.
func (u *user) atEverySize() {
	u.Helper()
	for _, size := range [][3]float64{{960, 600, 1}, {960, 1100, 1}, {1366, 700, 1}, {2560, 720, 1}, {1920, 1200, 2}, {3840, 2160, 1}, {1440, 900, 1}} {
		u.in.Width, u.in.Height, u.in.Density = size[0], size[1], size[2]
		u.send()
		u.looksRight()
	}
}
