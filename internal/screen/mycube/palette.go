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

const colourID widget.ID = "colour" // by cube.Face

// The palette is a row of swatches, each with a count below it.
const (
	paletteHeight = widget.LargeButton + widget.Tight + widget.TextRow
	widestPalette = 460
	brushStroke   = 2.5 // round the chosen colour
)

var swatchFont = scene.Font{Size: widget.Lead.Size, Weight: scene.Bold}

func (p *painter) drawPalette(r scene.Rect) {
	r = scene.Around(r.Centre(), min(r.W, widestPalette), r.H)
	for i, f := range algebra.Faces {
		cell := r.Cell(i, len(algebra.Faces), 0, 1, widget.Gap)
		p.drawSwatch(cell.CutTop(widget.LargeButton, widget.Tight), paint.Of(f))
		if !p.draft.oneFace {
			p.drawCount(cell, paint.Of(f))
		}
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
		u.Box(around, widget.ControlRadius+widget.Tight, u.Theme.Text).Outline(brushStroke)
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
