package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const timelineHeight = panel.StripHeight + 2*widget.ButtonRow + widget.Tight

// drawTimeline draws the moves and the controls that play them.
func (s *playScreen) drawTimeline(r scene.Rect) {
	u, p := s.env.UI, s.player
	r = u.Panel(r, "")
	controls := r.CutBottom(widget.ButtonRow, widget.Tight)
	track := r.CutBottom(widget.ButtonRow, 0)
	s.strip.Draw(s.env.Kit, r, p)
	panel.Scrubber(u, track, p)
	const paceShare = 0.185
	panel.PaceSlider(u, controls.CutRight(paceShare*controls.W, widget.Pad), p)
	if u.ButtonRight(&controls, widget.Labelled(RedoID, "Redo", "Ctrl+Shift+Z or Ctrl+Y").If(p.CanRedo())) {
		p.Redo()
	}
	undo := widget.Labelled(UndoID, "Undo", "Take back a turn, a scramble, anything (Ctrl+Z)")
	if u.ButtonRight(&controls, undo.If(p.CanUndo())) {
		p.Undo()
	}
	explain := widget.Labelled(ExplainID, "Explain", "Groups, cycles, order, twists and flips (I)")
	if u.ButtonRight(&controls, explain.Styled(widget.Chosen, s.drawer == &s.position)) {
		s.toggle(&s.position)
	}
	// The transport is in the middle of the page, if there is room.
	controls.W = min(controls.W-widget.Gap, u.Bounds.W/2+panel.TransportWidth()/2-controls.X)
	panel.Transport(u, controls.CutRight(panel.TransportWidth(), widget.Gap), p)

	words := s.narrator.Words(s.env.Kit, p)
	font := widget.Body
	if font.Width(words) > controls.W {
		font = widget.Small
	}
	controls.Y += (controls.H - font.Height(words, controls.W)) / 2
	u.Paragraph(words, controls, scene.Left, font, u.Theme.Text)
}
