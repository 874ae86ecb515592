// Package mycube is the screen on which a real cube is copied in, and then solved by hand.
//
// A draft is the cube being painted, and a guide the solution being followed. A tutor adds the
// beginner's rules to a guide, and a rescue finds the slip of a user who has got lost in one.
package mycube

import (
	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "My cube", About: "Copy in a real cube, and solve it or learn how", New: New}

// A myCubeScreen shows the album or the rescue if there is one, or else the guide, or else the painting.
type myCubeScreen struct {
	scanner
	env     *screen.Env
	entry   *panel.Entry
	methods *panel.MethodMenu
	solver  *panel.Solver

	draft        draft
	painter      painter
	scroll       widget.Scroller // of the verdict
	language     text.Watch
	columnScroll widget.Scroller // of a compact page
	columnAbout  any
	guide        *guide
	rescue       *rescue
}

// New returns the screen with nothing painted.
func New(env *screen.Env) screen.Screen {
	s := &myCubeScreen{env: env, solver: panel.NewSolver(env.Kit)}
	s.draft.set(paint.Sheet{})
	s.painter = painter{kit: env.Kit, draft: &s.draft, brush: paint.Of(cube.U)}
	s.album = album.New(env.Kit, func(p cube.Painting) {
		s.repaint(paint.SheetOf(p))
		s.draft.goToRepair()
	})
	s.entry = panel.NewEntry(env.Kit, s.enter)
	s.methods = panel.NewMethodMenu(env.Kit, s.position)
	s.methods.Chosen = s.method
	s.methods.Choose = s.chooseMethod
	s.methods.FirstChosen = s.chooseFirst
	return s
}

func (s *myCubeScreen) Entry() *panel.Entry { return s.entry }

func (s *myCubeScreen) Escape() bool {
	if s.album.IsOpen() {
		return s.album.Escape()
	}
	if s.rescue != nil {
		s.rescue = nil
		return true
	}
	return s.solver.Stop()
}

func (s *myCubeScreen) Player() *player.Player {
	if s.guide == nil {
		return nil
	}
	return s.guide.player
}

func (s *myCubeScreen) Bar(r scene.Rect) {
	if s.rescue == nil && !s.album.IsOpen() { // no method can start from a cube that is not known
		s.methods.DrawButton(&r)
		widget.ActRight(s.env.UI, &r, s.scanAction())
	}
	s.entry.Draw(r)
}

func (s *myCubeScreen) Draw(page scene.Rect) {
	defer s.env.Figure()()
	if s.language.Changed() {
		s.draft.reword()
	}
	switch {
	case s.album.IsOpen():
		s.album.Draw(page)
	case s.rescue != nil:
		s.drawRescue(page)
	case s.guide != nil:
		s.drawGuide(page)
	default:
		s.drawPainting(page)
	}
}

func (s *myCubeScreen) Keys() []widget.Chapter {
	switch {
	case s.album.IsOpen():
		undo := widget.Bind("Undo", s.album.Unsettle, "Ctrl+Z")
		return []widget.Chapter{{Title: "SCANNING", Bindings: []widget.Binding{undo}}, s.env.CommonKeys()}
	case s.rescue != nil:
		return s.paintingKeys(&s.rescue.painter, "This face is as painted; then lead me back", s.goOnWithRescue)
	case s.guide != nil:
		return []widget.Chapter{s.guideKeys(), s.env.CommonKeys()}
	}
	return s.paintingKeys(&s.painter, "The next face; at the end, how to solve", s.goOn)
}

func (s *myCubeScreen) paintingKeys(p *painter, onward text.Phrase, goOn func()) []widget.Chapter {
	frame := func(key int) { p.draft.moveCursor([...]int{-1, 1, -perRow, perRow}[key]) }
	return []widget.Chapter{
		p.keys(),
		{Title: "MOVE ON", Bindings: []widget.Binding{
			widget.BindEach("Frame another sticker", frame, "←", "→", "↑", "↓"),
			widget.Bind(onward, goOn, "Enter"),
		}},
		s.env.CommonKeys(),
	}
}

// repaint goes back to painting, from the first face of another cube.
func (s *myCubeScreen) repaint(sheet paint.Sheet) {
	s.album.Close()
	s.guide, s.rescue = nil, nil
	s.draft.cursor = 0
	s.draft.expected = paint.Sheet{}
	s.draft.revising = false
	s.draft.change(sheet)
}

// enter paints the cube that the field describes, even an impossible one.
func (s *myCubeScreen) enter() {
	use := func(reading *cube.Reading) func() {
		sheet := paint.SheetOfCube(reading.State(), reading.Colours)
		return func() { s.repaint(sheet) }
	}
	s.entry.Read(use, func(painting cube.Painting) {
		s.repaint(paint.SheetOf(painting))
		s.draft.goToRepair()
	})
}

// goOn does the next thing: another face, a check of one, or the question of how to solve.
func (s *myCubeScreen) goOn() {
	_, unchecked := s.draft.uncheckedStep()
	switch {
	case s.draft.reading == nil:
		s.draft.nextFace()
	case unchecked:
		s.draft.confirm()
	default:
		s.env.UI.Focus = solveID.Target()
	}
}
