package view

import (
	"math"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// A token is a card, a sticker or a piece, drawn by itself. A tokenAt says where.
type tokenAt struct {
	centre scene.Point
	radius float64
	faded  bool
}

func (t tokenAt) colour(c scene.Colour, theme *style.Theme) scene.Colour {
	if t.faded {
		return c.Mix(theme.Panel, deepestFade)
	}
	return c
}

// CardTarget is the name of the targets of a row of cards, which are indexed by place.
const CardTarget = "numbered-card"

// drawToken draws the card or the sticker that is at home at a place, with its name.
func (l *Look) drawToken(sc *scene.Scene, t tokenAt, of loops.Perm, home int) {
	const edge, cardCorner, stickerType, cardType, halo = 0.06, 0.3, 0.92, 1.2, 0.22 // of the radius
	fill := style.Standard[(home+1)%len(style.Standard)]
	shape := dotTile(t.centre, t.radius)
	font := scene.Font{Size: stickerType * t.radius, Weight: scene.Medium}
	if of.OfCube {
		fill = l.Fill[home]
	} else {
		shape.radius *= cardCorner
		font = scene.Font{Size: cardType * t.radius, Weight: scene.Bold}
	}
	shape.grown(edge*t.radius).fill(sc, t.colour(l.Theme.Edge, l.Theme))
	shape.fill(sc, t.colour(fill, l.Theme))
	if t.radius >= 2*minLabelSize {
		sc.Label(of.Name(home), t.centre, font, t.colour(style.Ink(fill), l.Theme))
	}
	if of.OfCube {
		l.drawMark(sc, shape, cube.Sticker(home), halo*t.radius)
	}
}

// drawPiece draws a piece as seen from outside, with its twist or flip in the middle. Its first
// sticker is at a place, and so on top if that is the first of its slot; turning is added to that.
func (l *Look) drawPiece(sc *scene.Scene, t tokenAt, first, place cube.Sticker, turning float64) {
	const reach, inset, badge, digit = 1.2, 0.09, 0.46, 0.7 // of the radius
	sides := int(algebra.KindOf(first))
	sector := 2 * math.Pi / float64(sides)
	for side := range sides {
		angle := (float64(algebra.Side(place)+side)+turning)*sector - quarterTurn
		face := tile{corners: pieceFace(algebra.KindOf(first))}
		for i, corner := range face.corners {
			face.corners[i] = t.centre.Add(corner.Rotate(angle).Mul(reach * t.radius))
		}
		face.grown(inset*t.radius/2).fill(sc, t.colour(l.Theme.Plastic, l.Theme))
		face.grown(-inset*t.radius).fill(sc, t.colour(l.Fill[algebra.Round(first, side)], l.Theme))
	}
	if sides > 1 && t.radius >= 2*minLabelSize {
		sc.Disc(t.centre, badge*t.radius, t.colour(l.Theme.Plastic, l.Theme))
		font := scene.Font{Size: digit * t.radius, Weight: scene.Bold}
		sc.Label(strconv.Itoa(algebra.Side(place)), t.centre, font, style.Ink(l.Theme.Plastic))
	}
}

// pieceFace returns the outline of the sticker that points to the right, within the unit circle.
func pieceFace(kind algebra.Kind) [4]scene.Point {
	const halfWidth, length = 0.58, 0.85 // of an edge's sticker
	switch kind {
	case algebra.Corner:
		return [4]scene.Point{{}, scene.Polar(1, -math.Pi/3), {X: 1}, scene.Polar(1, math.Pi/3)}
	case algebra.Edge:
		return [4]scene.Point{{Y: -halfWidth}, {X: length, Y: -halfWidth}, {X: length, Y: halfWidth}, {Y: halfWidth}}
	}
	return square(scene.Point{}, 2*halfWidth, 0)
}

// Cards is a grid of numbered places, with a card on each.
type Cards struct {
	area          scene.Rect
	count         int
	columns, rows int
}

// NewCards fits so many cards into r.
func NewCards(r scene.Rect, count int) Cards {
	const largestCell, fewestAcross = 110, 6
	columns, _ := wheelGrid(r, count)
	columns = min(max(columns, fewestAcross), count)
	rows := (count + columns - 1) / columns
	cell := min(r.W/float64(columns), r.H/float64(rows)/cardCellHeight, largestCell)
	area := scene.Around(r.Centre(), cell*float64(columns), cardCellHeight*cell*float64(rows))
	return Cards{area, count, columns, rows}
}

const cardCellHeight = 1.4 // to its width

func (v Cards) cell(place int) scene.Rect {
	return v.area.Cell(place%v.columns, v.columns, place/v.columns, v.rows, 0)
}

// Locate returns the middle of the card at a place.
func (v Cards) Locate(place int) scene.Point {
	cell := v.cell(place)
	return cell.CutTop(cell.W, 0).Centre()
}

// Draw draws the cards after a permutation has been made some times. One place may be picked.
func (v Cards) Draw(sc *scene.Scene, p loops.Perm, times float64, picked int, look *Look) {
	const radius, labelSize, arc, stroke = 0.36, 0.2, 0.35, 2 // the first two are of a cell's width
	made, part := math.Modf(times)
	power := p.Times(int(made))
	for place := range v.count {
		cell := v.cell(place)
		sc.Box(cell, 0, scene.Colour{}).Target = scene.Target{Name: CardTarget, Index: place}
		if place == picked {
			sc.Box(cell, labelSize*cell.W, look.Theme.Accent).Outline(stroke)
		}
		cell.CutTop(cell.W, 0)
		placeLabel(sc, cell.Centre(), labelSize*cell.W, p.Name(place), look.Theme.Soft)
	}
	for home := range v.count {
		place := power.To(home)
		from := v.Locate(place)
		to := v.Locate(p.To(place))
		over := from.Lerp(to, 0.5).Sub(to.Sub(from).Perp().Mul(arc))
		t := tokenAt{centre: bezier(from, over, to, smooth(part)), radius: radius * v.cell(0).W}
		t.faded = look.Pointed != 0 && !look.Pointed.Has(cube.Sticker(place))
		look.drawToken(sc, t, p, home)
	}
}
