package app

import (
	"fmt"
	"math"
	"strings"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/lesson"
)

func (a *App) learnBar(r scene.Rect) {
	if s := a.borrowed(); s != nil {
		s.bar(a, r)
	}
}

func (a *App) learnScreen(page scene.Rect) {
	panel := page.CutLeft(min(0.31*page.W, 380), widget.Gap)
	defer a.lessonPanel(panel) // last, since its buttons change the step
	if s := a.borrowed(); s != nil {
		a.ui.Shrunk(page, 1088, func(r scene.Rect) { s.draw(a, r) })
		return
	}
	a.judge()
	step := a.learn.current()
	a.lessonDesk(a.ui.Panel(page.CutBottom(158, widget.Gap), ""))
	if step.Show["screwdriver"] {
		a.screwdriver(a.ui.Panel(page.CutBottom(96, widget.Gap), ""))
	}
	if !step.Show["square"] {
		a.drawStage(page)
		return
	}
	a.handlePointer()
	view.DrawSquare(&a.ui.Scene, a.ui.Panel(page, ""), a.player.Frame(), &view.Look{Theme: a.ui.Theme})
}

func (a *App) lessonPanel(r scene.Rect) {
	u, l := &a.ui, &a.learn
	of, step := l.lessons[l.lesson], l.current()
	r = u.Panel(r, "")
	chooser := r.CutTop(32, 10)
	title := widget.Control{Target: widget.Named("lessons"), Label: l.title(l.lesson), Icon: widget.Chevron, Tip: "Every lesson"}
	if title.Width()+10 > chooser.W {
		title.Label = fmt.Sprint("Lesson ", l.lesson+1)
	}
	if u.Button(chooser, title) {
		a.popup = func(a *App) { a.lessonMenu(chooser) }
	}
	foot := r.CutBottom(36, 10)
	r.CutTop(u.Paragraph(step.Title, r, scene.Left, scene.Font{Size: 21, Weight: scene.Bold}, u.Theme.Text), 6)
	font := scene.Font{Size: min(max(math.Floor(r.H/38), 15.5), 18)}
	u.Scroller(r, &l.scroll, "lesson", func(r scene.Rect) float64 {
		top := r.Y
		for text := range strings.SplitSeq(step.Text, "\n") {
			r.Y += u.Paragraph(text, r, scene.Left, font, u.Theme.Text) + 10
		}
		if step.Challenge != nil {
			r.Y += a.challengeCard(r, step.Challenge)
		}
		return r.Y - top
	})

	next := widget.Control{Target: widget.Named("Next"), Label: "Next", Disabled: l.lesson+1 == len(l.lessons) && l.step+1 == len(of.Steps)}
	if step.Challenge == nil || l.met {
		next.Style = widget.Primary
	}
	goOn := u.Button(foot.CutRight(76, 6), next)
	goBack := u.Button(foot.CutLeft(76, 6), widget.Control{Label: "Previous", Disabled: l.lesson+l.step == 0})
	pitch := min(18, foot.W/float64(len(of.Steps)))
	for i := range of.Steps {
		at, t, ink := foot.Centre().Add(scene.Pt(pitch*(float64(i)-float64(len(of.Steps)-1)/2), 0)), scene.Target{Name: "lesson step", Index: i}, u.Theme.Ring
		if l.passed(of, i) {
			ink = u.Theme.Good
		}
		u.Disc(at, pitch/2, scene.Colour{}).Target = t
		if u.Disc(at, 4, ink); i == l.step {
			u.Disc(at, 7, u.Theme.Accent).Outline(1.5)
		}
		if u.Clicked(t) {
			a.openStep(l.lesson, i)
		}
	}
	if goOn {
		a.turnPage(1)
	} else if goBack {
		a.turnPage(-1)
	}
}

func (a *App) challengeCard(r scene.Rect, c *lesson.Challenge) (height float64) {
	u, l, font, width := &a.ui, &a.learn, scene.Font{Size: 15, Weight: scene.Medium}, r.W-24
	heading, ink, hint := "TRY IT", u.Theme.Accent, ""
	switch {
	case l.met:
		heading, ink = "DONE", u.Theme.Good
	case l.hinted:
		hint = c.Hint
	case l.passed(l.lessons[l.lesson], l.step):
		heading = "DONE BEFORE; TRY IT AGAIN"
	}
	r.H = 80 + font.Height(c.Task, width) + widget.Body.Height(hint, width)
	u.Box(r, 10, u.Theme.Panel.Mix(ink, 0.12))
	inside := r.Inset(12, 10)
	u.Caption(heading, inside.CutTop(18, 2), scene.Left, widget.Heading, ink)
	inside.CutTop(u.Paragraph(c.Task, inside, scene.Left, font, u.Theme.Text), 3)
	u.Paragraph(hint, inside, scene.Left, widget.Body, u.Theme.Soft)
	buttons := inside.CutBottom(28, 0)
	if u.Button(buttons.Cell(0, 2, 0, 1, 6), widget.Control{Label: "Hint", Disabled: l.met || l.hinted}) {
		l.hinted = true
	}
	if u.Button(buttons.Cell(1, 2, 0, 1, 6), widget.Control{Label: "Show me"}) {
		a.showMe()
	}
	return r.H
}

func (a *App) lessonMenu(under scene.Rect) {
	l := &a.learn
	items := make([]widget.Item, len(l.lessons))
	for i, of := range l.lessons {
		challenges, passed := 0, 0
		for n, step := range of.Steps {
			if step.Challenge != nil {
				challenges++
			}
			if l.passed(of, n) {
				passed++
			}
		}
		items[i] = widget.Item{Label: l.title(i), Aside: fmt.Sprint(passed, "/", challenges)}
	}
	picked, done := a.ui.Menu(under, "lesson item", items, l.lesson)
	if picked >= 0 {
		a.openStep(picked, 0)
	}
	if done {
		a.popup = nil
	}
}
