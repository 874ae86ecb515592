// Package screentest drives screens in tests, with no window, by the identities of their controls.
package screentest

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/pattern"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/solve"
	"ringcube/internal/solve/solvetest"
	"ringcube/internal/study/find"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Main runs a package's tests with a cache of their own. Call it from TestMain.
func Main(m *testing.M) { solvetest.Main(m) }

// A User gives input to a program and looks at its scenes.
type User struct {
	testing.TB
	// Update is the program. It is given the Platform and the Jobs.
	Update   func(*screen.Input) *scene.Scene
	Platform *platform.Platform
	Jobs     *job.Runner

	Input         screen.Input
	Scene         *scene.Scene
	Clipboard     string
	Hasty         bool // one Update an input, without waiting for the screen to settle
	Slow          bool // background work waits for CatchUp
	WritesEnglish bool // sentences of the user's own are on the screen
	// FindWork bounds Find's searches, since background work is run to its end. With 0 there is no bound.
	FindWork int64

	waiting []func()
}

// NewUser returns a user at a window of 1440×900, whose background work is done at once.
func NewUser(tb testing.TB) *User {
	u := &User{TB: tb, FindWork: 30_000}
	u.Input = screen.Input{Now: time.Unix(1e9, 0), Width: 1440, Height: 900, Density: 1}
	u.Jobs = &job.Runner{Wake: func() {}, Go: func(work func()) {
		u.waiting = append(u.waiting, work)
		if !u.Slow {
			u.RunWaiting()
		}
	}}
	u.Platform = &platform.Platform{
		Store:         &document.Memory{},
		Locales:       func() []string { return []string{string(text.Current())} },
		Fonts:         func(text.Language) scene.Lender { return LendSquares },
		ReadClipboard: func() (string, error) { return u.Clipboard, nil },
		WriteClipboard: func(copied string) error {
			u.Clipboard = copied
			return nil
		},
		WriteFile: func(context.Context, string, func(io.Writer) error) error { return nil },
		Exists:    func(string) bool { return false },
		ReadPages: func(string) (*document.Pages, error) { return nil, os.ErrNotExist },
		Solve:     solveAtOnce,
		Prepare:   func(context.Context, solve.Options) error { return nil },
		Prepared:  func(solve.Options) bool { return false },
		Count:     countALittle,
		Find: func(ctx context.Context, target pattern.Pattern, gens []subgroup.Generator, o find.Options) error {
			o.Work = u.FindWork
			return platform.FindHere(ctx, target, gens, o)
		},
	}
	return u
}

// solveAtOnce leaves out the shortening and the long proofs.
func solveAtOnce(ctx context.Context, s cube.State, o solve.Options) (solve.Solution, error) {
	o.Time = 0
	if o.Method != nil && o.Method.Proves {
		o.Method = nil
	}
	return solve.Solve(ctx, s, o)
}

// RunWaiting does the background work that Slow has held up.
func (u *User) RunWaiting() {
	for len(u.waiting) > 0 {
		work := u.waiting[0]
		u.waiting = u.waiting[1:]
		work()
	}
}

// CatchUp ends Slow.
func (u *User) CatchUp() {
	u.Slow = false
	u.RunWaiting()
	u.Send()
}

// Send gives the events, at the pointer, within one frame.
func (u *User) Send(events ...widget.Event) {
	for i := range events {
		events[i].At = u.Input.Pointer
	}
	u.Input.Events = events
	u.Scene = u.Update(&u.Input)
	u.Input.Events = nil
	if !u.Hasty {
		u.Scene = u.Update(&u.Input)
	}
}

// Wait lets time pass.
func (u *User) Wait(seconds float64) {
	u.Input.Now = u.Input.Now.Add(time.Duration(seconds * float64(time.Second)))
	u.Send()
}

// Resize gives the window a size in pixels, at a density of one.
func (u *User) Resize(width, height float64) {
	u.Input.Width, u.Input.Height = width, height
	u.Input.Density = 1
	u.Send()
}

// MoveTo moves the pointer to a place in the scene.
func (u *User) MoveTo(p scene.Point) {
	u.Input.Pointer = p.Mul(u.Scene.Scale)
	u.Send()
}

// Has reports whether a target is on the screen.
func (u *User) Has(t scene.Target) bool {
	_, ok := u.Scene.Find(t)
	return ok
}

// Find returns where a target is, which must be on the screen.
func (u *User) Find(t scene.Target) scene.Rect {
	u.Helper()
	r, ok := u.Scene.Find(t)
	if !ok {
		u.Fatalf("there is no %v on the screen, which says: %s", t, u.Texts())
	}
	return r
}

// Point moves the pointer to a target.
func (u *User) Point(t scene.Target) {
	u.Helper()
	u.MoveTo(u.Find(t).Centre())
}

// ClickWith clicks a target with an event's button and modifiers.
func (u *User) ClickWith(t scene.Target, e widget.Event) {
	u.Helper()
	u.Point(t)
	press, release := e, e
	press.Kind = widget.Press
	release.Kind = widget.Release
	u.Send(press, release)
}

// ClickOn clicks a target.
func (u *User) ClickOn(t scene.Target) {
	u.Helper()
	u.ClickWith(t, widget.Event{})
}

// Click clicks a control of which there is only one.
func (u *User) Click(id widget.ID) {
	u.Helper()
	u.ClickOn(id.Target())
}

// Sticker returns the target of a face's sticker number n in a view.
func Sticker(view string, f cube.Face, n int) scene.Target {
	return scene.Target{Name: view, Index: int(f.Sticker(n))}
}

// Drag presses at the first point, and lets go at the last.
func (u *User) Drag(path ...scene.Point) {
	u.MoveTo(path[0])
	u.Send(widget.Event{Kind: widget.Press})
	for _, p := range path[1:] {
		u.MoveTo(p)
	}
	u.Send(widget.Event{Kind: widget.Release})
}

// Press presses keys that type nothing, such as "Ctrl+Z", a frame apart.
func (u *User) Press(chords ...string) {
	for _, chord := range chords {
		key, ctrl := strings.CutPrefix(chord, "Ctrl+")
		key, shift := strings.CutPrefix(key, "Shift+")
		u.Send(widget.Event{Kind: widget.KeyDown, Key: widget.Key(key), Ctrl: ctrl, Shift: shift})
	}
}

// Write types some text within one frame.
func (u *User) Write(typed string) {
	var events []widget.Event
	for _, r := range typed {
		events = append(events, widget.Event{Kind: widget.Type, Text: string(r), Shift: 'A' <= r && r <= 'Z'})
	}
	u.Send(events...)
}

// Enter pastes some text and presses Enter.
func (u *User) Enter(pasted string) {
	u.Clipboard = pasted
	u.Press("Ctrl+V", "Enter")
}

// countALittle stops after a few thousand positions, since background work is run to its end.
func countALittle(ctx context.Context, p platform.Population, tell func(subgroup.Census)) (subgroup.Census, error) {
	p.Limits.Memory = 1 << 19
	return platform.CountHere(ctx, p, tell)
}
