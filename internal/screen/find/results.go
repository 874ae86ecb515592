package find

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const (
	resultID  widget.ID = "result"
	resultsID widget.ID = "results"
)

// resultsWidth holds most sequences on one line.
const resultsWidth = 330

func (s *findScreen) drawResults(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, text.Say("SEQUENCES"))
	words, ink := s.standing()
	u.TextTop(&r, words, scene.Left, widget.Body, ink)
	meter := r.CutTop(widget.Tight, widget.Tight)
	if s.search.Active() {
		u.Meter(meter, s.news.done)
	}
	u.Scroller(r, &s.scroll, resultsID, func(list scene.Rect) float64 {
		top := list.Y
		for i := range s.news.results {
			s.drawResult(&list, i)
		}
		return list.Y - top
	})
}

// standing says how the search stands, and in what colour.
func (s *findScreen) standing() (string, scene.Colour) {
	theme := s.env.UI.Theme
	outcome := text.Sentence(s.outcome.String())
	switch {
	case s.search.Active():
		return text.Say("Trying length %d of %d: %.0f%%", s.news.length, s.longest, 100*s.news.done), theme.Soft
	case s.failed:
		return outcome, theme.Bad
	case outcome == "":
		return text.Say("Press Search to list the shortest sequences with this effect."), theme.Soft
	}
	return outcome, theme.Soft
}

// drawResult draws one row at the top of the list, and cuts it off.
func (s *findScreen) drawResult(list *scene.Rect, i int) {
	result := s.news.results[i]
	button := widget.Control{ID: resultID, Index: i}
	if panel.SequenceRow(s.env.UI, list, button, i == s.chosen, result.Length, result.Moves) {
		s.play(i)
	}
}
