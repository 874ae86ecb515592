package learn

import (
	"slices"
	"strconv"

	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls on a challenge's card.
const (
	hintID   widget.ID = "lesson.hint"
	showMeID widget.ID = "lesson.show-me"
	againID  widget.ID = "lesson.again"
	replyID  widget.ID = "lesson.reply"
	checkID  widget.ID = "lesson.check"
	choiceID widget.ID = "lesson.choice"
)

// cardTint is how much of its heading's colour a challenge's card takes.
const cardTint = 0.12

// A trial is how the step's challenge stands.
type trial struct {
	met    bool
	shown  bool // the answer was asked for, so it earns nothing
	hinted bool
	reply  widget.Field
	why    lesson.Prose // the last reply was wrong
	judged standstill   // where the cube was when it was last looked at
	tried  []string     // the wrong replies
	seen   string       // the last remark that a compact page scrolled to
}

// A standstill tells one attempt from another, cheaply.
type standstill struct {
	line          *player.Timeline
	moves, orbits int
	slider        float64
}

func (t *trial) over() bool { return t.met || t.shown }

// standing returns the heading of the step's challenge, and its colour.
func (s *learnScreen) standing() (heading string, ink scene.Colour) {
	theme := s.env.UI.Theme
	switch {
	case s.trial.shown:
		return text.Say("THE ANSWER"), theme.Accent
	case s.trial.met:
		return text.Say("DONE"), theme.Good
	case s.passed(s.lessons[s.lesson], s.step):
		return text.Say("DONE BEFORE; TRY IT AGAIN"), theme.Accent
	}
	return text.Say("TRY IT"), theme.Accent
}

// remark returns what the card says under its task, and in what colour.
func (s *learnScreen) remark(c *lesson.Challenge) (lesson.Prose, scene.Colour) {
	t, theme := &s.trial, s.env.UI.Theme
	switch {
	case t.over():
		return c.Solution(), theme.Text
	case t.hinted:
		return c.Hint, theme.Soft
	case c.Question == nil: // the user may be only part of the way
		return t.why, theme.Soft
	}
	return t.why, theme.Bad
}

// cardHeight returns the height of the card with a remark, and with the means to reply or without.
func (w *writer) cardHeight(c *lesson.Challenge, remark lesson.Prose, replying bool, width float64) float64 {
	width -= 2 * widget.Gap
	height := 3*widget.Gap + widget.TextRow + w.ui.ButtonRow + w.height(c.Task, scene.Medium, width)
	if remark != nil {
		height += w.height(remark, scene.Regular, width) + widget.Gap
	}
	if q := c.Question; q != nil && replying {
		for _, choice := range q.Choices {
			height += w.choiceHeight(choice, width) + widget.Tight
		}
		if q.Kind == lesson.Number || q.Kind == lesson.Cycles {
			height += w.ui.ButtonRow + widget.Gap
		}
	}
	return height
}

func (w *writer) choiceHeight(choice lesson.Prose, width float64) float64 {
	return max(w.height(choice, scene.Regular, width-2*widget.Gap)+2*widget.Tight, w.ui.SmallButton)
}

// drawChallenge draws a card at the top of r, as tall as its words need.
func (s *learnScreen) drawChallenge(r scene.Rect, c *lesson.Challenge) (height float64) {
	u, w := s.env.UI, &s.writer
	heading, ink := s.standing()
	remark, remarkInk := s.remark(c)
	r.H = w.cardHeight(c, remark, !s.trial.over(), r.W)
	u.Box(r, widget.PanelRadius, u.Theme.Panel.Mix(ink, cardTint))
	inside := r.Inset(widget.Gap, widget.Gap)
	buttons := inside.CutBottom(u.ButtonRow, 0)
	u.Caption(heading, inside.CutTop(widget.TextRow, 0), scene.Left, widget.Heading, ink)
	w.write(&inside, c.Task, scene.Medium, u.Theme.Text)
	if c.Question != nil && !s.trial.over() {
		s.drawReplies(&inside, c.Question)
	}
	w.write(&inside, remark, scene.Regular, remarkInk)
	s.drawHelp(buttons, c)
	return r.H
}

func (s *learnScreen) drawReplies(r *scene.Rect, q *lesson.Question) {
	u, w := s.env.UI, &s.writer
	for i, choice := range q.Choices {
		reply := strconv.Itoa(i)
		box := r.CutTop(w.choiceHeight(choice, r.W), widget.Tight)
		refused := slices.Contains(s.trial.tried, reply)
		clicked := u.Button(box, widget.Control{ID: choiceID, Index: i})
		ink := u.Theme.Text
		if refused {
			ink = u.Theme.Faint
		}
		words := box.Inset(widget.Gap, 0)
		words = scene.Around(words.Centre(), words.W, w.height(choice, scene.Regular, words.W))
		u.Spans(w.spans(choice, scene.Regular, ink), words)
		if clicked {
			s.answer(reply)
		}
	}
	if q.Kind != lesson.Number && q.Kind != lesson.Cycles {
		return
	}
	row := r.CutTop(u.ButtonRow, widget.Gap)
	typed := s.trial.reply.Text != ""
	checked := u.ButtonRight(&row, widget.Labelled(checkID, "Check", "Enter").As(widget.Primary).If(typed))
	entered := u.Field(row, &s.trial.reply)
	if typed && (checked || entered) {
		s.answer(s.trial.reply.Text)
	}
}

// drawHelp offers the hint and the answer, or afterwards another go.
func (s *learnScreen) drawHelp(row scene.Rect, c *lesson.Challenge) {
	u, t := s.env.UI, &s.trial
	if t.over() {
		if u.Button(row, widget.Labelled(againID, "Do it again", "")) {
			s.openStep(s.lesson, s.step)
		}
		return
	}
	if u.Button(row.Cell(0, 2, 0, 1, widget.Tight),
		widget.Labelled(hintID, "Hint", "").If(c.Hint != nil && !t.hinted)) {
		t.hinted = true
	}
	if u.Button(row.Cell(1, 2, 0, 1, widget.Tight), widget.Labelled(showMeID, "Show me", "")) {
		t.shown = true
		s.reveal()
	}
}

// answer judges a reply to the step's question.
func (s *learnScreen) answer(reply string) {
	t := &s.trial
	right, why := s.current().Challenge.Judge(reply)
	t.why, t.hinted = why, false
	t.tried = append(t.tried, reply)
	t.reply.SelectAll()
	if right {
		s.pass()
		s.reveal()
	}
}

func (s *learnScreen) pass() {
	s.trial.met = true
	s.env.Progress[progressKey(s.lessons[s.lesson], s.step)] = true
}

// judge looks at the cube whenever it is at rest: it passes the step's challenge, or says what is still amiss.
func (s *learnScreen) judge() {
	b, c := s.bench, s.current().Challenge
	attempt := b.attempt()
	if c == nil || c.Question != nil || s.trial.over() || b.views.Player.Moving() {
		return
	}
	now := standstill{b.views.Player.Timeline(), len(attempt.Moves), attempt.Orbits, attempt.Slider}
	if now == s.trial.judged {
		return
	}
	s.trial.judged = now
	miss := c.Miss(&attempt)
	s.trial.why = nil
	switch {
	case miss == "":
		s.pass()
	case len(attempt.Moves) > 0:
		s.trial.why = lesson.Prose{{Text: text.Say("Not yet. %s", miss)}}
	}
}

// typeReply sends a digit or a bracket to the field for the reply, so that it need not be clicked first.
func (s *learnScreen) typeReply(e widget.Event) func() {
	c := s.current().Challenge
	asksForText := s.asking() && (c.Question.Kind == lesson.Number || c.Question.Kind == lesson.Cycles)
	if !asksForText || e.Kind != widget.Type || e.Text != "(" && (e.Text < "0" || e.Text > "9") {
		return nil
	}
	return func() {
		s.env.UI.Edit(&s.trial.reply)
		s.trial.reply.Handle(e, s.env.UI.Copy)
	}
}
