// Package learn is the screen of lessons. A step shows a cube of its own, or an
// instance of another screen that is also its own, so a lesson cannot touch the user's work.
package learn

import (
	"slices"

	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/screen/compare"
	"ringcube/internal/screen/graph"
	"ringcube/internal/study/lesson"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "Learn", About: "Fourteen short lessons on why it all works", New: New}

const (
	columnShare  = 0.31 // of the page's width, for the text
	widestColumn = 380
	guestWidth   = 1088 // what another screen needs; with less room it is scaled down
)

type learnScreen struct {
	env *screen.Env
	// unopened is where to begin. The lessons are not read until the screen is first drawn.
	unopened *document.Learn
	lessons  []*lesson.Lesson // the built-in ones, then the user's own
	lesson   int
	step     int
	scroll   widget.Scroller

	solver *panel.Solver
	bench  *bench        // the step's own cube
	guest  screen.Screen // the screen that the step shows in its place, or nil

	compare, graph screen.Screen
	myCube         *myCubeCopy
}

// New returns the screen at the first lesson.
func New(env *screen.Env) screen.Screen {
	return &learnScreen{
		env:      env,
		unopened: &document.Learn{},
		solver:   panel.NewSolver(env.Kit),
		compare:  compare.New(env),
		graph:    graph.New(env),
		myCube:   newMyCubeCopy(env),
	}
}

func (s *learnScreen) current() *lesson.Step { return &s.lessons[s.lesson].Steps[s.step] }

func progressKey(l *lesson.Lesson, step int) string { return l.ID + "/" + l.Steps[step].ID }

func (s *learnScreen) passed(l *lesson.Lesson, step int) bool {
	return s.env.Progress[progressKey(l, step)]
}

// judge records the step's challenge as passed once the cube has come to rest on an answer.
func (s *learnScreen) judge() {
	b := s.bench
	attempt := b.attempt()
	if b.step.Challenge == nil || b.met || b.views.Player.Moving() {
		return
	}
	if b.step.Challenge.Met(&attempt) {
		b.met = true
		s.env.Progress[progressKey(s.lessons[s.lesson], s.step)] = true
	}
}

func (s *learnScreen) openStep(index, number int) {
	s.lesson, s.step = index, number
	s.scroll = widget.Scroller{}
	s.solver.Cancel()
	step := s.current()
	s.bench = newBench(s.env.Kit, step, s.myCube.cubeFor(step))
	s.guest = nil
	switch {
	case step.A != "":
		s.guest = s.compare
		s.guest.Restore(comparison(step))
	case step.Generators != "":
		s.guest = s.graph
		s.guest.Restore(&document.Graph{Generators: step.Generators, Quarters: step.Show["qtm"]})
	case step.Show["my-cube"]:
		s.guest = s.myCube.open()
	default:
		s.bench.solve(s.solver)
	}
}

func comparison(step *lesson.Step) *document.Compare {
	c := &document.Compare{A: step.A, B: step.B, Pairing: document.Apart, Repeat: step.Show["repeat"], Playing: true}
	switch {
	case step.Show["commutator"]:
		c.Pairing = document.Commutator
	case step.Show["conjugate"]:
		c.Pairing = document.Conjugate
	case step.Show["products"]:
		c.Pairing = document.AThenB
	}
	return c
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
	return s.solver.Stop()
}

func (s *learnScreen) Leave() {
	if s.bench != nil {
		s.bench.views.EndDrag(true)
		s.bench.views.Player.Pause()
	}
}

func (s *learnScreen) Bar(r scene.Rect) {
	s.open()
	if s.guest != nil {
		s.guest.Bar(r)
	}
}

func (s *learnScreen) Draw(page scene.Rect) {
	s.open()
	column := page.CutLeft(min(columnShare*page.W, widestColumn), widget.Gap)
	if s.guest != nil {
		s.env.UI.Shrunk(page, guestWidth, s.guest.Draw)
	} else {
		s.judge()
		s.bench.draw(page)
	}
	s.drawText(column) // last, since its buttons change the step
}

func (s *learnScreen) Keys() []widget.Chapter {
	s.open()
	own := widget.Chapter{Title: "LESSON", Bindings: []widget.Binding{
		widget.BindPair("The step before, or the next", s.turnPage, "Ctrl+←", "Ctrl+→"),
	}}
	if s.guest != nil {
		return slices.Insert(s.guest.Keys(), 0, own)
	}
	own.Bindings = append(own.Bindings,
		widget.Bind("The next step", func() { s.turnPage(1) }, "Enter"),
		widget.Bind("Start this step again", s.bench.restart, "Ctrl+0"))
	views := s.bench.views
	return []widget.Chapter{own, views.TurnKeys(), panel.PlaybackKeys(views.Player), s.env.CommonKeys()}
}
