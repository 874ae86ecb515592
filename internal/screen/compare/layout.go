package compare

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The screen's own controls.
const (
	pairingID     widget.ID = "pairing"
	repeatID      widget.ID = "repeat"
	differencesID widget.ID = "differences"
)

const (
	paceWidth = 260  // of the slider with its words
	staleFade = 0.75 // of the page's colour, over an answer to an earlier text
)

func (s *compareScreen) Draw(page scene.Rect) {
	u := s.env.UI
	s.drawTools(u.Panel(page.CutTop(widget.PanelHeight(widget.ButtonRow), widget.Gap), ""))
	s.Illustrate(page)
}

// Illustrate draws the two halves, between the verdict and the transport.
func (s *compareScreen) Illustrate(page scene.Rect) {
	u := s.env.UI
	s.keepUp()
	s.drawVerdict(page.CutTop(widget.TextRow, widget.Gap).Inset(widget.Pad, 0))
	if s.answer == nil {
		return
	}
	s.drawPlayback(page.CutBottom(widget.PanelHeight(widget.ButtonRow), widget.Gap))
	for side := range s.answer.halves {
		s.inStep(side, func() { s.drawHalf(page.Cell(side, 2, 0, 1, widget.Gap), side) })
	}
	if s.fault != "" {
		u.Box(page, 0, u.Theme.Page.Fade(staleFade))
	}
}

func (s *compareScreen) drawTools(row scene.Rect) {
	u := s.env.UI
	for i := range pairings {
		p := &pairings[i]
		button := widget.Labelled(pairingID, p.label, p.tip).At(i).As(widget.Switch(p == s.pairing))
		button.Alternatives = []text.Phrase{"[A, B]"} // so that the shortest are no smaller than their fellows
		if p == s.pairing {
			button.Tip = "" // it would cover the verdict
		}
		if u.ButtonLeft(&row, button) {
			s.pairing = p
		}
	}
	row.CutLeft(widget.Pad, 0)
	repeat := widget.Labelled(repeatID, "Repeat", "Play each until it comes home (R)")
	u.Toggle(row.CutLeft(repeat.WidthAt(row.H), widget.Tight), repeat, &s.repeat)
	if s.pairing.contrasts() && !s.repeat {
		differences := widget.Labelled(differencesID, "Differences",
			"Light all the stickers that end in different places")
		u.Toggle(row.CutRight(differences.WidthAt(row.H), widget.Tight), differences, &s.showDifferences)
	}
}

func (s *compareScreen) drawVerdict(r scene.Rect) {
	u := s.env.UI
	switch {
	case s.fault != "":
		u.Caption(s.fault, r, scene.Left, widget.Body, u.Theme.Bad)
	case s.answer != nil:
		defer s.env.Figure()()
		verdict := s.verdict()
		u.Caption(s.env.Result(verdict), r, scene.Left, widget.Shrunken(widget.LeadStrong, verdict, r.W-1),
			u.Theme.Text)
	}
}

func (s *compareScreen) drawPlayback(r scene.Rect) {
	u, leader := s.env.UI, s.Player()
	row := u.Panel(r, "")
	panel.PaceSlider(u, row.CutRight(paceWidth, widget.Wide), leader)
	panel.Transport(u, row.CutLeft(panel.TransportWidth(), widget.Wide), leader)
	panel.Scrubber(u, row, leader)
}

// keepUp asks for the answer to what is typed, and holds the cubes still while a lesson's question is open.
func (s *compareScreen) keepUp() {
	s.worker.Ask(s.question())
	if s.env.Cue.Veiled {
		s.Player().Seek(0)
	}
}

func (s *compareScreen) verdict() string {
	if witness, ok := s.witness(); ok {
		return text.Say("%v  %v", s.answer.testimony(witness), s.answer.verdict())
	}
	return s.answer.verdict()
}
