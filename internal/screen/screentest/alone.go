package screentest

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// tabsWidth is about what the window's tabs and menus take from the top bar of a narrow window.
const tabsWidth = 350

// Alone is a user of one screen, run by itself.
type Alone struct {
	*User
	Screen screen.Screen
	Env    *screen.Env
	// Opened is what the screen has handed to others, and Others what it sees of their work.
	Opened []document.Part
	Others map[string]document.Part

	tab screen.Tab
}

// Open runs a screen by itself. Its random numbers come from the seed.
func Open(tb testing.TB, tab screen.Tab, seed uint64) *Alone {
	a := open(tb, tab, seed)
	a.Send()
	return a
}

func open(tb testing.TB, tab screen.Tab, seed uint64) *Alone {
	a := &Alone{User: NewUser(tb), tab: tab}
	a.Others = map[string]document.Part{
		document.PlayScreen:   &document.Play{Timeline: document.Timeline{Line: player.OfMoves(cube.State{}, nil)}},
		document.MyCubeScreen: &document.MyCube{},
	}
	host := screen.NewHost(panel.NewKit(a.Platform, a.Jobs, seed))
	a.Env = host.Env
	a.Env.Open = func(part document.Part) { a.Opened = append(a.Opened, part) }
	a.Env.Peek = func(id string) document.Part { return a.Others[id] }
	a.Screen = tab.New(a.Env)
	host.Shown = a.Screen
	noTabs := func(bar scene.Rect, page *scene.Rect) scene.Rect {
		if tab.Under != nil {
			page.CutTop(widget.SmallButton, widget.Gap)
		}
		bar.CutLeft(tabsWidth, 0)
		return bar
	}
	a.Update = func(in *screen.Input) *scene.Scene {
		return host.Update(in, host.Scale(in), func() { host.DrawShown(noTabs) })
	}
	tb.Cleanup(a.Jobs.CancelAll)
	return a
}

// Restart returns a new instance of the screen, which has been given this one's work by way of JSON.
// It checks that the new one would save the same again.
func (a *Alone) Restart() *Alone {
	a.Helper()
	saved := a.marshal(a.Screen.Save())
	b := a.reopen(saved)
	for range 3 { // before it is drawn, and while its jobs catch up
		if again := a.marshal(b.Screen.Save()); again != saved {
			a.Fatalf("restored from\n%s\nit saves\n%s", saved, again)
		}
		b.Send()
	}
	return b
}

func (a *Alone) reopen(saved string) *Alone {
	a.Helper()
	part := reflect.New(reflect.TypeOf(a.Screen.Save()).Elem()).Interface().(document.Part)
	if err := json.Unmarshal([]byte(saved), part); err != nil || part.Check() != nil {
		a.Fatalf("%s cannot be read: %v, %v", saved, err, part.Check())
	}
	b := open(a.TB, a.tab, 0)
	b.Env.Progress = maps.Clone(a.Env.Progress)
	b.Screen.Restore(part)
	return b
}

func (a *Alone) marshal(part document.Part) string {
	data, err := json.Marshal(part)
	if err != nil {
		a.Fatal(err)
	}
	return string(data)
}

// Shows waits for rest, and checks the cube of the screen's player against moves from solved.
func (a *Alone) Shows(moves string) {
	a.Helper()
	a.Wait(1e4)
	p := a.Screen.Player()
	if p.Frame() != (cube.Frame{State: algebra.Effect(algebra.MustParse(moves)...)}) {
		a.Fatalf("the cube is not %q; the timeline has %v", moves, p.Timeline().Moves)
	}
}
