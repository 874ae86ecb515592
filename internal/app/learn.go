package app

import (
	"slices"
	"strconv"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/view"
	"ringcube/internal/settings"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/solver"
)

// learn is the state of the Learn screen.
type learn struct {
	lessons  []*lesson.Lesson
	lesson   int
	step     int
	progress settings.Progress

	// Lessons have a cube of their own, which changes places with the Play
	// screen's while they are up.
	player *player.Player
	stage  stage

	from        cube.State
	orbits      [lesson.NumOrbits]bool
	met, hinted bool
	tools       []lesson.Tool // still to be used by "Show me"
	nextTool    time.Time
	scroll      widget.Scroller
}

func (l *learn) current() *lesson.Step { return &l.lessons[l.lesson].Steps[l.step] }

func stepKey(l *lesson.Lesson, step int) string { return l.Title + "/" + l.Steps[step].Title }

func (l *learn) passed(of *lesson.Lesson, step int) bool {
	return slices.Contains(l.progress.Passed, stepKey(of, step))
}

// swapCubes is called on the way into the lessons and on the way out.
func (a *App) swapCubes() {
	l := &a.learn
	a.dropSearch()
	a.player, l.player, a.stage, l.stage = l.player, a.player, l.stage, a.stage
	if a.player == nil { // the first time: go on from the last run
		l.lessons = slices.Clone(lesson.Builtin())
		at := max(slices.IndexFunc(l.lessons, func(of *lesson.Lesson) bool { return of.Title == l.progress.Lesson }), 0)
		a.openStep(at, min(max(l.progress.Step, 0), len(l.lessons[at].Steps)-1))
	}
}

// playPlayer returns the Play screen's player, wherever it is being kept.
func (a *App) playPlayer() *player.Player {
	if a.tab == learnTab {
		return a.learn.player
	}
	return a.player
}

// openLesson goes to the start of a lesson, adding it if it is a teacher's own.
func (a *App) openLesson(of *lesson.Lesson) {
	a.show(learnTab)
	if l := &a.learn; !slices.Contains(l.lessons, of) {
		l.lessons = append(l.lessons, of)
	}
	a.openStep(slices.Index(a.learn.lessons, of), 0)
}

func (a *App) openStep(index, step int) {
	l := &a.learn
	a.dropSearch()
	l.lesson, l.step, l.met, l.hinted, l.scroll = index, step, false, false, widget.Scroller{}
	l.progress.Lesson, l.progress.Step = l.lessons[index].Title, step
	s := l.current()

	a.stage = newStage()
	a.stage.numbers, a.stage.cycles, a.stage.recolour = s.Show["numbers"], s.Show["cycles"], s.Show["recolour"]
	if s.Show["cube"] || s.Show["net"] || s.Show["rings"] {
		a.stage.hidden = [panes]bool{ringsPane: !s.Show["rings"], cubePane: !s.Show["cube"], netPane: !s.Show["net"]}
	}
	if s.Show["morph"] {
		a.stage.enlarged, a.stage.morph.on = ringsPane, true
		if axis, layer, hi := s.Band.Layers(); layer == hi {
			a.stage.morph.band = view.RingIndex(axis, layer)
		}
	}
	a.restartStep()
	switch {
	case s.A != "":
		a.compare.pose(s)
	case s.Generators != "":
		a.graphPose(s.Generators, s.Show["qtm"])
	case s.Solve != "":
		a.solveWith(solver.Options{Method: solver.Method(s.Solve)})
	}
}

// restartStep puts the cube as the step has it at first.
func (a *App) restartStep() {
	l, s := &a.learn, a.learn.current()
	colours := player.StandardColours
	if l.from = s.From; s.Show["own"] && a.my.reading != nil {
		l.from, colours = a.my.reading.Start, a.my.reading.Colours
	}
	l.orbits, l.tools = [lesson.NumOrbits]bool{}, nil
	a.stage.morph.at, a.stage.morph.goal = s.Slider, s.Slider
	if a.player = player.New(player.NewTimeline(player.ByHand, l.from, colours)); s.Play != nil {
		a.player = player.New(typedTimeline(s.Play, l.from, colours))
		a.player.Play()
	}
}

// pose sets the screen up for a step of a lesson.
func (c *comparison) pose(s *lesson.Step) {
	c.fields[0].Set(s.A)
	c.fields[1].Set(s.B)
	c.pairing, c.repeat, c.posed = 0, s.Show["repeat"], true
	for word, pairing := range map[string]int{"products": 1, "commutator": commutatorPairing, "conjugate": conjugatePairing} {
		if s.Show[word] {
			c.pairing = pairing
		}
	}
}

func (a *App) showMe() {
	l, c := &a.learn, a.learn.current().Challenge
	switch a.restartStep(); {
	case c.Slides():
		a.stage.morph.goal = view.AsRings
	case c.Tools != nil:
		l.tools = c.Tools
	default:
		a.player.Load(player.NewTimeline(player.Typed, l.from, player.StandardColours, algebra.Stage{Name: text.Verbatim("One answer"), Moves: c.Answer}))
		a.player.Pace = 0.5
		a.player.Play()
	}
}

func (a *App) useTool(t lesson.Tool) {
	a.player.Load(player.NewTimeline(player.ByHand, t.Apply(a.player.Position()), player.StandardColours))
}

// attempt is what has been done in this step, as far as it has been shown.
func (a *App) attempt() lesson.Attempt {
	l, line, played := &a.learn, a.player.Timeline(), int(a.player.Cursor())
	attempt := lesson.Attempt{From: l.from, Now: line.At(played), Moves: line.Moves[:played], Slider: a.stage.morph.at}
	l.orbits[lesson.Orbit(attempt.Now)] = true
	for _, seen := range l.orbits {
		if seen {
			attempt.Orbits++
		}
	}
	return attempt
}

// judge passes the challenge once the cube has come to rest on an answer.
func (a *App) judge() {
	l, attempt := &a.learn, a.attempt()
	if c := l.current().Challenge; c != nil && !l.met && !a.player.Moving() && c.Met(&attempt) {
		if l.met = true; !l.passed(l.lessons[l.lesson], l.step) {
			l.progress.Passed = append(l.progress.Passed, stepKey(l.lessons[l.lesson], l.step))
		}
	}
}

// turnPage goes on or back a step, into the next lesson if need be.
func (a *App) turnPage(by int) {
	switch l := &a.learn; {
	case l.step+by >= 0 && l.step+by < len(l.lessons[l.lesson].Steps):
		a.openStep(l.lesson, l.step+by)
	case by > 0 && l.lesson+1 < len(l.lessons):
		a.openStep(l.lesson+1, 0)
	case by < 0 && l.lesson > 0:
		a.openStep(l.lesson-1, len(l.lessons[l.lesson-1].Steps)-1)
	}
}

func (l *learn) title(i int) string { return strconv.Itoa(i+1) + "  " + l.lessons[i].Title }

// borrowed returns the screen that the step shows, if it is not the lesson's own cube.
func (a *App) borrowed() *screen {
	switch s := a.learn.current(); {
	case s.A != "":
		return &a.screens[compareTab]
	case s.Generators != "":
		return &a.screens[graphTab]
	case s.Show["my-cube"]:
		return &a.screens[myCubeTab]
	}
	return nil
}

func (a *App) learnPlayer() *player.Player {
	if s := a.borrowed(); s != nil {
		return s.player(a)
	}
	return a.player
}

func learnControls(a *App) []chapter {
	own := chapter{"LESSON", []binding{
		{keys("Ctrl+←", "Ctrl+→"), "The step before, or the next", func(a *App, key int) { a.turnPage(2*key - 1) }},
	}}
	if s := a.borrowed(); s != nil {
		return append([]chapter{own}, s.controls(a)...)
	}
	own.bindings = append(own.bindings,
		binding{keys("Enter"), "The next step", func(a *App, _ int) { a.turnPage(1) }},
		binding{keys("Ctrl+0"), "Start this step again", only((*App).restartStep)})
	return []chapter{own, turnControls(a), playbackControls(), commonControls()}
}
