package app

import (
	"fmt"
	"slices"
	"time"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/study/explain"
	"ringcube/internal/study/lesson"
)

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
			u.Caption(reading, box, scene.Centre, widget.Small, style.Ink(ground))
		}
	}
}
