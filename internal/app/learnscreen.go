package app

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ringcube/cube"
	"ringcube/internal/explain"
	"ringcube/internal/lesson"
	"ringcube/internal/scene"
	"ringcube/internal/view"
	"ringcube/internal/widget"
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
	if l.met {
		heading, ink = "DONE", u.Theme.Good
	} else if l.passed(l.lessons[l.lesson], l.step) && !l.hinted {
		heading = "DONE BEFORE; TRY IT AGAIN"
	} else if l.hinted {
		hint = c.Hint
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

// lessonDesk is a small timeline, the turns on offer, and what they have added up to.
func (a *App) lessonDesk(r scene.Rect) {
	u, step, p := &a.ui, a.learn.current(), a.player
	controls, pad := r.CutBottom(30, 6), r.CutTop(30, 6)
	if len(p.Timeline().Moves) > 0 {
		a.drawStrip(r, &a.strip, p)
	}
	if step.Play != nil || step.Solve != "" {
		text := a.narrate()
		if step.Show["square"] {
			text = "" // it has no faces to name
		} else if s := stepAt(p); s != nil {
			text = a.stepWords(s, p.Timeline().Colours)
		}
		u.Scroller(pad.Inset(0, -4), &a.stage.stepScroll, "step", func(r scene.Rect) float64 { return u.Paragraph(text, r, scene.Left, widget.Small, u.Theme.Text) })
		a.paceSlider(controls.CutRight(220, 12))
		a.playButtons(controls.CutLeft(5*65, 0))
		return
	}
	turns := step.Pad
	if turns == nil {
		turns = padPages[0].moves
	}
	for _, m := range turns {
		for _, m := range slices.CompactFunc(cube.Moves{m, m.Inverse()}, func(a, b cube.Move) bool { return a.String() == b.String() }) {
			if u.Button(pad.CutLeft(44, 4), widget.Control{Label: m.String()}) {
				a.turn(m)
			}
		}
		pad.CutLeft(6, 0)
	}
	if u.Button(controls.CutRight(96, 5), widget.Control{Label: "Start again", Tip: "Ctrl+0"}) {
		a.restartStep()
	}
	if u.Button(controls.CutRight(58, 12), widget.Control{Label: "Undo", Disabled: !p.CanUndo(), Tip: "Ctrl+Z"}) {
		p.Undo()
	}
	if attempt := a.attempt(); len(attempt.Moves) > 0 {
		text := fmt.Sprintf("So far: %s, of order %d", countMoves(attempt.Moves), explain.Of(attempt.Effect()).Order)
		if !step.Show["square"] {
			text += fmt.Sprintf(", moving %d stickers", lesson.Moved(attempt.Effect(), 0))
		}
		u.Caption(text, controls, scene.Left, widget.Body, u.Theme.Soft)
	}
}

// screwdriver shows the three invariants, a tool that changes each, and the orbits visited.
func (a *App) screwdriver(r scene.Rect) {
	u, l := &a.ui, &a.learn
	if len(l.tools) > 0 { // "Show me" uses them one at a time
		if !u.Now.Before(l.nextTool) {
			a.useTool(l.tools[0])
			l.tools, l.nextTool = l.tools[1:], u.Now.Add(650*time.Millisecond)
		}
		u.Wake(l.nextTool)
	}
	orbit := lesson.Orbit(a.player.Position())
	grid := r.CutRight(150, 16)
	u.Caption("ORBITS", grid.CutTop(18, 4), scene.Left, widget.Heading, u.Theme.Soft)
	for i, seen := range l.orbits {
		cell, ink := grid.Cell(i%6, 6, i/6, 2, 4), u.Theme.Control
		if seen {
			ink = u.Theme.Accent.Mix(u.Theme.Panel, 0.45)
		}
		if u.Box(cell, 5, ink); i == orbit {
			u.Box(cell, 5, u.Theme.Text).Outline(2)
		}
	}
	for i, meter := range [...]struct {
		name, tool string
		readings   []string
		at         int
	}{
		lesson.Twist: {"Twist", "Twist a corner", []string{"0", "1", "2"}, orbit % 3},
		lesson.Flip:  {"Flip", "Flip an edge", []string{"0", "1"}, orbit / 3 % 2},
		lesson.Swap:  {"Parity", "Swap two edges", []string{"same", "differ"}, orbit / 6},
	} {
		cell := r.Cell(i, 3, 0, 1, 14)
		if u.Button(cell.CutBottom(32, 8), widget.Control{Label: meter.tool}) {
			a.useTool(lesson.Tool(i))
		}
		u.Caption(meter.name, cell.CutLeft(44, 2), scene.Left, widget.Body, u.Theme.Soft)
		for n, reading := range meter.readings {
			box, ground := cell.Cell(n, len(meter.readings), 0, 1, 3), u.Theme.Page
			if n == meter.at {
				ground = [2]scene.Colour{u.Theme.Good, u.Theme.Bad}[min(n, 1)]
			}
			u.Box(box, 6, ground)
			u.Caption(reading, box, scene.Centre, widget.Small, view.Ink(ground))
		}
	}
}
