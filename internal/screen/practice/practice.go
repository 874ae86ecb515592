// Package practice is the screen that deals cases to solve, on the screen or in the hand.
package practice

import (
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/job"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/view"
	"ringcube/internal/screen"
	"ringcube/internal/study/practice"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "Practice", About: "Drill a step of the beginner's method, or OLL, PLL or CMLL", New: New}

type practiceScreen struct {
	env     *screen.Env
	set     *practice.Set
	records practice.Records
	dealing job.Job
	failed  bool // to deal, so it is not tried again until the user asks

	dealt *dealt // nil until there is a case
	stage document.PracticeStage

	views  *panel.Views
	pad    panel.Pad
	strip  panel.Strip
	scroll widget.Scroller
}

// A dealt is one case, as it was scrambled.
type dealt struct {
	*practice.Case
	practice.Task
	scramble cube.Moves
	start    cube.State
}

// New returns the screen, which deals its first case when it is first drawn.
func New(env *screen.Env) screen.Screen {
	s := &practiceScreen{env: env, set: practice.Sets[0], strip: panel.Strip{ID: panel.ChipID}}
	solved := player.NewTimeline(player.ByHand, cube.State{}, primer.WhiteFirst)
	switches := &document.Switches{TrueColours: true, Trails: true, Hidden: []string{view.RingsTarget}}
	s.views = panel.NewViews(env.Kit, player.New(solved), switches)
	s.views.Plain = true
	return s
}

func (s *practiceScreen) Player() *player.Player { return s.views.Player }
func (s *practiceScreen) Escape() bool           { return s.views.EndDrag(false) }
func (s *practiceScreen) Leave()                 { s.views.EndDrag(true) }

func (s *practiceScreen) trying() bool { return s.dealt != nil && s.stage == "" }

// deal chooses the next case, and finds its scramble in the background.
func (s *practiceScreen) deal() {
	var last *practice.Case
	if s.dealt != nil {
		last = s.dealt.Case
	}
	rng := rand.New(rand.NewPCG(s.env.Rand.Uint64(), 0))
	next := &dealt{Case: s.set.Next(rng, s.records, last)}
	s.dealt, s.failed = nil, false
	s.env.Jobs.Start(&s.dealing, func(ctx context.Context, _ func(func())) func() {
		start := next.Deal(rng)
		task, _ := next.TaskFor(start) // it is a cube of the case
		scramble, err := practice.Scramble(ctx, rng, s.env.Platform.Solve, start, algebra.MovesOf(task.Answer))
		return func() {
			s.failed = err != nil
			if s.failed {
				s.env.Notices.Warn(err)
				return
			}
			s.take(next.Case, scramble)
		}
	})
}

// take puts up a scramble, unless it does not lead to the case.
func (s *practiceScreen) take(c *practice.Case, scramble cube.Moves) {
	start := algebra.Effect(scramble...)
	task, ok := c.TaskFor(start)
	if !ok {
		return
	}
	s.dealt = &dealt{c, task, scramble, start}
	s.stage = ""
	s.scroll = widget.Scroller{}
	s.startAgain()
}

func (s *practiceScreen) startAgain() {
	s.views.EndDrag(false)
	s.views.Player = player.New(player.NewTimeline(player.ByHand, s.dealt.start, primer.WhiteFirst))
}

// judge notices a case that has been solved on the screen, once the last turn has been shown.
func (s *practiceScreen) judge() {
	if p := s.views.Player; s.trying() && !p.Moving() && s.dealt.DoneBy(p.Position()) {
		s.stage = document.Solved
		s.records = s.set.After(s.records, s.dealt.Case, true)
	}
}

func (s *practiceScreen) reveal() {
	s.stage = document.Revealed
	s.loadAnswer()
}

func (s *practiceScreen) loadAnswer() {
	const answerPace = 0.6 // seconds a move
	s.views.EndDrag(false)
	s.views.Player = player.New(player.NewTimeline(player.Typed, s.dealt.start, primer.WhiteFirst, s.dealt.Answer...))
	s.views.Player.Pace = answerPace
}

// grade records whether the user knew an answer that they asked to see, and goes on.
func (s *practiceScreen) grade(known bool) {
	if s.dealt != nil && s.stage == document.Revealed {
		s.records = s.set.After(s.records, s.dealt.Case, known)
		s.deal()
	}
}

func (s *practiceScreen) goOn() {
	switch {
	case s.trying():
		s.reveal()
	case s.dealt != nil && s.stage == document.Solved:
		s.deal()
	}
}

func (s *practiceScreen) Keys() []widget.Chapter {
	chapters := []widget.Chapter{{Title: "PRACTICE", Bindings: []widget.Binding{
		widget.Bind("The answer, or the next case", s.goOn, "Enter"),
		widget.BindEach("I knew it, or I missed it", func(key int) { s.grade(key == 0) }, "k", "j"),
	}}}
	if s.trying() {
		chapters = append(chapters, s.views.TurnKeys())
	} else {
		chapters = append(chapters, panel.PlaybackKeys(s.views.Player))
	}
	return append(chapters, s.env.CommonKeys())
}

func (s *practiceScreen) Status() string { return text.Say("Practice: %v", s.set.Name) }
