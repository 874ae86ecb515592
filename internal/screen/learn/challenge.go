package learn

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls on a challenge's card.
const (
	hintID   widget.ID = "lesson.hint"
	showMeID widget.ID = "lesson.show-me"
)

// cardTint is how much of its heading's colour a challenge's card takes.
const cardTint = 0.12

// standing returns the heading of the step's challenge, and its colour.
func (s *learnScreen) standing() (heading string, ink scene.Colour) {
	theme := s.env.UI.Theme
	switch {
	case s.bench.met:
		return text.Say("DONE"), theme.Good
	case s.passed(s.lessons[s.lesson], s.step) && !s.bench.hinted:
		return text.Say("DONE BEFORE; TRY IT AGAIN"), theme.Accent
	}
	return text.Say("TRY IT"), theme.Accent
}

// drawChallenge draws a card at the top of r, as tall as its words need.
func (s *learnScreen) drawChallenge(r scene.Rect, c *lesson.Challenge) (height float64) {
	u := s.env.UI
	heading, ink := s.standing()
	type paragraph struct {
		words string
		font  scene.Font
		ink   scene.Colour
	}
	paragraphs := []paragraph{{heading, widget.Heading, ink}, {c.Task, widget.Strong, u.Theme.Text}}
	if s.bench.hinted && !s.bench.met {
		paragraphs = append(paragraphs, paragraph{c.Hint, widget.Body, u.Theme.Soft})
	}

	inside := r.Inset(widget.Gap, widget.Gap)
	r.H = widget.ButtonRow + 2*widget.Gap
	for _, p := range paragraphs {
		r.H += p.font.Height(p.words, inside.W) + widget.Tight
	}
	u.Box(r, widget.PanelRadius, u.Theme.Panel.Mix(ink, cardTint))
	for _, p := range paragraphs {
		u.TextTop(&inside, p.words, scene.Left, p.font, p.ink)
	}
	s.bench.drawHelp(inside.CutTop(widget.ButtonRow, 0))
	return r.H
}

// drawHelp offers the hint and the answer.
func (b *bench) drawHelp(row scene.Rect) {
	u := b.kit.UI
	if u.Button(row.Cell(0, 2, 0, 1, widget.Tight), widget.Labelled(hintID, "Hint", "").If(!b.met && !b.hinted)) {
		b.hinted = true
	}
	if u.Button(row.Cell(1, 2, 0, 1, widget.Tight), widget.Labelled(showMeID, "Show me", "")) {
		b.showAnswer()
	}
}
