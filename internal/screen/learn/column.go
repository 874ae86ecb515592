package learn

import (
	"math"
	"strconv"
	"strings"

	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the column of text. They share the page with another screen's.
const (
	lessonsID    widget.ID = "lesson.menu"
	lessonItemID widget.ID = "lesson.item"
	textID       widget.ID = "lesson.text"
	nextID       widget.ID = "lesson.next"
	previousID   widget.ID = "lesson.previous"
	stepID       widget.ID = "lesson.step"
	hintID       widget.ID = "lesson.hint"
	showMeID     widget.ID = "lesson.show-me"
)

func (s *learnScreen) title(i int) string { return strconv.Itoa(i+1) + "  " + s.lessons[i].Title }

// drawText draws the column with the step's text, its challenge, and the ways on and back.
func (s *learnScreen) drawText(r scene.Rect) {
	u, step := s.env.UI, s.current()
	r = u.Panel(r, "")
	s.drawChooser(r.CutTop(32, 10))
	foot := r.CutBottom(36, 10)
	r.CutTop(u.Paragraph(step.Title, r, scene.Left, widget.Title, u.Theme.Text), 6)
	font := scene.Font{Size: min(max(math.Floor(r.H/38), 15.5), 18)}
	u.Scroller(r, &s.scroll, textID, func(r scene.Rect) float64 {
		top := r.Y
		for paragraph := range strings.SplitSeq(step.Text, "\n") {
			r.Y += u.Paragraph(paragraph, r, scene.Left, font, u.Theme.Text) + 10
		}
		if step.Challenge != nil {
			r.Y += s.drawChallenge(r, step.Challenge)
		}
		return r.Y - top
	})
	s.drawFoot(foot)
}

func (s *learnScreen) drawChooser(r scene.Rect) {
	u := s.env.UI
	button := widget.Control{ID: lessonsID, Label: s.title(s.lesson), Icon: widget.Chevron, Tip: text.Say("Every lesson")}
	if button.Width()+10 > r.W {
		button.Label = text.Say("Lesson %d", s.lesson+1)
	}
	if u.Button(r, button) {
		u.Popup = func() { s.drawMenu(r) }
	}
}

func (s *learnScreen) drawMenu(under scene.Rect) {
	items := make([]widget.Item, len(s.lessons))
	for i, l := range s.lessons {
		challenges, passed := 0, 0
		for n, step := range l.Steps {
			if step.Challenge == nil {
				continue
			}
			challenges++
			if s.passed(l, n) {
				passed++
			}
		}
		items[i] = widget.Item{Label: s.title(i), Aside: text.Say("%d/%d", passed, challenges)}
	}
	if picked, ok := s.env.UI.Menu(under, lessonItemID, items, s.lesson); ok {
		s.openStep(picked, 0)
	}
}

func (s *learnScreen) drawFoot(r scene.Rect) {
	u, l := s.env.UI, s.lessons[s.lesson]
	atEnd := s.lesson+1 == len(s.lessons) && s.step+1 == len(l.Steps)
	done := s.current().Challenge == nil || s.bench.met
	goOn := u.Button(r.CutRight(76, 6), widget.Labelled(nextID, "Next", "").If(!atEnd).Styled(widget.Primary, done))
	goBack := u.Button(r.CutLeft(76, 6), widget.Labelled(previousID, "Previous", "").If(s.lesson+s.step > 0))
	pitch := min(18, r.W/float64(len(l.Steps)))
	for i := range l.Steps {
		at := r.Centre().Add(scene.Pt(pitch*(float64(i)-float64(len(l.Steps)-1)/2), 0))
		ink := u.Theme.Ring
		if s.passed(l, i) {
			ink = u.Theme.Good
		}
		u.Disc(at, pitch/2, scene.Colour{}).Target = stepID.At(i)
		u.Disc(at, 4, ink)
		if i == s.step {
			u.Disc(at, 7, u.Theme.Accent).Outline(1.5)
		}
		if u.Clicked(stepID.At(i)) {
			s.openStep(s.lesson, i)
		}
	}
	if goOn {
		s.turnPage(1)
	} else if goBack {
		s.turnPage(-1)
	}
}

func (s *learnScreen) drawChallenge(r scene.Rect, c *lesson.Challenge) (height float64) {
	u, b := s.env.UI, s.bench
	heading := text.Say("TRY IT")
	ink := u.Theme.Accent
	hint := ""
	switch {
	case b.met:
		heading, ink = text.Say("DONE"), u.Theme.Good
	case b.hinted:
		hint = c.Hint
	case s.passed(s.lessons[s.lesson], s.step):
		heading = text.Say("DONE BEFORE; TRY IT AGAIN")
	}
	font := scene.Font{Size: 15, Weight: scene.Medium}
	width := r.W - 24
	r.H = 80 + font.Height(c.Task, width) + widget.Body.Height(hint, width)
	u.Box(r, 10, u.Theme.Panel.Mix(ink, 0.12))
	inside := r.Inset(12, 10)
	u.Caption(heading, inside.CutTop(18, 2), scene.Left, widget.Heading, ink)
	inside.CutTop(u.Paragraph(c.Task, inside, scene.Left, font, u.Theme.Text), 3)
	u.Paragraph(hint, inside, scene.Left, widget.Body, u.Theme.Soft)
	buttons := inside.CutBottom(28, 0)
	if u.Button(buttons.Cell(0, 2, 0, 1, 6), widget.Labelled(hintID, "Hint", "").If(!b.met && !b.hinted)) {
		b.hinted = true
	}
	if u.Button(buttons.Cell(1, 2, 0, 1, 6), widget.Labelled(showMeID, "Show me", "")) {
		b.showAnswer()
	}
	return r.H
}
