// Package app is the program behind the window: input goes in, a scene comes
// out. It has no display, clock or threads of its own, so tests can script it.
package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/settings"
	"ringcube/internal/study/lesson"
	"ringcube/solver"
)

// A Config is what the app needs from outside.
type Config struct {
	Position, Play *cube.Reading              // what to open on; either may be nil
	Learn          bool                       // open on the lessons
	Lesson         *lesson.Lesson             // and on this one, if not nil
	Saved          *settings.Saved            // from the last run; may be nil
	Save           func(settings.Saved) error // may be nil
	Warning        error                      // to show on opening
	Seed           uint64
	Go             func(work func()) // runs work in the background
	Wake           func()            // asks, from any goroutine, for an Update
	Solve          func(context.Context, cube.State, solver.Options) (solver.Solution, error)
	Prepare        func(context.Context, solver.Options) error
	Export         func(export.Job, context.Context, string) error
	Home           string // the user's folder
	ReadClipboard  func() (string, error)
	WriteClipboard func(string) error
}

// An Input is the state of the window, and what has happened since the last one.
// Lengths are in pixels.
type Input struct {
	Now           time.Time
	Width, Height float64
	Density       float64 // pixels to a point
	Pointer       scene.Point
	Shift         bool
	Events        []widget.Event
}

// An App is the whole program's state.
type App struct {
	ui     widget.UI
	config Config
	rng    *rand.Rand
	jobs   jobs
	queue  []widget.Event // waiting for a job that they must follow
	shift  bool

	screens      []screen
	tab          int
	my           myCube
	learn        learn
	choices      settings.Choices
	names        [6]string // of the six colours, as they are shown
	customFields [6]widget.Field
	export       exporter
	classroom    bool
	keeper       keeper
	compare      comparison
	graph        graphLab
	find         finder
	details      details
	library      library
	lengths      lengths
	allowed      allowedTurns

	player *player.Player
	method *method
	search *search
	table  tableBuild
	entry  entry
	stage  stage
	strip  strip
	pad    int // which page of the pad is up
	notice notice
	popup  func(*App) // what floats over the screen, if anything
	turns  map[cube.Move]*turnFacts
	facts  positionFacts
}

// New returns the app as it opens.
func New(config Config) *App {
	a := &App{
		config:  config,
		rng:     rand.New(rand.NewPCG(config.Seed, 0)),
		allowed: allowedTurns{},
		compare: newComparison(),
		screens: screens(),
		my:      newMyCube(),
		entry:   newEntry(),
		stage:   newStage(),
		turns:   map[cube.Move]*turnFacts{},
	}
	a.restore(*cmp.Or(config.Saved, new(settings.Defaults())))
	// What the command line asks for goes on top of the last run's cube, which Undo brings back.
	start, colours := cube.State{}, a.homeColours()
	if r := config.Position; r != nil {
		if start = r.State(); r.HasStart {
			colours = r.Colours
		}
		a.noteReading(r)
	}
	if r := config.Play; r != nil {
		a.player.Load(typedTimeline(r, start, colours))
		a.player.Play()
		a.noteReading(r)
	} else if config.Position != nil {
		a.player.Load(player.NewTimeline(player.ByHand, start, colours))
	}
	if config.Lesson != nil {
		a.openLesson(config.Lesson)
	} else if config.Learn {
		a.show(learnTab)
	}
	if config.Warning != nil {
		a.warn(config.Warning.Error())
	}
	a.buildTable(solver.Options{Method: solver.TwoPhase})
	return a
}

// The layout is designed for a page of this size. A larger window magnifies it;
// a smaller one reflows it, and shrinks it only as far as it stays easy to read.
const (
	designWidth, designHeight     = 1440, 900
	reflowWidth, reflowHeight     = 1280, 780
	smallestWidth, smallestHeight = 1120, 700
)

// The smallest window, in points.
const MinWidth, MinHeight = 960, 600

func (a *App) pageScale(in *Input) float64 {
	fit := func(w, h float64) float64 { return min(in.Width/w, in.Height/h) }
	switch {
	case a.presenting():
		return fit(classroomWidth, classroomHeight)
	case a.classroom: // the other screens need their controls, but can be as large as fits
		return fit(smallestWidth, smallestHeight)
	}
	comfortable := min(in.Density, max(fit(reflowWidth, reflowHeight), 0.86*in.Density))
	return min(max(fit(designWidth, designHeight), comfortable), fit(smallestWidth, smallestHeight))
}

// Update takes in time and events, and returns the picture, which is good until the next Update.
func (a *App) Update(in *Input) *scene.Scene {
	stirred := len(in.Events) > 0 || len(a.jobs.running) > 0 || a.playerInSight().Moving()
	if p := a.playerInSight(); p.Moving() && !a.ui.Now.IsZero() {
		p.Advance(in.Now.Sub(a.ui.Now).Seconds())
	}
	a.ui.Now, a.shift = in.Now, in.Shift
	scale := a.pageScale(in)
	build := func(e widget.Event) {
		a.playerInSight().Still = a.choices.ReducedMotion
		a.ui.Begin(e, in.Width/scale, in.Height/scale, scale)
		a.build()
		a.ui.End()
	}
	for _, e := range in.Events {
		e.At = e.At.Mul(1 / scale)
		if e.Key == widget.Escape && a.jobs.holding() {
			a.jobs.cancelHolding()
			continue
		}
		a.queue = append(a.queue, e)
	}
	for a.jobs.finish(); len(a.queue) > 0 && !a.jobs.holding(); a.jobs.finish() {
		e := a.queue[0]
		a.queue = a.queue[1:]
		build(widget.Event{At: e.At}) // the event must meet the screen as it is now
		build(e)
	}
	a.dropStaleSearch()
	hot := a.ui.Hot
	build(widget.Event{At: in.Pointer.Mul(1 / scale)})
	if a.ui.Hit(a.ui.Event.At) != a.ui.Hot || hot != a.ui.Hot {
		a.ui.Wake(in.Now) // something else has come under the pointer
	}
	a.keep(stirred || !a.ui.WakeAt.IsZero())
	return &a.ui.Scene
}

func (a *App) playerInSight() *player.Player {
	if p := a.screens[a.tab].player(a); p != nil {
		return p
	}
	return a.player
}

// NextUpdate returns when the picture will change without input, and false if never.
func (a *App) NextUpdate() (time.Time, bool) {
	if a.playerInSight().Moving() {
		return a.ui.Now, true
	}
	return a.ui.WakeAt, !a.ui.WakeAt.IsZero()
}

// Cursor returns the shape that the pointer should have.
func (a *App) Cursor() widget.Cursor { return a.ui.Cursor }

// Title says in a few words where things stand, for the window's frame and for screen readers.
func (a *App) Title() string {
	f := a.player.Frame()
	switch {
	case a.tab != playTab:
		return "ringcube – " + a.screens[a.tab].name
	case a.player.Moving() || f.Move != cube.Move{}:
		return "ringcube – turning"
	case f.State.Solved():
		return "ringcube – solved"
	}
	return "ringcube – " + f.State.String()
}
