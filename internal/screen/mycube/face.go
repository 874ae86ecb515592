package mycube

import (
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const (
	stickerID widget.ID = "face.sticker" // by place
	colourID  widget.ID = "colour"
)

// neighbours returns the faces above, right of, below and left of a face in the net's sense.
func neighbours(f cube.Face) (faces [4]cube.Face) {
	for i, edge := range [4]int{2, 6, 8, 4} {
		faces[i] = algebra.Round(f.Sticker(edge), 1).Face()
	}
	return faces
}

// howToGetThere is by step.
var howToGetThere = [6]text.Phrase{
	"If your centres differ, paint them as they are.",
	"From the first face, turn the whole cube to the left.",
	"Turn the whole cube to the left again.",
	"And to the left once more.",
	"Back to the first face, then tip the top towards you.",
	"Back to the first face, then tip the top away from you.",
}

// drawFace draws the face being asked for, large, with the palette below it.
func (p *painter) drawFace(r scene.Rect, look *view.Look) {
	u, d := p.kit.UI, p.draft
	face := d.face()
	around := neighbours(face)
	centre := func(f cube.Face) text.Phrase { return p.nameOf(d.study.Sheet[algebra.CentreOf(f)]) }
	r.CutTop(6, 0)
	grip := text.Capital(text.Say("%v centre facing you, %v on top", centre(face), centre(around[0])))
	u.Caption(grip, r.CutTop(30, 0), scene.Centre, widget.Title, u.Theme.Text)
	u.Caption(text.Say(howToGetThere[d.step()]), r.CutTop(22, 8), scene.Centre, widget.Body, u.Theme.Soft)
	how := text.Say("Choose a colour, then click or drag. Or type the nine, row by row.")
	u.Caption(how, r.CutBottom(22, 6), scene.Centre, widget.Small, u.Theme.Soft)
	p.drawPalette(r.CutBottom(70, 8))

	side := min(r.W, r.H) - 56
	grid := scene.Around(r.Centre(), side, side)
	u.Box(grid.Inset(-8, -8), side/18+6, u.Theme.Plastic)
	out := scene.Pt(0, -1)
	for _, f := range around { // the centre next door, as a check on the grip
		at := grid.Centre().Add(out.Mul(side/2 + 20))
		along := out.Perp().Mul(side / 8)
		u.Line(at.Sub(along), at.Add(along), 11, u.Theme.Edge)
		u.Line(at.Sub(along), at.Add(along), 9, look.Fill[algebra.CentreOf(f)])
		out = out.Perp()
	}
	for n := range perFace {
		p.drawSticker(grid.Cell(n%3, 3, n/3, 3, 9), side/20, face.Sticker(n+1), look)
	}
}

func (p *painter) drawSticker(r scene.Rect, radius float64, place cube.Sticker, look *view.Look) {
	u, t := p.kit.UI, stickerID.At(int(place))
	fill := look.Fill[place]
	if u.Over(t) && p.draft.study.Sheet[place] == paint.Blank {
		fill = fill.Mix(p.colourOf(p.brush), 0.3)
	}
	u.Area(r.Inset(-4.5, -4.5), t)
	u.Box(r, radius, fill)
	ink := style.Ink(fill)
	u.Text(place.String(), scene.Pt(r.X+11, r.Y+15), scene.Left, widget.Heading, ink.Fade(0.5))
	switch look.Marks[place] {
	case view.Unmarked:
		u.Caption(u.Theme.Shape(fill), r, scene.Centre, widget.Title, ink)
	case view.Deduced:
		u.Caption(text.Say("filled in"), r, scene.Centre, widget.Small, ink.Fade(0.75))
	case view.Wrong:
		u.Disc(r.Centre(), 17, u.Theme.Plastic)
		u.Icon(widget.Cross, r.Centre(), 1.6, style.Dark.Bad)
	}
	if place == p.draft.place() {
		u.Box(r.Inset(-4, -4), radius+4, u.Theme.Accent).Outline(3.5)
	}
}

func (p *painter) drawPalette(r scene.Rect) {
	u := p.kit.UI
	r = scene.Around(r.Centre(), min(r.W, 460), r.H)
	for i, f := range algebra.Faces {
		c, cell := paint.Of(f), r.Cell(i, 6, 0, 1, 12)
		fill := p.colourOf(c)
		swatch := cell.CutTop(44, 6)
		u.Box(swatch.Inset(-1, -1), 11, u.Theme.Edge)
		u.Box(swatch, 10, fill).Target = colourID.At(i)
		label := strings.ToUpper(string(colourKeys[i])) + u.Theme.Shape(fill)
		u.Caption(label, swatch, scene.Centre, scene.Font{Size: 17, Weight: scene.Bold}, style.Ink(fill))
		if c == p.brush {
			u.Box(swatch.Inset(-4, -4), 13, u.Theme.Text).Outline(2.5)
		}
		count := p.draft.study.Sheet.Count(c)
		ink := u.Theme.Soft
		if count == perFace {
			ink = u.Theme.Good
		} else if count > perFace {
			ink = u.Theme.Bad
		}
		u.Caption(text.Say("%d of 9", count), cell, scene.Centre, widget.Small, ink)
		if u.Clicked(colourID.At(i)) {
			p.brush = c
		}
	}
}
