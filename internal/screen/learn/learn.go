// Package learn is the screen of lessons. A step shows a cube of its own, or an
// instance of another screen that is also its own, so a lesson cannot touch the user's work.
package learn

import (
	"slices"

	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "Learn", About: "A course on why it all works", New: New}

const (
	columnShare  = 0.32 // of the page's width, for the text
	widestColumn = 430
	figureWidth  = 860  // what its picture needs
	guestWidth   = 1088 // what another screen needs; with less room it is scaled down
)

type learnScreen struct {
	env *screen.Env
	// unopened is where to begin. The lessons are not read until the screen is first drawn.
	unopened   *document.Learn
	lessons    []*lesson.Lesson // the built-in ones, then the user's own
	unreadable []string         // the texts of own lessons that are kept although they cannot be read
	language   text.Watch
	lesson     int
	step       int
	scroll     widget.Scroller

	writer writer
	trial  trial

	solvers []*panel.Solver // one for each row of a race
	bench   *bench          // the step's own cube
	// The step may show one of these in its place.
	race  *race
	guest screen.Screen
	// On a compact page, the guest may have all the room.
	enlarged bool
	panner   widget.Panner

	guests map[string]screen.Screen // by the identifiers of their parts
	myCube *myCubeCopy
}

// New returns the screen at the first lesson.
func New(env *screen.Env) screen.Screen {
	return &learnScreen{
		env:      env,
		unopened: &document.Learn{},
		writer:   writer{ui: env.UI},
		guests:   map[string]screen.Screen{},
		myCube:   newMyCubeCopy(env),
	}
}

func (s *learnScreen) current() *lesson.Step { return &s.lessons[s.lesson].Steps[s.step] }

func progressKey(l *lesson.Lesson, step int) string { return l.ID + "/" + l.Steps[step].ID }

func (s *learnScreen) passed(l *lesson.Lesson, step int) bool {
	return s.env.Progress[progressKey(l, step)]
}

func (s *learnScreen) openStep(index, number int) {
	s.lesson, s.step = index, number
	s.scroll = widget.Scroller{}
	s.panner = widget.Panner{}
	s.enlarged = false
	s.trial = trial{reply: widget.Field{ID: replyID, Placeholder: "Your answer", Plain: true}}
	if s.env.UI.Focused(replyID) || s.env.UI.Focused(sequenceID) {
		s.env.UI.Blur()
	}
	s.setStage()
}

// asking reports whether a question is open.
func (s *learnScreen) asking() bool {
	c := s.current().Challenge
	return c != nil && c.Question != nil && !s.trial.over()
}

// veiled reports whether the figure waits for an answer.
func (s *learnScreen) veiled() bool { return s.asking() && !s.current().Show["open"] }

// setStage puts up the step's figure as it is at first.
func (s *learnScreen) setStage() {
	step := s.current()
	for len(s.solvers) < max(len(step.Rows), 1) {
		s.solvers = append(s.solvers, panel.NewSolver(s.env.Kit))
	}
	for _, solver := range s.solvers {
		solver.Cancel()
	}
	start := s.myCube.cubeFor(step)
	s.bench = newBench(s.env.Kit, step, start)
	leave(s.guest)
	s.guest, s.race = nil, nil
	switch work := workOf(step); {
	case work != nil:
		s.guest = s.invite(work)
	case step.Screen() == lesson.MyCube:
		s.guest = s.myCube.open()
	case step.Rows != nil:
		s.race = newRace(s.env.Kit, step.Rows, start)
		s.race.solve(s.solvers)
	case s.veiled():
		s.bench.wait(s.answer)
	default:
		s.bench.solve(s.solvers[0])
	}
}

// reveal lets the figure show the answer.
func (s *learnScreen) reveal() {
	s.env.UI.Blur()
	switch step := s.current(); {
	case step.Challenge.Question == nil:
		s.bench.showAnswer()
	case !step.Show["open"]:
		s.setStage()
	}
}

// turnPage goes on or back a step, into the next lesson if need be.
func (s *learnScreen) turnPage(by int) {
	switch step := s.step + by; {
	case step >= 0 && step < len(s.lessons[s.lesson].Steps):
		s.openStep(s.lesson, step)
	case by > 0 && s.lesson+1 < len(s.lessons):
		s.openStep(s.lesson+1, 0)
	case by < 0 && s.lesson > 0:
		s.openStep(s.lesson-1, len(s.lessons[s.lesson-1].Steps)-1)
	}
}

func (s *learnScreen) Player() *player.Player {
	switch {
	case s.guest != nil:
		return s.guest.Player()
	case s.race != nil:
		return s.race.leader
	case s.bench != nil:
		return s.bench.views.Player
	}
	return nil
}

func (s *learnScreen) Entry() *panel.Entry {
	if typist, ok := s.guest.(screen.Typist); ok {
		return typist.Entry()
	}
	return nil
}

func (s *learnScreen) Escape() bool {
	if escaper, ok := s.guest.(screen.Escaper); ok {
		return escaper.Escape()
	}
	if s.bench != nil && s.bench.views.EndDrag(false) {
		return true
	}
	return slices.ContainsFunc(s.solvers, (*panel.Solver).Stop)
}

func (s *learnScreen) Leave() {
	s.env.Cue = panel.Cue{}
	leave(s.guest)
	if s.bench != nil {
		s.bench.views.EndDrag(true)
		s.bench.views.Player.Pause()
	}
}

func (s *learnScreen) Bar(r scene.Rect) {
	s.open()
	if s.guest != nil && s.figure() == nil {
		s.guest.Bar(r)
	}
}

func (s *learnScreen) Draw(page scene.Rect) {
	s.open()
	u := s.env.UI
	s.giveCue()
	column := page.CutLeft(min(columnShare*page.W, widestColumn), widget.Gap)
	switch {
	case s.figure() != nil:
		u.Shrunk(page, figureWidth, s.figure().Illustrate)
	case s.guest != nil:
		u.Shrunk(page, guestWidth, s.guest.Draw)
	case s.race != nil:
		s.race.draw(page)
	default:
		s.judge()
		s.bench.draw(page)
	}
	s.drawText(column) // last, since its buttons change the step
}

func (s *learnScreen) giveCue() {
	words := s.writer.pointed()
	s.env.Cue = panel.Cue{Places: words.Places, Part: words.Part, Veiled: s.veiled()}
	if words.Lights() {
		s.env.UI.Lingers = true
	}
}

func (s *learnScreen) Keys() []widget.Chapter {
	s.open()
	own := widget.Chapter{Title: "LESSON", Claim: s.typeReply, Bindings: []widget.Binding{
		widget.BindPair("The step before, or the next", s.turnPage, "Ctrl+←", "Ctrl+→"),
		widget.BindPair("The same, from a clicker", s.turnPage, "PgUp", "PgDn"),
		widget.Gesture("Light what they speak of", "Point at words"),
	}}
	if s.guest != nil && s.figure() == nil {
		return slices.Insert(s.guest.Keys(), 0, own)
	}
	own.Bindings = append(own.Bindings,
		widget.Bind("The next step", func() { s.turnPage(1) }, "Enter"),
		widget.Bind("Start this step again", func() { s.openStep(s.lesson, s.step) }, "Ctrl+0"))
	chapters := []widget.Chapter{own}
	if s.guest == nil && s.race == nil && !s.veiled() {
		chapters = append(chapters, s.bench.views.TurnKeys())
	}
	if p := s.Player(); p != nil && !s.veiled() {
		chapters = append(chapters, panel.PlaybackKeys(p))
	}
	return append(chapters, s.env.CommonKeys())
}

// Place returns the lesson and the step on show.
func (s *learnScreen) Place() (*lesson.Lesson, *lesson.Step) {
	s.open()
	return s.lessons[s.lesson], s.current()
}
