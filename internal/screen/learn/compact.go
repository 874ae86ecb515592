package learn

import (
	"fmt"

	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// On a compact page the figure stays in sight, and the text scrolls, with the figure's controls below it.
// A screen that is no Sketcher is only previewed there, and can be given the whole page.

// The controls that only a compact page has.
const (
	enlargeID widget.ID = "lesson.enlarge"
	guestID   widget.ID = "lesson.guest"
)

const (
	textShare                 = 0.5 // of the height
	compactProse              = 15
	figureHeight, guestHeight = 600, 660
)

func (s *learnScreen) DrawCompact(page scene.Rect) { compactPage{s}.draw(page) }

// A compactPage is the screen as a phone has it.
type compactPage struct{ *learnScreen }

func (s compactPage) draw(page scene.Rect) {
	s.open()
	u := s.env.UI
	s.giveCue()
	if s.enlarged && s.guest != nil {
		s.drawEnlarged(page)
		return
	}
	column := widget.Sheet(u, widget.CutControls(u, &page, textShare*page.H))
	controls := s.drawFigure(page)
	foot := column.CutBottom(u.ButtonRow, widget.Tight)
	widget.Column(u, column, &s.scroll, textID, func(r *scene.Rect) { s.writeStep(r, column, controls) })
	s.drawCompactFoot(foot)
}

// drawFigure returns what draws the figure's controls in the column.
func (s compactPage) drawFigure(r scene.Rect) (controls func(*scene.Rect)) {
	switch sketcher, ok := s.figure().(screen.Sketcher); {
	case ok:
		return sketcher.Sketch(r)
	case s.guest != nil:
		s.drawPreview(r)
		return func(*scene.Rect) {}
	case s.race != nil:
		s.race.drawRows(r)
		return func(column *scene.Rect) { writeTransport(s.env.UI, column, s.race.leader) }
	}
	s.judge()
	s.bench.drawCompactFigure(r)
	return s.bench.writeControls
}

// guestPage returns what draws the guest as a desktop has it, and the size that that needs.
func (s compactPage) guestPage() (size scene.Point, draw func(scene.Rect)) {
	if figure := s.figure(); figure != nil {
		return scene.Pt(figureWidth, figureHeight), figure.Illustrate
	}
	return scene.Pt(guestWidth, guestHeight), func(r scene.Rect) {
		s.guest.Bar(r.CutTop(widget.ButtonRow, widget.Gap))
		s.guest.Draw(r)
	}
}

func (s compactPage) drawPreview(r scene.Rect) {
	u := s.env.UI
	button := widget.Labelled(enlargeID, "Enlarge the figure, to read and use it", "").As(widget.Chosen)
	pressed := u.Button(r.CutBottom(u.ButtonRow, widget.Tight), button)
	size, draw := s.guestPage()
	s.enlarged = widget.Preview(u, r, size, draw) || pressed
}

func (s compactPage) drawEnlarged(page scene.Rect) {
	u := s.env.UI
	row := page.CutBottom(u.ButtonRow, widget.Gap)
	if compacter, ok := s.guest.(screen.Compacter); ok {
		compacter.DrawCompact(page)
	} else {
		size, draw := s.guestPage()
		s.panner.Draw(u, page, guestID, size, draw)
		u.LabelRight(&row, text.Say("Drag to see the rest"), widget.Small, u.Theme.Soft)
	}
	s.enlarged = !u.Button(row, widget.Labelled(enlargeID, "Back to the text", "").As(widget.Primary))
}

func (s compactPage) writeStep(r *scene.Rect, inSight scene.Rect, controls func(*scene.Rect)) {
	u, step := s.env.UI, s.current()
	s.writer.font.Size = compactProse
	s.writer.lights = s.writer.lights[:0]
	r.CutTop(widget.Hair, 0)
	u.TextTop(r, step.Title, scene.Left, widget.LeadStrong, u.Theme.Text)
	s.writer.write(r, step.Text, scene.Regular, u.Theme.Text)
	if step.Factors != nil {
		s.bench.writeFactors(r)
	}
	if step.Challenge != nil {
		remark, _ := s.remark(step.Challenge) // before a click on the card changes it
		replies := len(s.trial.tried)
		r.CutTop(s.drawChallenge(*r, step.Challenge), widget.Gap)
		s.showNewRemark(remark, replies, r.Y-u.ButtonRow-widget.Gap-inSight.Bottom())
	}
	controls(r)
	if step.Show["teach"] {
		s.drawTeachMe(r.CutTop(widget.LargeButton, widget.Gap))
	}
}

// showNewRemark scrolls to a verdict or a hint that has just come, if its end is some way out of sight.
func (s compactPage) showNewRemark(remark lesson.Prose, replies int, below float64) {
	said := fmt.Sprint(replies, remark)
	if said != s.trial.seen && remark != nil && below > 0 {
		s.scroll.Offset += below
		s.env.UI.Wake(s.env.UI.Now)
	}
	s.trial.seen = said
}

// drawCompactFoot has the menu of lessons between the ways back and on.
func (s compactPage) drawCompactFoot(row scene.Rect) {
	u := s.env.UI
	s.drawWaysOn(&row)
	label := text.Say("Lesson %d: %d/%d", s.lesson+1, s.step+1, len(s.lessons[s.lesson].Steps))
	if u.Button(row, widget.Control{ID: lessonsID, Label: label, Icon: widget.Chevron, Style: widget.Bare}) {
		u.Popup = func() { s.drawMenu(row) }
	}
}
