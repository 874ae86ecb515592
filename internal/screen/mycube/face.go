package mycube

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const stickerID widget.ID = "face.sticker" // by place

// neighbours returns the faces above, right of, below and left of a face in the net's sense.
func neighbours(f cube.Face) (faces [4]cube.Face) {
	for i, edge := range [4]int{2, 6, 8, 4} {
		faces[i] = algebra.Round(f.Sticker(edge), 1).Face()
	}
	return faces
}

// waysToFaces say how to get to the face of each step.
var waysToFaces = [6]text.Phrase{
	"If your centres differ, paint them as they are.",
	"From the first face, turn the whole cube to the left.",
	"Turn the whole cube to the left again.",
	"And to the left once more.",
	"Back to the first face, then tip the top towards you.",
	"Back to the first face, then tip the top away from you.",
}

// cellOf returns the place of a face's nth sticker, from 0, in a square.
func cellOf(square scene.Rect, n int, gap float64) scene.Rect {
	return square.Cell(n%perRow, perRow, n/perRow, perRow, gap)
}

// drawFacePanel draws the face being asked for, with how to hold the cube above it and the palette below.
func (p *painter) drawFacePanel(r scene.Rect, howToGetThere text.Phrase, look *view.Look) {
	u := p.kit.UI
	r = u.Panel(r, "").Inset(0, widget.Tight)
	u.TextTop(&r, p.gripWords(), scene.Centre, widget.Title, u.Theme.Text)
	u.TextTop(&r, text.Say(howToGetThere), scene.Centre, widget.Body, u.Theme.Soft)
	how := text.Say("Choose a colour, then click or drag. Or type the nine, row by row.")
	u.TextBottom(&r, how, scene.Centre, widget.Small, u.Theme.Soft)
	p.drawPalette(r.CutBottom(paletteHeight, widget.Gap))
	p.drawFace(r, look)
}

// gripWords says how to hold the cube to see the face being asked for.
func (p *painter) gripWords() string {
	centre := func(f cube.Face) text.Phrase { return p.nameOf(p.draft.study.Sheet[algebra.CentreOf(f)]) }
	face := p.draft.face()
	above := neighbours(face)[0]
	return text.Capital(text.Say("%v centre facing you, %v on top", centre(face), centre(above)))
}

// The drawing of the large face.
const (
	seam        = 9        // the plastic between the stickers, and round them
	roundness   = 1.0 / 20 // a sticker's radius, as a share of the face's side
	barDistance = 20       // from the stickers to the middle of the bar for a neighbour's centre
	barStroke   = 9
	barLength   = 1.0 / 4 // as a share of the face's side
	badgeUnit   = 0.075   // of the badge on a wrong sticker, as a share of the sticker's side
	badgeInset  = 3.1     // from the corner, in those units
	frameStroke = 3.5     // round the sticker at the cursor
)

// rim is the width of the edge that keeps a white or yellow patch apart from a light panel.
const rim = 1

func (p *painter) drawFace(r scene.Rect, look *view.Look) {
	u := p.kit.UI
	side := min(r.W, r.H) - 2*(barDistance+barStroke)
	square := scene.Around(r.Centre(), side, side)
	radius := roundness * side
	u.Box(square.Inset(-seam, -seam), radius+seam, u.Theme.Plastic)
	p.drawNeighbours(square, look)
	for n := range perFace {
		p.drawSticker(cellOf(square, n, seam), radius, p.draft.face().Sticker(n+1), look)
	}
}

// drawNeighbours draws a bar in the colour of each centre next door, as a check on the grip.
func (p *painter) drawNeighbours(square scene.Rect, look *view.Look) {
	u := p.kit.UI
	out := scene.Pt(0, -1)
	for _, f := range neighbours(p.draft.face()) {
		at := square.Centre().Add(out.Mul(square.W/2 + barDistance))
		along := out.Perp().Mul(barLength * square.W / 2)
		u.Line(at.Sub(along), at.Add(along), barStroke+2*rim, u.Theme.Edge)
		u.Line(at.Sub(along), at.Add(along), barStroke, look.Fill[algebra.CentreOf(f)])
		out = out.Perp()
	}
}

func (p *painter) drawSticker(r scene.Rect, radius float64, place cube.Sticker, look *view.Look) {
	const brushTint, nameOpacity, noteOpacity = 0.3, 0.5, 0.75
	u := p.kit.UI
	target := stickerID.At(int(place))
	fill := look.Fill[place]
	if u.Over(target) && p.draft.study.Sheet[place] == paint.Blank {
		fill = fill.Mix(p.colourOf(p.brush), brushTint)
	}
	toMidSeam := r.Inset(-seam/2.0, -seam/2.0)
	u.Area(toMidSeam, target)
	u.Box(r, radius, fill)
	ink := style.Ink(fill)
	corner := scene.Pt(r.X+widget.Gap, r.Y+widget.Pad)
	if !u.Compact {
		u.Text(place.String(), corner, scene.Left, widget.Heading, ink.Fade(nameOpacity))
	}
	switch look.Marks[place] {
	case view.Unmarked:
		u.Caption(u.Theme.Shape(fill), r, scene.Centre, widget.Title, ink)
	case view.Deduced:
		if note := text.Say("filled in"); widget.Small.Width(note) < r.W {
			u.Caption(note, r, scene.Centre, widget.Small, ink.Fade(noteOpacity))
		} else {
			u.Disc(r.Centre(), widget.Tight, ink.Fade(noteOpacity))
		}
	case view.Wrong:
		unit := badgeUnit * r.W
		look.DrawWrong(&u.Scene, scene.Pt(r.Right(), r.Y).Add(scene.Pt(-1, 1).Mul(badgeInset*unit)), place, unit)
	}
	if place == p.draft.place() {
		u.Box(toMidSeam, radius+seam/2.0, u.Theme.Accent).Outline(frameStroke)
	}
}
