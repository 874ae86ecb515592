package view

import (
	"math"
	"strconv"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

// WheelTarget is the name of the wheels' targets, which are indexed as WheelsOf is.
const WheelTarget = "wheel"

// The sizes of a wheel, in sides of its square cell.
const (
	wheelRadius      = 0.25
	wheelDotRadius   = 0.105
	wheelRimWidth    = 0.027
	wheelLineWidth   = 0.014
	wheelHeadLength  = 0.085
	wheelHubSize     = 0.17
	wheelLabelSize   = 0.12
	wheelLabelAcross = 0.3
	wheelLabelUp     = 0.39
)

const (
	minWheelLabelSize = 7.5
	maxWheelLabelSize = 13
	wheelsTextRow     = 19 // for the key, and for the captions under the wheels
	mostWheelsWithKey = 8  // those of the whole cube need its room
	keyGap            = 6
)

var wheelsFont = scene.Font{Size: 12.5}

// DrawWheels draws the cycles of a move as wheels, each carrying its four stickers past
// their places, over a key. The frame is either at rest or part of the way through the move.
func DrawWheels(sc *scene.Scene, r scene.Rect, f cube.Frame, m cube.Move, look *Look) {
	f.Move = m
	own := *look // the wheels wear their colours even when the views do not
	own.Catchable = false
	own.spots = [cube.NumStickers]spot{}
	own.LightTurn(f.State, m, 1)
	wheels := WheelsOf(m)
	if len(wheels) <= mostWheelsWithKey {
		own.drawKey(sc, r.CutBottom(wheelsTextRow, 0), f, wheels[0].Places[0])
	}
	if look.followed.move == m {
		own.spots = look.spots
	}
	columns, rows := wheelGrid(r, len(wheels))
	if rows == 1 {
		own.drawCaptions(sc, r.CutBottom(wheelsTextRow, 0), wheels)
	}
	for n, wheel := range wheels {
		cell := r.Cell(n%columns, columns, n/columns, rows, 0)
		sc.Box(cell, 0, scene.Colour{}).Target = scene.Target{Name: WheelTarget, Index: n}
		own.drawWheel(sc, cell.Centre(), min(cell.W, cell.H), f, wheel, n)
	}
}

// wheelGrid returns the grid in which the wheels are largest.
func wheelGrid(r scene.Rect, wheels int) (columns, rows int) {
	largest := math.Inf(-1)
	for tried := 1; tried <= wheels; tried++ {
		across := (wheels + tried - 1) / tried
		if side := min(r.W/float64(across), r.H/float64(tried)); side > largest {
			largest = side
			columns, rows = across, tried
		}
	}
	return columns, rows
}

func (l *Look) drawWheel(sc *scene.Scene, centre scene.Point, side float64, f cube.Frame, wheel Wheel, n int) {
	const firstBearing = -1.5 * quarterTurn // the top left
	theme := l.Theme
	light := &l.spots[f.State.At(wheel.Places[0])]
	colour := light.faded(theme.Cycle(n), theme.Panel)
	sc.Disc(centre, wheelRadius*side, colour).Outline(max(wheelLineWidth*side, minCircleWidth))
	sc.Label(strconv.Itoa(n+1), centre, scene.Font{Size: wheelHubSize * side, Weight: scene.Bold}, colour)

	sense := math.Copysign(1, float64(f.Move.Turns()))
	turned := float64(f.Move.Turns()) * f.Progress * quarterTurn
	labelSize := min(max(wheelLabelSize*side, minWheelLabelSize), maxWheelLabelSize)
	on := surface{ground: theme.Panel, rim: wheelRimWidth * side}
	for i, place := range wheel.Places {
		bearing := firstBearing + float64(i)*quarterTurn
		corner := scene.Polar(math.Sqrt2*side, bearing)
		label := centre.Add(scene.Pt(wheelLabelAcross*corner.X, wheelLabelUp*corner.Y))
		PlaceLabel(sc, label, labelSize, place, light.faded(theme.Soft, theme.Panel))

		between := scene.Polar(1, bearing+turned+quarterTurn/2)
		along := between.Perp().Mul(sense)
		tip := centre.Add(between.Mul(wheelRadius * side)).Add(along.Mul(wheelHeadLength * side / 2))
		drawArrowhead(sc, tip, along, wheelHeadLength*side, colour)

		at := centre.Add(scene.Polar(wheelRadius*side, bearing+turned))
		l.drawSticker(sc, on, dotTile(at, wheelDotRadius*side), f, place)
	}
}

// drawCaptions says under a row of wheels which run along rings, and which in faces.
func (l *Look) drawCaptions(sc *scene.Scene, r scene.Rect, wheels []Wheel) {
	const wheelsARing, wheelsAFace = 3, 2
	onRings := 0
	for _, wheel := range wheels {
		if !wheel.InFace {
			onRings++
		}
	}
	inFaces := len(wheels) - onRings
	left := r.CutLeft(r.W*float64(onRings)/float64(len(wheels)), 0)
	var along, within text.Phrase = "%d stickers along the ring", "%d in the face"
	if onRings > wheelsARing {
		along = "%d stickers along the rings"
	}
	if inFaces > wheelsAFace {
		within = "%d in the faces"
	}
	l.drawBrace(sc, left, text.Say(along, 4*onRings))
	if inFaces > 0 {
		l.drawBrace(sc, r, text.Say(within, 4*inFaces))
	}
}

// drawBrace writes some words in the middle of a line across r.
func (l *Look) drawBrace(sc *scene.Scene, r scene.Rect, words string) {
	middle := r.Centre()
	half := sc.Text(words, middle, scene.Centre, wheelsFont, l.Theme.Soft)/2 + keyGap
	for _, side := range [2]float64{-1, 1} {
		from := middle.Add(scene.Pt(side*half, 0))
		to := middle.Add(scene.Pt(side*max(r.W/2-keyGap, half), 0))
		sc.Line(from, to, 1, l.Theme.Line)
	}
}

// drawKey tells a place's label from a sticker's, by the example of the first wheel.
func (l *Look) drawKey(sc *scene.Scene, r scene.Rect, f cube.Frame, place cube.Sticker) {
	const (
		size    = 10.5 // of the labels' type
		between = 3 * keyGap
	)
	aPlace := text.Say("a place")
	aSticker := text.Say("a sticker of cycle 1")
	if l.Numbers {
		aSticker = text.Say("a sticker, named after its home")
	}
	labels := (PlaceLabelWidth + StickerLabelWidth) * size
	width := labels + wheelsFont.Width(aPlace) + wheelsFont.Width(aSticker) + 2*keyGap + between
	r = scene.Around(r.Centre().Add(scene.Pt(0, keyGap/2)), width, r.H)
	explain := func(words string) {
		r.CutLeft(sc.Text(words, scene.Pt(r.X, r.Centre().Y), scene.Left, wheelsFont, l.Theme.Soft), between)
	}
	PlaceLabel(sc, r.CutLeft(PlaceLabelWidth*size, keyGap).Centre(), size, place, l.Theme.Soft)
	explain(aPlace)
	at := r.CutLeft(StickerLabelWidth*size, keyGap).Centre()
	if l.Numbers {
		l.StickerLabel(sc, at, size, f.State.At(place))
	} else {
		const radius, rim = 8.5, 2
		l.drawSticker(sc, surface{ground: l.Theme.Panel, rim: rim}, dotTile(at, radius), f, place)
	}
	explain(aSticker)
}
