// Package funnel is the screen on which a cube falls through Thistlethwaite's chain of subgroups.
package funnel

import (
	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{
	Name: "Funnel", About: "A cube falls through Thistlethwaite's chain of subgroups",
	New: New, Under: screen.Explore,
}

// The controls in the bar.
const (
	takeID     widget.ID = "take"
	scrambleID widget.ID = "scramble"
	solveID    widget.ID = "solve"
)

const pace = 0.5 // seconds a move

type funnelScreen struct {
	env     *screen.Env
	player  *player.Player
	views   *panel.Views
	solver  *panel.Solver
	strip   panel.Strip
	taken   *player.Timeline // the copy of Play's cube, which follows that until something is done to it
	solving bool             // as soon as the screen is in sight
}

// New returns the screen, which shows the cube on Play.
func New(env *screen.Env) screen.Screen {
	s := &funnelScreen{env: env, solver: panel.NewSolver(env.Kit), strip: panel.Strip{ID: panel.ChipID, Counted: true}}
	s.taken = player.NewTimeline(player.ByHand, cube.State{}, env.Scheme.Home)
	s.player = player.New(s.taken)
	s.player.Pace = pace
	s.views = panel.NewViews(env.Kit, s.player, &document.Switches{Hidden: []string{"net", "rings"}, Trails: true})
	s.views.Plain = true
	s.views.Emphasis.Recolour = true
	return s
}

func (s *funnelScreen) Player() *player.Player { return s.player }

func (s *funnelScreen) follows() bool { return s.player.Timeline() == s.taken }

func (s *funnelScreen) Save() document.Part {
	timeline := &document.Timeline{Line: s.player.Timeline(), Cursor: s.player.Cursor()}
	if s.follows() {
		return &document.Funnel{Shown: timeline}
	}
	return &document.Funnel{Timeline: timeline, Shown: timeline}
}

func (s *funnelScreen) Restore(part document.Part) {
	work := part.(*document.Funnel)
	s.solver.Cancel()
	s.solving = work.Solving
	s.player.Revise(s.taken)
	if work.Timeline != nil {
		s.player.Revise(work.Timeline.Line)
		s.player.Seek(work.Timeline.Cursor)
	}
}

// take copies the cube on Play, if that has changed.
func (s *funnelScreen) take() {
	play := s.env.Peek(document.PlayScreen).(*document.Play).Timeline
	if position := play.Position(); !s.follows() || position != s.taken.At(0) || play.Line.Colours != s.taken.Colours {
		s.taken = player.NewTimeline(player.ByHand, position, play.Line.Colours)
		s.player.Revise(s.taken)
	}
}

func (s *funnelScreen) solve() {
	method, _ := solve.Named("thistlethwaite")
	s.solving = false
	s.solver.SolveOn(s.player, solve.Options{Method: method}, nil)
}

func (s *funnelScreen) scramble() {
	position := cube.Random(s.env.Rand)
	s.player.Load(player.NewTimeline(player.ByHand, position, s.env.Scheme.Home))
}

func (s *funnelScreen) Escape() bool { return s.views.EndDrag(false) || s.solver.Stop() }

func (s *funnelScreen) Leave() {
	s.views.EndDrag(true)
	s.player.Pause()
}

func (s *funnelScreen) Bar(r scene.Rect) {
	u := s.env.UI
	solved := s.player.Position().Solved()
	if u.ButtonRight(&r, widget.Labelled(solveID, "Solve", "Let it fall (Enter)").As(widget.Primary).If(!solved)) {
		s.solve()
	}
	if u.ButtonRight(&r, widget.Labelled(scrambleID, "Scramble", "Ctrl+R").Styled(widget.Primary, solved)) {
		s.scramble()
	}
	if u.ButtonRight(&r, widget.Labelled(takeID, "Take the cube from Play", "").If(!s.follows())) {
		s.take()
	}
}

func (s *funnelScreen) Draw(page scene.Rect) { s.Illustrate(page) }

// Illustrate draws the cube beside the funnel, over its moves.
func (s *funnelScreen) Illustrate(page scene.Rect) {
	const cubeShare, keyLines = 0.27, 7
	u := s.env.UI
	if s.follows() {
		s.take()
	}
	if s.solving && !s.env.Cue.Veiled {
		s.solve()
	}
	s.drawMoves(u.Panel(page.CutBottom(widget.PanelHeight(panel.StripHeight), widget.Gap), ""))
	defer s.env.Figure()()
	left := page.CutLeft(cubeShare*page.W, widget.Gap)
	key := left.CutBottom(widget.HeadedHeight(keyLines*widget.Small.Leading()), widget.Gap)
	s.views.Draw(left)
	words := text.Say("The cube has its own colours. While it is solved, they show what each stage cares about.")
	if descent, descending := s.player.CurrentDescent(); descending {
		words = text.Say(panel.RecolourKey(descent))
	}
	key = u.Panel(key, text.Say("THE COLOURS"))
	font := widget.Small
	for font.Height(words, key.W) > key.H {
		font.Size--
	}
	u.Paragraph(words, key, scene.Left, font, u.Theme.Text)
	s.drawFunnel(u.Panel(page, ""))
}

func (s *funnelScreen) drawMoves(r scene.Rect) {
	buttons := r.CutRight(panel.TransportWidth(), widget.Pad)
	panel.Transport(s.env.UI, scene.Around(buttons.Centre(), buttons.W, widget.ButtonRow), s.player)
	if len(s.player.Timeline().Moves) > 0 {
		s.strip.Draw(s.env.Kit, r, s.player)
		return
	}
	u := s.env.UI
	words := text.Say("Turn the cube, and see which group it is in.")
	u.Caption(words, r, scene.Centre, widget.Body, u.Theme.Soft)
}

func (s *funnelScreen) Keys() []widget.Chapter {
	own := widget.Chapter{Title: "FUNNEL", Bindings: []widget.Binding{
		widget.Bind("Scramble", s.scramble, "Ctrl+R"),
		widget.Bind("Solve", s.solve, "Enter"),
	}}
	return []widget.Chapter{s.views.TurnKeys(), own, panel.PlaybackKeys(s.player), s.env.CommonKeys()}
}
