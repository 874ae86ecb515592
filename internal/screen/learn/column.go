package learn

import (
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
	teachID      widget.ID = "lesson.teach"
	stepID       widget.ID = "lesson.step"
)

// The type of a step is as large as fits its column, between two sizes.
const smallestProse, largestProse = 14.5, 20.5

// The dots that stand for a lesson's steps.
const (
	dotPitch      = 18
	dotRadius     = 4
	currentRadius = 7 // of the ring round the current step's
	currentStroke = 1.5
)

func (s *learnScreen) title(i int) string {
	return text.Say("lesson::%d  %s", i+1, s.lessons[i].Title)
}

// drawText draws the column with the step's text, its challenge, and the ways on and back.
func (s *learnScreen) drawText(r scene.Rect) {
	u := s.env.UI
	step := s.current()
	r = u.Panel(r, "")
	s.drawChooser(r.CutTop(widget.ButtonRow, widget.Gap))
	foot := r.CutBottom(widget.ButtonRow+widget.Tight, widget.Gap)
	if step.Show["teach"] {
		s.drawTeachMe(r.CutBottom(widget.LargeButton, widget.Gap))
	}
	u.TextTop(&r, step.Title, scene.Left, widget.Title, u.Theme.Text)
	r.CutTop(widget.Tight, 0)
	spare := r.H - s.writer.fit(step, r)
	outline := r
	outline = outline.CutBottom(spare-widget.Gap, 0)
	s.writer.lights = s.writer.lights[:0]
	used := 0.0
	u.Scroller(r, &s.scroll, textID, func(r scene.Rect) float64 {
		top := r.Y
		s.writer.write(&r, step.Text, scene.Regular, u.Theme.Text)
		if step.Challenge != nil {
			r.Y += s.drawChallenge(r, step.Challenge)
		}
		used = r.Y - top
		return used
	})
	if used <= r.H-outline.H {
		s.drawOutline(outline)
	}
	s.drawFoot(foot)
}

// fit chooses the size of the type. It leaves room for all that the card may come to say, so that it never
// changes, and returns the height that all that takes.
func (w *writer) fit(step *lesson.Step, r scene.Rect) float64 {
	const roomForARemark = 3 // lines
	for w.font.Size = largestProse; w.font.Size > smallestProse; w.font.Size-- {
		height := w.height(step.Text, scene.Regular, r.W) + widget.Gap
		if c := step.Challenge; c != nil {
			open := w.cardHeight(c, nil, true, r.W) + roomForARemark*w.font.Leading()
			height += max(open, w.cardHeight(c, c.Hint, true, r.W), w.cardHeight(c, c.Solution(), false, r.W))
		}
		if height <= r.H {
			return height
		}
	}
	return r.H
}

func (s *learnScreen) drawChooser(r scene.Rect) {
	u := s.env.UI
	button := widget.Control{ID: lessonsID, Icon: widget.Chevron, Tip: text.Say("Every lesson")}
	button.Label = s.title(s.lesson)
	if button.WidthAt(r.H) > r.W {
		button.Label = text.Say("Lesson %d", s.lesson+1)
	}
	if u.Button(r, button) {
		u.Popup = func() { s.drawMenu(r) }
	}
}

func (s *learnScreen) drawMenu(under scene.Rect) {
	items := make([]widget.Item, len(s.lessons))
	for i, l := range s.lessons {
		passed, challenges := s.score(l)
		items[i] = widget.Item{Label: s.title(i), Aside: text.Say("%d/%d", passed, challenges)}
	}
	picked, ok := s.env.UI.Menu(under, lessonItemID, items, s.lesson)
	if ok {
		s.openStep(picked, 0)
	}
}

// score counts a lesson's challenges, and those of them that have been passed.
func (s *learnScreen) score(l *lesson.Lesson) (passed, challenges int) {
	for n, step := range l.Steps {
		if step.Challenge == nil {
			continue
		}
		challenges++
		if s.passed(l, n) {
			passed++
		}
	}
	return passed, challenges
}

// drawFoot draws Previous and Next, equally wide so that the dots between them are in the middle.
func (s *learnScreen) drawFoot(row scene.Rect) {
	s.drawWaysOn(&row)
	s.drawDots(row)
}

func (s *learnScreen) drawWaysOn(row *scene.Rect) {
	u := s.env.UI
	atStart := s.lesson == 0 && s.step == 0
	atEnd := s.lesson+1 == len(s.lessons) && s.step+1 == len(s.lessons[s.lesson].Steps)
	done := s.current().Challenge == nil || s.trial.over()
	next := widget.Labelled(nextID, "Next", "").If(!atEnd).Styled(widget.Primary, done)
	previous := widget.Labelled(previousID, "Previous", "").If(!atStart)
	width := max(next.WidthAt(row.H), previous.WidthAt(row.H))
	if u.Button(row.CutRight(width, widget.Tight), next) {
		s.turnPage(1)
	}
	if u.Button(row.CutLeft(width, widget.Tight), previous) {
		s.turnPage(-1)
	}
}

// drawDots draws a dot for each step of the lesson, which a click opens.
func (s *learnScreen) drawDots(r scene.Rect) {
	u := s.env.UI
	l := s.lessons[s.lesson]
	steps := float64(len(l.Steps))
	pitch := min(dotPitch, r.W/steps)
	r = scene.Around(r.Centre(), steps*pitch, r.H)
	for i := range l.Steps {
		at := r.CutLeft(pitch, 0).Centre()
		ink := u.Theme.Ring
		if s.passed(l, i) {
			ink = u.Theme.Good
		}
		u.Disc(at, pitch/2, scene.Colour{}).Target = stepID.At(i)
		u.Disc(at, dotRadius, ink)
		if i == s.step {
			u.Disc(at, currentRadius, u.Theme.Accent).Outline(currentStroke)
		}
		if u.Clicked(stepID.At(i)) {
			s.openStep(s.lesson, i)
		}
	}
}

// drawTeachMe draws the way to My cube, which takes the cube that was last painted, there or in a lesson.
func (s *learnScreen) drawTeachMe(r scene.Rect) {
	button := widget.Labelled(teachID, "Teach me on my own cube", "Go to My cube").As(widget.Primary)
	if s.env.UI.Button(r, button) {
		work := *s.myCube.work()
		work.Teach = true
		s.env.Open(&work)
	}
}
