package learn

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const outlineID widget.ID = "lesson.outline" // by step

// drawOutline lists the lesson's steps at the bottom of r: as many round the current one as there is room for.
func (s *learnScreen) drawOutline(r scene.Rect) {
	const fewest = 3
	u, l := s.env.UI, s.lessons[s.lesson]
	rows := min(int((r.H-widget.TextRow)/widget.SmallButton), len(l.Steps))
	if rows < fewest {
		return
	}
	r = r.CutBottom(widget.TextRow+float64(rows)*widget.SmallButton, 0)
	heading := text.Say("STEP %d OF %d", s.step+1, len(l.Steps))
	u.Caption(heading, r.CutTop(widget.TextRow, 0), scene.Left, widget.Heading, u.Theme.Soft)
	first := min(max(s.step-rows/2, 0), len(l.Steps)-rows)
	for i := first; i < first+rows; i++ {
		row := r.CutTop(widget.SmallButton, 0)
		button := widget.Control{ID: outlineID, Index: i, Style: widget.Bare, NoTab: true}
		if u.Button(row, button.Styled(widget.Chosen, i == s.step)) {
			defer s.openStep(s.lesson, i)
		}
		if tick := row.CutLeft(widget.SmallButton, 0); s.passed(l, i) {
			u.Icon(widget.Tick, tick.Centre(), 1, u.Theme.Good)
		}
		u.Caption(l.Steps[i].Title, row, scene.Left, widget.Body, u.Theme.Soft)
	}
}
