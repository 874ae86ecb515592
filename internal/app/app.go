// Package app is the program behind the window: the tabs, the dialogs, and saving.
// Input goes in, and a scene comes out. It has no display, clock or threads of
// its own, so tests can script it.
package app

import (
	"context"
	"time"

	"ringcube/internal/app/binder"
	"ringcube/internal/app/dialog"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/screen/compare"
	"ringcube/internal/screen/count"
	"ringcube/internal/screen/find"
	"ringcube/internal/screen/funnel"
	"ringcube/internal/screen/graph"
	"ringcube/internal/screen/learn"
	"ringcube/internal/screen/loops"
	"ringcube/internal/screen/mycube"
	"ringcube/internal/screen/play"
	"ringcube/internal/screen/practice"
	"ringcube/internal/solve"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// tabs are the screens, in order. The first takes the text that another has no field for.
var tabs = []screen.Tab{
	play.Tab,
	mycube.Tab,
	learn.Tab,
	practice.Tab,
	loops.Tab,
	compare.Tab,
	graph.Tab,
	count.Tab,
	funnel.Tab,
	find.Tab,
}

// A Config is what the app needs from outside.
type Config struct {
	Launch
	Platform *platform.Platform
	Jobs     *job.Runner
	Seed     uint64
	Window   string // tells this window from any other that shares the platform's store
}

// An App is the screens, and which of them is in sight.
type App struct {
	host      *screen.Host
	env       *screen.Env
	screens   []screen.Screen       // as tabs lists them
	ids       []string              // of their parts
	shown     int                   // the user's own screen that is in sight, or would be but for a page
	inSight   int                   // the tab of whichever is
	lastUnder map[*screen.Group]int // the screen that each group last showed

	export   *dialog.Export
	voice    *panel.Voice
	settings *dialog.Settings
	binder   *binder.Binder
	saver    *autosaver
	language text.Watch
}

// New returns the app as the last run left it, with what the launch asks for on top.
// It may write to the store, so call it only once there is a window.
func New(config Config) *App {
	host := screen.NewHost(panel.NewKit(config.Platform, config.Jobs, config.Seed))
	a := &App{host: host, env: host.Env, lastUnder: map[*screen.Group]int{}}
	host.ShowTypist = func() { a.show(0) }
	host.MoreKeys = a.keys()
	a.env.Open, a.env.Peek = a.open, a.peek
	a.env.Follow = a.follow
	a.export = dialog.NewExport(host, a.printer)

	shelf := document.NewShelf(config.Platform.Store, config.Window)
	warnings := a.restore(shelf, config.Language)
	a.settings = dialog.NewSettings(a.env, a.voice)
	host.Claim = a.binder.Claim
	host.FigureOnly = func() bool { return a.env.Classroom && a.binder.Showing() }
	host.Foot = a.binder.DrawFoot
	a.saver = newAutosaver(shelf, config.Jobs, a.snapshot, a.reportSave)
	a.launch(config.Launch)
	if config.Platform.Warning != nil {
		warnings = append(warnings, config.Platform.Warning)
	}
	if len(warnings) > 0 {
		a.env.Notices.Warn(warnings...)
	}
	if !config.Platform.Diskless { // or it would be built at every visit
		a.env.Activity.BuildTable(solve.Options{})
	}
	a.readLessonsAhead()
	return a
}

// Update takes in time and events, and returns the picture, which is good until the next Update.
func (a *App) Update(in *screen.Input) *scene.Scene {
	active := len(in.Events) > 0 || a.env.Jobs.Busy() || a.host.Moving()
	a.saver.collect()
	a.voice.AdviseOfBoxes()
	if a.language.Changed() {
		a.readLessonsAhead()
	}
	picture := a.host.Update(in, a.host.Scale(in), a.draw)
	u := a.env.UI
	a.saver.tick(u, active || !u.WakeAt.IsZero())
	return picture
}

func (a *App) draw() {
	switch e := a.env.UI.Event; e.Kind {
	case widget.Drop:
		a.drop(e.Files)
	case widget.Link:
		a.follow(e.Text)
	}
	a.host.DrawShown(a.drawTabs)
}

// Save saves at once.
func (a *App) Save() error { return a.saver.saveNow() }

// Close stops all work in the background, and saves.
func (a *App) Close() error {
	err := a.Save()
	a.env.Jobs.CancelAll()
	return err
}

// NextUpdate returns when the picture will change without input, and false if never.
func (a *App) NextUpdate() (time.Time, bool) { return a.host.NextUpdate() }

// Cursor returns the shape that the pointer should have.
func (a *App) Cursor() widget.Cursor { return a.env.UI.Cursor }

// Caret returns where text is being typed, in pixels. It is empty if no field has the keyboard.
func (a *App) Caret() scene.Rect {
	u := a.env.UI
	if u.Editing == nil {
		return scene.Rect{}
	}
	return scene.Rect{X: u.Caret.X * u.Scale, Y: u.Caret.Y * u.Scale, W: u.Caret.W * u.Scale, H: u.Caret.H * u.Scale}
}

// Notice returns the last passing message.
func (a *App) Notice() string { return a.env.Notices.Last() }

// Fullscreen reports whether the window should fill the screen.
func (a *App) Fullscreen() bool { return a.env.Classroom }

// Title says in a few words where things stand, for the window's frame and for screen readers.
func (a *App) Title() string {
	if reporter, ok := a.host.Shown.(screen.Reporter); ok {
		return text.Say("ringcube – %v", reporter.Status())
	}
	return text.Say("ringcube – %v", tabs[a.inSight].Name)
}

// readLessonsAhead is for a program with one thread, where reading them all at once would be a stall.
func (a *App) readLessonsAhead() {
	if a.env.Platform.Worker == nil {
		return
	}
	a.env.Jobs.Start(new(job.Job), func(ctx context.Context, _ func(func())) func() {
		lesson.ReadAhead(ctx)
		return func() {}
	})
}
