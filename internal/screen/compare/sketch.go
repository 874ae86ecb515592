package compare

import (
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// Sketch implements screen.Sketcher. Each half has its rings above its loops.
func (s *compareScreen) Sketch(figure scene.Rect) func(*scene.Rect) {
	const sharedHeight = 420
	u := s.env.UI
	s.keepUp()
	if s.answer == nil {
		return func(*scene.Rect) {}
	}
	sides := len(s.answer.halves)
	if s.answer.pairing.id == document.Commutator { // its other half is mostly words
		sides = 1
	}
	for side := range sides {
		s.inStep(side, func() { s.sketchHalf(widget.Sheet(u, figure.Cell(side, sides, 0, 1, widget.Tight)), side) })
	}
	return func(column *scene.Rect) {
		panel.Transport(u, column.CutTop(u.ButtonRow, widget.Tight), s.Player())
		u.TextTop(column, s.env.Result(s.verdict()), scene.Left, widget.Strong, u.Theme.Text)
		for side := range sides {
			s.inStep(side, func() { s.sketchMoves(column, side) })
		}
		panel.PaceSlider(u, column.CutTop(u.ButtonRow, widget.Tight), s.Player())
		if sides == 1 {
			defer s.env.Figure()()
			s.drawShared(column.CutTop(sharedHeight, 0))
		}
	}
}

func (s *compareScreen) sketchHalf(r scene.Rect, side int) {
	const ringsShare = 0.64 // of the height
	u, h := s.env.UI, &s.answer.halves[side]
	defer s.env.Figure()()
	if r.Contains(u.Event.At) {
		s.pickWitness(h.player.Frame())
	}
	u.TextTop(&r, text.Say(s.answer.pairing.titles[side]), scene.Left, widget.Strong, u.Theme.Accent)
	look := s.look(side)
	if !s.env.Cue.Veiled {
		s.drawLoops(r.CutBottom((1-ringsShare)*r.H, 0), side, &look)
	}
	r = r.Inset(-widget.Gap, 0)
	if r.W > r.H {
		view.NewSolid(r.CutLeft(columnShare*r.W, 0), view.Corner).Draw(&u.Scene, h.player.Frame(), &look)
	}
	view.NewRings(r).Draw(&u.Scene, h.player.Frame(), &look)
}

func (s *compareScreen) sketchMoves(column *scene.Rect, side int) {
	u, h := s.env.UI, &s.answer.halves[side]
	if tally := s.env.Result(h.tally(s.answer.repeat)); tally != "" {
		named := text.Say("%v: %v", s.answer.pairing.titles[side], tally)
		u.TextTop(column, named, scene.Left, widget.Body, u.Theme.Text)
	}
	if len(h.player.Timeline().Moves) > 0 {
		s.strips[side].Draw(s.env.Kit, column.CutTop(panel.StripHeightOn(u), widget.Gap), h.player)
	}
}
