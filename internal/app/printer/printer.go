// Package printer makes handouts of lessons and of pages. It runs the real screens with no
// window, and keeps their figures, so that paper shows what the window does.
package printer

import (
	"context"
	"strings"
	"time"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
)

// A Printer has what the screens need. Its methods are slow, and may run on any thread.
type Printer struct {
	Tabs     []screen.Tab
	Platform *platform.Platform
	Prefs    document.Preferences
	Progress func(done float64) // may be nil
}

// The size of the page that the screens are drawn on. A low one gives figures as wide as a sheet of paper.
const pageWidth, pageHeight, figureWidth = 1440, 660, 800

// A press is the screens of one handout, and their jobs.
type press struct {
	host  *screen.Host
	tabs  map[string]screen.Tab // by the identifiers of their parts
	woken chan struct{}
	now   time.Time
}

func (p Printer) newPress() *press {
	pr := &press{tabs: map[string]screen.Tab{}, woken: make(chan struct{}, 1), now: time.Unix(0, 0)}
	wake := func() {
		select {
		case pr.woken <- struct{}{}:
		default:
		}
	}
	kit := panel.NewKit(p.Platform, &job.Runner{Go: func(work func()) { go work() }, Wake: wake}, 0)
	kit.Prefs = p.Prefs
	kit.Prefs.ReducedMotion = true
	kit.Recolour()
	kit.UI.Theme = handout.Paper(kit.UI.Theme)
	pr.host = screen.NewHost(kit)
	pr.host.FigureOnly = func() bool { return true }
	env := pr.host.Env
	env.Open = func(document.Part) {}
	env.Peek = func(id string) document.Part { return pr.tabs[id].New(env).Save() }
	for _, tab := range p.Tabs {
		pr.tabs[tab.New(env).Save().Screen()] = tab
	}
	return pr
}

// show puts some work on a fresh screen, and waits until that has come to rest.
func (pr *press) show(ctx context.Context, work document.Part) error {
	if leaver, ok := pr.host.Shown.(screen.Leaver); ok {
		leaver.Leave()
	}
	pr.host.Shown = pr.tabs[work.Screen()].New(pr.host.Env)
	pr.host.Shown.Restore(work)
	for {
		pr.draw()
		if !pr.host.Env.Jobs.Busy() {
			return ctx.Err()
		}
		select {
		case <-pr.woken:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (pr *press) draw() *scene.Scene {
	pr.now = pr.now.Add(time.Hour)
	in := &screen.Input{Now: pr.now, Width: pageWidth, Height: pageHeight, Density: 1, Pointer: scene.Pt(-1, -1)}
	noTabs := func(bar scene.Rect, _ *scene.Rect) scene.Rect { return bar }
	return pr.host.Update(in, 1, func() { pr.host.DrawShown(noTabs) })
}

// illustrate gives a section the figure that is on show. Moves that have solved a cube are shown from their start.
func (pr *press) illustrate(section *handout.Section, rewind bool) {
	pr.draw()
	if p := pr.host.Shown.Player(); p != nil && len(p.Timeline().Moves) > 0 {
		if rewind && p.Frame().State.Solved() && p.Timeline().At(0) != (cube.State{}) {
			p.Seek(0)
		}
		section.Caption = captionOf(p)
	}
	section.Figure = pr.draw().Figure(figureWidth, pr.host.Env.UI.Theme.Page)
}

// captionOf lists the moves, if they are few enough to read.
func captionOf(p *player.Player) string {
	const mostListed = 60
	moves := p.Timeline().Moves
	if len(moves) > mostListed {
		return ""
	}
	written := strings.TrimSpace(moves.String())
	switch int(p.Cursor()) {
	case 0:
		return text.Say("Before the moves %s", written)
	case len(moves):
		return text.Say("After the moves %s", written)
	}
	return text.Say("After %d of the moves %s", int(p.Cursor()), written)
}

func (p Printer) report(done, of int) {
	if p.Progress != nil {
		p.Progress(float64(done) / float64(of))
	}
}
