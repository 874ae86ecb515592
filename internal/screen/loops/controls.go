package loops

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func (s *loopsScreen) drawControls(row scene.Rect) {
	const sliderWidth = 110
	u := s.env.UI
	widget.ActRight(u, &row, s.repeatActions()...)
	widget.ActLeft(u, &row, s.piecesActions()...)
	row.CutLeft(widget.Gap, 0)
	s.drawUntangler(row.CutLeft(widget.Widest(widget.Body, "Untangle")+widget.Gap+sliderWidth, 0))
}

func (s *loopsScreen) drawUntangler(row scene.Rect) {
	u := s.env.UI
	u.LabelLeft(&row, text.Say("Untangle"), widget.Body, u.Theme.Soft)
	if at, held := u.Slider(row.Inset(widget.Gap, 0), untangleID, s.untangle.At, u.Theme.Accent); held {
		s.untangle.Set(at)
	}
}

func (s *loopsScreen) repeatActions() []widget.Action {
	free := s.shown.a.Order() > 1 && !s.env.Cue.Veiled
	run := widget.Labelled(runID, "Until home", "Repeat until it comes home (Space)").If(free)
	if s.times.Goal-s.times.At > 1 {
		run = widget.Labelled(runID, "Pause", "Space")
	}
	run.Alternatives = []text.Phrase{"Until home", "Pause"}
	again := widget.Labelled(againID, "Once more", "Make it again (→)").As(widget.Primary).If(free)
	return []widget.Action{
		{Control: widget.Labelled(resetID, "Start", "").If(s.times.At > 0), Do: func() { s.times = panel.Glide{} }},
		{Control: again, Do: func() { s.repeat(1) }},
		{Control: run, Do: s.runOrPause},
	}
}

// piecesActions switch between stickers and pieces. Only a cube has them.
func (s *loopsScreen) piecesActions() []widget.Action {
	if !s.shown.a.OfCube {
		return nil
	}
	stickers := widget.Labelled(piecesID, "Stickers", "")
	pieces := widget.Labelled(piecesID, "Pieces", "Whole pieces, with their twists and flips (P)").At(1)
	if !s.shown.a.HasPieces() {
		pieces = widget.Labelled(piecesID, "Pieces", "This permutation takes pieces apart").At(1).If(false)
	}
	return []widget.Action{
		{Control: stickers.As(widget.Switch(!s.showsPieces())), Do: func() { s.pieces = false }},
		{Control: pieces.As(widget.Switch(s.showsPieces())), Do: func() { s.pieces = true }},
	}
}
