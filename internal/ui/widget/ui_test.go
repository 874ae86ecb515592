package widget

import (
	"slices"
	"strings"
	"testing"

	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A page builds some controls, once for each event and once more, as a screen does.
type page struct {
	*UI
	t    *testing.T
	draw func()
}

func newPage(t *testing.T, draw func(*UI)) *page {
	theme := style.Dark
	u := &UI{Theme: &theme}
	p := &page{u, t, func() { draw(u) }}
	p.send()
	return p
}

func (p *page) send(events ...Event) {
	for _, e := range events {
		p.build(e)
	}
	p.build(Event{At: p.Event.At})
}

func (p *page) build(e Event) {
	p.Begin(e, 1000, 800, 1)
	p.draw()
	if p.Popup != nil {
		p.Popup()
	}
	p.End()
}

// mouse presses or releases the left button on a target.
func (p *page) mouse(kind Kind, t scene.Target) {
	p.t.Helper()
	r, ok := p.Find(t)
	if !ok {
		p.t.Fatalf("there is no %v", t)
	}
	p.send(Event{Kind: kind, At: r.Centre()})
}

func (p *page) click(t scene.Target) {
	p.t.Helper()
	p.mouse(Press, t)
	p.mouse(Release, t)
}

// press presses keys that type nothing.
func (p *page) press(chords ...string) {
	for _, chord := range chords {
		p.send(keyEvent(chord))
	}
}

func keyEvent(chord string) Event {
	key, ctrl := strings.CutPrefix(chord, "Ctrl+")
	key, shift := strings.CutPrefix(key, "Shift+")
	return Event{Kind: KeyDown, Key: Key(key), Ctrl: ctrl, Shift: shift}
}

// row returns a place for the nth control, well apart from the others.
func row(n int) scene.Rect { return scene.Rect{X: 100, Y: float64(50 * (n + 1)), W: 200, H: ButtonRow} }

// buttons is a column of buttons, and the identities of those that have been clicked.
type buttons struct {
	controls []Control
	clicked  []ID
}

func (b *buttons) draw(u *UI) {
	for i, c := range b.controls {
		if u.Button(row(i), c) {
			b.clicked = append(b.clicked, c.ID)
		}
	}
}

func (b *buttons) had(t *testing.T, want ...ID) {
	t.Helper()
	if !slices.Equal(b.clicked, want) {
		t.Errorf("the clicks are %q, want %q", b.clicked, want)
	}
}
