// Package mycube is the screen on which a real cube is copied in, and then solved by hand.
package mycube

import (
	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/solve"
	"ringcube/internal/study/paint"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Tab lists the screen.
var Tab = screen.Tab{Name: "My cube", About: "Copy in a real cube and solve it by hand", New: New}

// A myCubeScreen is in one of two states: painting, or following a guide.
type myCubeScreen struct {
	env     *screen.Env
	entry   *panel.Entry
	methods *panel.MethodMenu
	solver  *panel.Solver

	draft   draft
	painter painter
	scroll  widget.Scroller // of the verdict
	guide   *guide          // nil while painting
}

// New returns the screen with nothing painted.
func New(env *screen.Env) screen.Screen {
	s := &myCubeScreen{env: env, solver: panel.NewSolver(env.Kit)}
	s.draft.set(paint.Sheet{})
	s.painter = painter{kit: env.Kit, draft: &s.draft, brush: paint.Of(cube.U)}
	s.entry = panel.NewEntry(env.Kit, s.enter)
	s.methods = panel.NewMethodMenu(env.Kit, s.position)
	return s
}

func (s *myCubeScreen) Entry() *panel.Entry { return s.entry }

func (s *myCubeScreen) Escape() bool { return s.solver.Stop() }

func (s *myCubeScreen) Player() *player.Player {
	if s.guide == nil {
		return nil
	}
	return s.guide.player
}

func (s *myCubeScreen) Bar(r scene.Rect) {
	s.methods.DrawButton(&r)
	s.entry.Draw(r)
}

func (s *myCubeScreen) Draw(page scene.Rect) {
	defer s.env.Figure()()
	if s.guide != nil {
		s.drawGuide(page)
	} else {
		s.drawPainting(page)
	}
}

func (s *myCubeScreen) Keys() []widget.Chapter {
	if s.guide != nil {
		return []widget.Chapter{s.guide.keys(), s.env.CommonKeys()}
	}
	frame := func(key int) { s.draft.moveCursor([...]int{-1, 1, -perRow, perRow}[key]) }
	return []widget.Chapter{
		s.painter.keys(),
		{Title: "MOVE ON", Bindings: []widget.Binding{
			widget.BindEach("Frame another sticker", frame, "←", "→", "↑", "↓"),
			widget.Bind("The next face; when all is well, solve", s.goOn, "Enter"),
		}},
		s.env.CommonKeys(),
	}
}

func (s *myCubeScreen) Save() document.Part {
	work := &document.MyCube{
		Stickers: document.StickersOf(s.draft.sheet),
		Cursor:   s.draft.cursor,
		Expected: document.StickersOf(s.draft.expected),
		Typed:    s.entry.Pending(),
	}
	if g := s.guide; g != nil {
		work.Guide = &document.Timeline{Line: g.player.Timeline(), Cursor: float64(g.done())}
	}
	return work
}

// Restore paints over what is here, which Undo brings back.
func (s *myCubeScreen) Restore(part document.Part) {
	work := part.(*document.MyCube)
	s.repaint(work.Stickers.Sheet())
	s.draft.cursor = work.Cursor
	s.draft.expected = work.Expected.Sheet()
	if work.Guide != nil {
		s.guide = newGuide(work.Guide.Line)
		s.guide.player.Seek(work.Guide.Cursor)
	}
	if work.Typed != "" {
		s.entry.Set(work.Typed)
	}
}

// repaint goes back to painting, from the first face of another cube.
func (s *myCubeScreen) repaint(sheet paint.Sheet) {
	s.guide = nil
	s.draft.cursor = 0
	s.draft.expected = paint.Sheet{}
	s.draft.change(sheet)
}

// repaintFrom goes back to painting, from where the cube ought to be.
func (s *myCubeScreen) repaintFrom(expected paint.Sheet) {
	s.repaint(expected)
	s.draft.expected = expected
}

func sheetOf(s cube.State, colours [6]cube.Face) (sheet paint.Sheet) {
	for place := range cube.NumStickers {
		sheet[place] = paint.Of(colours[s.At(place).Face()])
	}
	return sheet
}

// enter paints the cube that the field describes, even an impossible one.
func (s *myCubeScreen) enter() {
	use := func(reading *cube.Reading) func() {
		sheet := sheetOf(reading.State(), reading.Colours)
		return func() { s.repaint(sheet) }
	}
	s.entry.Read(use, func(painting cube.Painting) { s.repaint(paint.SheetOf(painting)) })
}

// position returns the painted cube, or a solved one until that is whole and real.
func (s *myCubeScreen) position() cube.State {
	if s.draft.reading == nil {
		return cube.State{}
	}
	return s.draft.reading.Start
}

// goOn does the next thing: another face, a check of one, or solving.
func (s *myCubeScreen) goOn() {
	_, unchecked := s.draft.uncheckedStep()
	switch {
	case s.draft.reading == nil:
		s.draft.nextFace()
	case unchecked:
		s.draft.confirm()
	default:
		s.solve()
	}
}

// solve shows only the last answer, since someone following along cannot change course.
func (s *myCubeScreen) solve() {
	reading := s.draft.reading
	sheet := s.draft.sheet
	if reading == nil || s.solver.Running() {
		return
	}
	s.solver.Start(panel.Request{
		From:    reading.Start,
		Options: s.env.Method().Options,
		Wanted:  func() bool { return s.draft.sheet == sheet },
		Ended: func(solution solve.Solution) {
			s.guide = newGuide(panel.SolutionTimeline(reading.Start, reading.Colours, solution))
		},
	})
}

func (s *myCubeScreen) openInPlay(line *player.Timeline, cursor int) {
	s.env.Open(&document.Play{Timeline: document.Timeline{Line: line, Cursor: float64(cursor)}})
}
