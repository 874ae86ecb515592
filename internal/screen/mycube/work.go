package mycube

import (
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/paint"
)

func (s *myCubeScreen) Save() document.Part {
	work := &document.MyCube{
		Stickers: document.StickersOf(s.draft.sheet),
		Cursor:   s.draft.cursor,
		Expected: document.StickersOf(s.draft.expected),
		Revising: s.draft.revising,
		Typed:    s.entry.Pending(),
	}
	g := s.guide
	if g == nil {
		return work
	}
	if g.leadsTo != nil {
		work.WayBack = g.saved()
		g = g.leadsTo
	}
	work.Guide = g.saved()
	work.Method = g.method
	if g.tutor != nil {
		work.Opened = g.tutor.opened
		work.Trying = g.tutor.trying
	}
	return work
}

func (g *guide) saved() *document.Timeline {
	return &document.Timeline{Line: g.line(), Cursor: float64(g.player.Stop())}
}

// Restore paints over what is here, which Undo brings back.
func (s *myCubeScreen) Restore(part document.Part) {
	work := part.(*document.MyCube)
	s.repaint(work.Stickers.Sheet())
	s.draft.cursor = work.Cursor
	s.draft.expected = work.Expected.Sheet()
	s.draft.revising = work.Revising || s.draft.expected != paint.Sheet{}
	if work.Guide != nil {
		s.guide = s.restoredGuide(work)
	}
	if work.Typed != "" {
		s.entry.Set(work.Typed)
	}
	if work.Teach && (s.guide == nil || s.guide.tutor == nil) {
		s.teach()
	}
}

func (s *myCubeScreen) restoredGuide(work *document.MyCube) *guide {
	g := newGuide(s.env.Kit, work.Guide.Line, work.Method)
	g.player.Seek(work.Guide.Cursor)
	if g.tutor != nil {
		g.tutor.opened = work.Opened
		g.tutor.trying = work.Trying
	}
	if work.WayBack == nil {
		return g
	}
	back := g.wayBack(work.WayBack.Line)
	back.player.Seek(work.WayBack.Cursor)
	return back
}

func (s *myCubeScreen) openInPlay(line *player.Timeline, cursor int) {
	s.env.Open(&document.Play{Timeline: document.Timeline{Line: line, Cursor: float64(cursor)}})
}
