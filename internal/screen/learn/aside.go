package learn

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// drawTable draws the square's multiplication table, with the cells that its turns have filled.
func (b *bench) drawTable(r scene.Rect) {
	u := b.kit.UI
	defer b.kit.Figure()()
	r = u.Panel(r, text.Say("WHERE IT WAS, AND THEN THE MOVE"))
	attempt := b.attempt()
	filled, last := attempt.Table()
	table := view.Table{Names: []string{"1", "U", "U2", "U'"}, Lit: last}
	for n := range table.Names {
		table.Colours = append(table.Colours, u.Theme.Cycle(n))
	}
	table.Product = func(row, column int) int {
		if column != 0 && !filled[row*lesson.SquareTurns+column] {
			return -1
		}
		return (row + column) % lesson.SquareTurns
	}
	table.Draw(&u.Scene, r, u.Theme)
	b.kit.Part("table", r)
}

// factor returns a row of the product, and its colour. While a question is open, the last is held back.
func (b *bench) factor(i int) (lesson.Factor, scene.Colour) {
	f, theme := b.step.Factors[i], b.kit.UI.Theme
	switch {
	case i < len(b.step.Factors)-1:
		return f, theme.Text
	case b.kit.Cue.Veiled:
		f = lesson.Factor{Written: "?", About: f.About, Total: "?"}
	}
	return f, theme.Accent
}

// drawFactors builds a product a row at a time.
func (b *bench) drawFactors(r scene.Rect) {
	const tallestRow, factorWidth = 96, 84
	u, factors := b.kit.UI, b.step.Factors
	defer b.kit.Figure()()
	r = u.Panel(r, text.Say("THE PRODUCT SO FAR"))
	height := min(r.H/float64(len(factors)), tallestRow)
	r = scene.Around(r.Centre(), r.W, height*float64(len(factors)))
	for i := range factors {
		row := r.CutTop(height, 0)
		f, ink := b.factor(i)
		u.Line(scene.Pt(row.X, row.Bottom()), scene.Pt(row.Right(), row.Bottom()), 1, u.Theme.Line)
		u.Caption(f.Written, row.CutLeft(factorWidth, widget.Gap), scene.Left, widget.Title, ink)
		row = scene.Around(row.Centre(), row.W, 2*widget.TextRow)
		u.Caption(f.About, row.Cell(0, 1, 0, 2, 0), scene.Left, widget.Shrunken(widget.Body, f.About, row.W-1),
			u.Theme.Soft)
		total := text.Say("together: %s", f.Total)
		u.Caption(total, row.Cell(0, 1, 1, 2, 0), scene.Right, widget.Shrunken(widget.LeadStrong, total, row.W-1),
			ink)
	}
}
