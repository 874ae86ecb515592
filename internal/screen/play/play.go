// Package play is the first screen: a cube to turn, scramble and solve, and its moves on a timeline.
package play

import (
	"context"
	"math/rand/v2"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/screen"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "tab::Play", About: "Turn the cube, and watch it solved", New: New}

type playScreen struct {
	env        *screen.Env
	player     *player.Player
	begun      bool         // it has been drawn or restored, and so has something for Undo to go back to
	home       [6]cube.Face // the colours of a solved cube, when they were last looked at
	entered    entered
	solvedBy   *panel.MethodChoice // the last time
	solvedFrom string              // the first colour at that time

	views    *panel.Views
	entry    *panel.Entry
	methods  *panel.MethodMenu
	solver   *panel.Solver
	strip    panel.Strip
	pad      panel.Pad
	narrator panel.Narrator

	drawer        drawer // nil, or one of those below
	position      positionPanel
	library       library
	editor        editor
	goal          goalDrawer
	more          moreDrawer
	aboutDocument aboutDocument
	stepScroll    widget.Scroller
}

// New returns the screen with a solved cube.
func New(env *screen.Env) screen.Screen {
	s := &playScreen{env: env, home: env.Scheme.Home}
	s.player = player.New(s.solved())
	s.player.Pace = env.Prefs.Pace
	s.views = panel.NewViews(env.Kit, s.player, &env.Prefs.Switches)
	s.views.Arrangeable = true
	s.views.Wheels = true
	s.entry = panel.NewEntry(env.Kit, func() { s.enter(nil) })
	s.methods = panel.NewMethodMenu(env.Kit, s.positionToCompare)
	s.solver = panel.NewSolver(env.Kit)
	s.strip = panel.Strip{ID: panel.ChipID, Dot: s.views.PinDot, Counted: true, Change: s.openChanger}
	s.editor.init(env.Kit, s.player, s.edited)
	s.position.init(env.Kit, s.player)
	s.library.init(env.Kit, s.player, s.load)
	s.goal = goalDrawer{kit: env.Kit, player: s.player, solver: s.solver}
	s.goal.init()
	s.more.screen = s
	return s
}

func (s *playScreen) Player() *player.Player { return s.player }

func (s *playScreen) Entry() *panel.Entry { return s.entry }

func (s *playScreen) Leave() {
	s.views.EndDrag(true)
	s.player.Pause()
}

func (s *playScreen) Escape() bool {
	if s.views.EndDrag(false) || s.solver.Stop() || s.views.LetGoOfWheel() {
		return true
	}
	if !s.env.Classroom {
		s.views.Unenlarge()
	}
	if s.drawer != nil && !s.env.Classroom {
		s.toggle(s.drawer)
	}
	return false
}

// Status is read by scripts and screen readers.
func (s *playScreen) Status() string {
	switch f := s.player.Frame(); {
	case s.player.Moving() || f.Move != cube.Move{}:
		return text.Say("turning")
	case f.State.Solved():
		return text.Say("solved")
	default:
		return f.State.String()
	}
}

func (s *playScreen) Keys() []widget.Chapter {
	look := s.views.LookKeys()
	look.Bindings = append(look.Bindings,
		widget.Bind("Explain the position: cycles, order, parity", func() { s.toggle(&s.position) }, "i"),
	)
	deleteMove := widget.Bind("Delete the lit move; change any", func() { s.changeMove(s.player.Current()) }, "Delete")
	deleteMove.Gestures = []text.Phrase{"Right-click"}
	return []widget.Chapter{
		s.views.TurnKeys(),
		{Title: "SET UP AND SOLVE", Bindings: []widget.Binding{
			widget.Bind("Scramble", s.scramble, "Ctrl+R", "a"),
			widget.Bind("The library of algorithms", func() { s.toggle(&s.library) }, "Ctrl+K"),
			widget.Bind("Edit the set-up and the moves", func() { s.toggle(&s.editor) }, "Ctrl+D"),
			deleteMove,
			widget.Bind("Solve only some pieces, or to a pattern", func() { s.toggle(&s.goal) }, "Ctrl+G"),
			widget.Bind("Reset", s.reset, "Ctrl+0"),
			widget.Bind("Solve; in the field, play what is typed", s.solve, "Enter"),
		}},
		s.env.CommonKeys(),
		panel.PlaybackKeys(s.player),
		look,
	}
}

// followPreferences keeps the pace among the preferences, and gives a cube in
// the usual colours any new ones. A real cube keeps its own.
func (s *playScreen) followPreferences() {
	s.env.Prefs.Pace = s.player.Pace
	home := s.env.Scheme.Home
	if line := s.player.Timeline(); home != s.home && line.Colours == s.home {
		s.player.Revise(line.Recoloured(home))
	}
	s.home = home
}

func (s *playScreen) solved() *player.Timeline {
	return player.NewTimeline(player.ByHand, cube.State{}, s.env.Scheme.Home)
}

// isReset reports whether a timeline is as Reset leaves it.
func (s *playScreen) isReset(line *player.Timeline) bool {
	blank := len(line.Moves) == 0 && line.Source == player.Source{}
	return blank && line.End() == cube.State{} && line.Colours == s.env.Scheme.Home
}

func (s *playScreen) reset() {
	s.goal.clear()
	if !s.isReset(s.player.Timeline()) {
		s.load(s.solved())
	}
}

// load puts up a new timeline, to which old messages and searches do not apply.
func (s *playScreen) load(line *player.Timeline) {
	s.solver.Cancel()
	s.entry.PassOver(line.Kind != player.Typed)
	s.env.Notices = panel.Notices{}
	s.player.Load(line)
	s.goal.answers = nil
}

// solve solves the cube that the user means: what they have typed and not yet
// entered, or the end of a scramble that is still playing, or else what they see.
func (s *playScreen) solve() {
	if s.entry.Pending() != "" {
		s.enter(s.solve)
		return
	}
	if line := s.player.Timeline(); s.player.Playing() && line.Kind == player.Typed && !line.End().Solved() {
		s.player.ToEnd()
		s.env.Notices.Tell(text.Say(
			"Solving the position at the end of your moves. Pause first to solve one on the way."))
	}
	// Another method is tried on the same scramble, to compare them.
	changed := s.solvedBy != s.env.Method() || s.solvedFrom != s.env.Prefs.First
	anotherMethod := s.player.Timeline().Kind == player.Solution && changed
	if anotherMethod || s.drawer == &s.goal && s.goal.showsAnAnswer() {
		s.player.Seek(0)
	}
	s.solvedBy = s.env.Method()
	s.solvedFrom = s.env.Prefs.First
	if s.goal.fault != nil {
		s.env.Notices.Warn(text.Errorf("the position to reach: %w", s.goal.fault))
		return
	}
	if remark := s.goal.standIn(false); remark != "" {
		s.env.Notices.Tell(remark)
	}
	s.player.Settle()
	colours := s.player.Timeline().Colours
	options := s.goal.apply(s.env.OptionsFor(s.solvedBy, colours), colours, s.drawer == &s.goal)
	s.solver.SolveOn(s.player, options, s.goal.list())
}

func (s *playScreen) positionToCompare() (cube.State, [6]cube.Face) {
	line := s.player.Timeline()
	if line.Kind == player.Solution {
		return line.At(0), line.Colours
	}
	return s.player.Position(), line.Colours
}

// scramble starts from solved, so that the moves shown work on a real cube too.
func (s *playScreen) scramble() {
	rng := rand.New(rand.NewPCG(s.env.Rand.Uint64(), 0))
	colours := s.player.Timeline().Colours
	s.env.Jobs.Hold(func(ctx context.Context) func() {
		// What solves the inverse of a position is that position.
		solution, err := s.env.Platform.Solve(ctx, cube.Random(rng).Inverse(), solve.Options{})
		if err != nil {
			return func() { s.env.Notices.Warn(err) }
		}
		stage := algebra.Stage{Name: text.New("stage::Scramble"), Moves: solution.Moves}
		return func() {
			s.load(player.NewTimeline(player.Scramble, cube.State{}, colours, stage))
			s.player.Rush()
		}
	})
}
