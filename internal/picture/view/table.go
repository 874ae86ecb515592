package view

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// CellTarget is the name of a table's targets, which are indexed row by row.
const CellTarget = "cell"

// A Table is the multiplication table of a small group: the element at the left, then the one at the top.
type Table struct {
	Names    []string // a letter or two each
	Meanings []string // of the names, written beside the rows; may be nil
	Colours  []scene.Colour
	// Product returns the element in a cell, or a negative number to leave the cell empty.
	Product func(row, column int) int
	Lit     int // the cell that is framed, row by row; negative for none
}

// Draw draws the table in r.
func (t Table) Draw(sc *scene.Scene, r scene.Rect, theme *style.Theme) {
	const largestCell, gapShare, typeShare, tint, stroke = 96, 0.06, 0.5, 0.55, 2.5
	n := len(t.Names)
	key := scene.Font{Size: min(wheelsFont.Size, (1-2*gapShare)*r.H/float64(n+1))}
	keyWidth := 0.0
	for _, meaning := range t.Meanings {
		keyWidth = min(max(keyWidth, key.Width(meaning)+2*keyGap), r.W/3)
	}
	side := min(min(r.W-keyWidth, r.H)/float64(n+1), largestCell)
	r = scene.Around(r.Centre(), keyWidth+side*float64(n+1), side*float64(n+1))
	r.CutLeft(keyWidth, 0)
	cell := func(row, column int) scene.Rect { return r.Cell(column+1, n+1, row+1, n+1, gapShare*side) }
	fill := func(box scene.Rect, element int, ground scene.Colour) {
		sc.Box(box, gapShare*side, ground)
		font := scene.Font{Size: typeShare * side, Weight: scene.Medium}
		font.Size *= min((1-2*gapShare)*box.W/font.Width(t.Names[element]), 1)
		sc.Text(t.Names[element], box.Centre(), scene.Centre, font, style.Ink(ground))
	}
	for row := range n {
		if t.Meanings != nil {
			at := scene.Pt(r.X-keyGap, cell(row, -1).Centre().Y)
			const smallest = 0.6 // of the font's size; then the meaning is cut short
			room := keyWidth - keyGap
			font := key
			font.Size *= min(max((room-1)/key.Width(t.Meanings[row]), smallest), 1)
			sc.Text(font.Fit(t.Meanings[row], room), at, scene.Right, font, theme.Soft)
		}
		fill(cell(row, -1), row, t.Colours[row])
		fill(cell(-1, row), row, t.Colours[row])
		for column := range n {
			box := cell(row, column)
			sc.Box(box, gapShare*side, theme.Control).Target = scene.Target{Name: CellTarget, Index: row*n + column}
			if product := t.Product(row, column); product >= 0 {
				fill(box, product, theme.Panel.Mix(t.Colours[product], tint))
			}
		}
	}
	if t.Lit >= 0 {
		row, column := t.Lit/n, t.Lit%n
		for _, box := range []scene.Rect{cell(row, column), cell(row, -1), cell(-1, column)} {
			sc.Box(box, gapShare*side, theme.Halo).Outline(stroke)
		}
	}
}
