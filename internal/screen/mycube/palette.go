package mycube

import (
	"strings"
	"unicode/utf8"

	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	colourID widget.ID = "colour" // by cube.Face
	eraserID widget.ID = "eraser"
)

// The palette is a row of swatches, each with a count below it.
const (
	paletteHeight = widget.LargeButton + widget.Tight + widget.TextRow
	widestPalette = 520
	brushStroke   = 2.5 // round the chosen colour
)

var swatchFont = scene.Font{Size: widget.Lead.Size, Weight: scene.Bold}

func (p *painter) drawPalette(r scene.Rect) {
	r = scene.Around(r.Centre(), min(r.W, widestPalette), r.H)
	cells := len(algebra.Faces) + 1
	gap := float64(widget.Gap)
	if p.kit.UI.Compact {
		gap = widget.Hair
	}
	eraser := r.Cell(cells-1, cells, 0, 1, gap)
	p.drawEraser(eraser.CutTop(widget.LargeButton, 0))
	for i, f := range algebra.Faces {
		cell := r.Cell(i, cells, 0, 1, gap)
		p.drawSwatch(cell.CutTop(widget.LargeButton, widget.Tight), paint.Of(f))
		if !p.draft.oneFace {
			p.drawCount(cell, paint.Of(f))
		}
	}
}

func (p *painter) drawEraser(r scene.Rect) {
	eraser := widget.Control{ID: eraserID, Icon: widget.Cross, Tip: text.Say("Clear a sticker")}
	if p.kit.UI.Button(r, eraser.As(widget.Switch(p.brush == paint.Blank))) {
		p.brush = paint.Blank
	}
}

// drawSwatch draws the button that chooses a colour, with the key that types it.
func (p *painter) drawSwatch(r scene.Rect, c paint.Colour) {
	u := p.kit.UI
	target := colourID.At(int(c.Face()))
	fill := p.colourOf(c)
	u.Box(r.Inset(-rim, -rim), widget.ControlRadius+rim, u.Theme.Edge)
	u.Box(r, widget.ControlRadius, fill).Target = target
	key := strings.ToUpper(string(colourKeys[c.Face()]))
	if name := text.Say(p.nameOf(c)); utf8.RuneCountInString(name) == 1 { // the key is not its initial
		key = name + key
	}
	u.Caption(key+u.Theme.Shape(fill), r, scene.Centre, swatchFont, style.Ink(fill))
	if c == p.brush {
		around := r.Inset(-widget.Tight, -widget.Tight)
		if u.Compact { // they are too close for a ring between them
			u.Box(r.Inset(widget.Tight, widget.Tight), widget.Tight, style.Ink(fill)).Outline(brushStroke)
		} else {
			u.Box(around, widget.ControlRadius+widget.Tight, u.Theme.Text).Outline(brushStroke)
		}
	}
	if u.Clicked(target) {
		p.brush = c
	}
}

// drawCount says how many stickers have a colour.
func (p *painter) drawCount(r scene.Rect, c paint.Colour) {
	u := p.kit.UI
	count := p.draft.study.Sheet.Count(c)
	ink := u.Theme.Soft
	switch {
	case count == perFace:
		ink = u.Theme.Good
	case count > perFace:
		ink = u.Theme.Bad
	}
	u.Caption(text.Say("%d of 9", count), r, scene.Centre, widget.Small, ink)
}
