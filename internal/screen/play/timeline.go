package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// IntroID is that of the button that plays the morph on the first screen.
const IntroID widget.ID = "intro.morph"

const (
	trackHeight    = widget.TextRow
	timelineHeight = widget.SmallButton + panel.StripHeight + trackHeight + widget.Tight + widget.ButtonRow
)

const introduction text.Phrase = "Each of the nine rings is one layer of the cube, and each dot is a sticker, " +
	"sitting where the two rings that can carry it cross. Turn a face, and twelve dots slide along its ring " +
	"while eight more circle the face's centre."

// drawIntroduction fills the room of the moves until there are some.
func (s *playScreen) drawIntroduction(r scene.Rect) {
	const widest = 820
	u := s.env.UI
	button := introButton()
	buttonWidth := button.WidthAt(widget.LargeButton) + widget.Pad
	r = scene.Around(r.Centre(), min(r.W, widest+widget.Wide+buttonWidth), r.H)
	at := r.CutRight(buttonWidth, widget.Wide)
	if u.Button(scene.Around(at.Centre(), at.W, widget.LargeButton), button) {
		s.views.PlayMorph()
	}
	words := text.Say(introduction)
	r = scene.Around(r.Centre(), r.W, widget.Lead.Height(words, r.W))
	u.Paragraph(words, r, scene.Left, widget.Lead, u.Theme.Text)
}

// drawTimeline draws the moves and the controls that play them.
func (s *playScreen) drawTimeline(r scene.Rect) {
	u, p := s.env.UI, s.player
	r = u.Panel(r, "")
	controls := r.CutBottom(widget.ButtonRow, widget.Tight)
	if s.isReset(p.Timeline()) {
		s.drawIntroduction(r)
	} else {
		s.drawDocumentRow(r.CutTop(widget.SmallButton, 0))
		panel.Scrubber(u, r.CutBottom(trackHeight, 0), p)
		s.strip.Draw(s.env.Kit, r, p)
	}
	const paceShare = 0.185
	panel.PaceSlider(u, controls.CutRight(paceShare*controls.W, widget.Pad), p)
	widget.ActRight(u, &controls, s.historyActions()...)
	widget.ActRight(u, &controls, s.textActions()...)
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

func introButton() widget.Control {
	return widget.Labelled(IntroID, "Watch the cube become the rings", "").As(widget.Chosen)
}

func (s *playScreen) historyActions() []widget.Action {
	p := s.player
	undo := widget.Labelled(UndoID, "Undo", "Take back a turn, a scramble, anything (Ctrl+Z)")
	redo := widget.Labelled(RedoID, "Redo", "Ctrl+Shift+Z or Ctrl+Y")
	return []widget.Action{{Control: undo.If(p.CanUndo()), Do: p.Undo}, {Control: redo.If(p.CanRedo()), Do: p.Redo}}
}

// textActions open the drawers that put the cube into words.
func (s *playScreen) textActions() []widget.Action {
	return []widget.Action{
		s.opener(widget.Labelled(EditID, "Edit", "The set-up and the moves as text (Ctrl+D)"), &s.editor),
		s.opener(widget.Labelled(ExplainID, "Explain", "Groups, cycles, order, twists and flips (I)"), &s.position),
	}
}
