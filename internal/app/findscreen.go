package app

import (
	"strconv"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/find"
)

const (
	findSideWidth = 330
	findSyntax    = "The effect:  (UL UF DR) cycles pieces  ·  UFR+ and UFR- twist  ·  UF+ flips  ·  ?UF, ?U, ?corners or ... mean don't care  ·  moves or stickers give a position"
)

func (a *App) findBar(r scene.Rect) {
	u, f := &a.ui, a.findState()
	button := widget.Control{Label: "Search", Style: widget.Primary, Disabled: f.faulty(), Tip: "Enter"}
	if a.jobs.active(f.job) {
		button = widget.Control{Label: "Stop", Tip: "Esc"}
	}
	if u.Button(r.CutRight(96, barGap), button) && !a.findStop() {
		a.findSearch()
	}
	a.findField(r, &f.effect)
}

func (a *App) findField(r scene.Rect, field *widget.Field) {
	if a.ui.Field(r, field, a.copyText) {
		if a.findSearch(); !field.Faulty {
			a.ui.Focus = scene.Target{}
		}
	}
	a.findState()
}

func (a *App) findScreen(page scene.Rect) {
	a.findQuestion(page.CutTop(88, widget.Gap))
	a.findResults(page.CutRight(findSideWidth, widget.Gap))
	a.findTimeline(page.CutBottom(92, widget.Gap))
	a.findCube(page)
}

// findQuestion has the moves allowed, the longest length and the examples.
func (a *App) findQuestion(r scene.Rect) {
	u, f := &a.ui, &a.find
	u.Panel(r, "")
	r = r.Inset(widget.Pad, 12)
	row := r.CutTop(34, 8)
	for i := len(findExamples) - 1; i >= 0; i-- {
		example := findExamples[i]
		button := widget.Control{Label: example.name, Style: widget.Bare, Tip: example.effect + " with " + example.moves}
		if example.effect == f.effect.Text && example.moves == f.moves.Text {
			button.Style = widget.Chosen
		}
		if u.Button(row.CutRight(button.Width()-6, 2), button) {
			f.ask(example.findQuery)
		}
	}
	row.CutRight(14, 0)
	if u.Button(row.CutRight(32, 0), widget.Control{Target: widget.Named("longer"), Label: "+", Disabled: f.longest >= find.MaxLength}) {
		f.longest++
	}
	u.Caption(strconv.Itoa(f.longest), row.CutRight(34, 0), scene.Centre, widget.Strong, u.Theme.Text)
	if u.Button(row.CutRight(32, 8), widget.Control{Target: widget.Named("shorter"), Icon: widget.Minus, Disabled: f.longest <= 1}) {
		f.longest--
	}
	u.Caption("Longest", row.CutRight(58, 16), scene.Right, widget.Strong, u.Theme.Soft)
	u.Caption("Moves allowed", row.CutLeft(102, 6), scene.Left, widget.Strong, u.Theme.Soft)
	a.findField(row, &f.moves)

	text, colour := findSyntax, u.Theme.Soft
	if f.remark != "" {
		text = sentence(f.remark)
	}
	if f.faulty() {
		colour = u.Theme.Bad
	}
	u.Caption(text, r, scene.Left, widget.Small, colour)
}

func (a *App) findResults(r scene.Rect) {
	u, f := &a.ui, &a.find
	r = u.Panel(r, "SEQUENCES")
	text, colour := f.outcome, u.Theme.Soft
	running := a.jobs.active(f.job)
	switch {
	case running:
		text = english.Sprintf("Trying length %d of %d: %.0f%%", f.news.length, f.longest, 100*f.news.done)
	case f.failed:
		colour = u.Theme.Bad
	case text == "":
		text = "Press Search to list the shortest sequences with this effect."
	}
	r.CutTop(u.Paragraph(text, r, scene.Left, widget.Body, colour), 4)
	if meter := r.CutTop(4, 6); running {
		u.Meter(meter, f.news.done)
	}
	u.Scroller(r, &f.scroll, "sequences", func(list scene.Rect) (height float64) {
		for i, result := range f.news.results {
			height += a.findResult(scene.Rect{X: list.X, Y: list.Y + height, W: list.W}, i, result) + 3
		}
		return height
	})
}

// findResult draws one row of the list from the top of r, and returns its height.
func (a *App) findResult(r scene.Rect, i int, result find.Result) float64 {
	const gutter, shown = 36, 60
	u, f := &a.ui, &a.find
	text := result.Moves[:min(len(result.Moves), shown)].String()
	if more := len(result.Moves) - shown; more > 0 {
		text += english.Sprintf(" and %d more", more)
	} else if text == "" {
		text = "No moves at all"
	}
	r.H = widget.Body.Height(text, r.W-gutter-6) + 12
	row := widget.Control{Target: scene.Target{Name: "sequence", Index: i}, Style: widget.Bare}
	if i == f.chosen {
		row.Style = widget.Chosen
	}
	if u.Button(r, row) {
		f.play(i)
	}
	inside := r.Inset(0, 6)
	u.Paragraph(strconv.Itoa(result.Length), inside.CutLeft(gutter-10, 10), scene.Right, widget.Body, u.Theme.Faint)
	inside.W -= 6
	u.Paragraph(text, inside, scene.Left, widget.Body, u.Theme.Text)
	return r.H
}

func (a *App) findTimeline(r scene.Rect) {
	u, f := &a.ui, &a.find
	inside, line := u.Panel(r, ""), f.player.Timeline()
	if len(line.Moves) == 0 {
		u.Caption("The sequence that you click plays here.", r, scene.Centre, widget.Body, u.Theme.Faint)
		return
	}
	buttons := inside.CutRight(112, 14)
	a.drawStrip(inside, &f.strip, f.player)
	toggle := widget.Control{Target: widget.Named("play sequence"), Label: "Play", Tip: "Space"}
	if f.player.Playing() {
		toggle.Label = "Pause"
	}
	if u.Button(buttons.Cell(0, 1, 0, 2, 4), toggle) {
		f.playOrPause()
	}
	if u.Button(buttons.Cell(0, 1, 1, 2, 4), widget.Control{Label: "Open in Play"}) {
		a.show(playTab)
		a.load(line)
	}
}
