package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// The sizes of marks, in widths of a lit sticker's halo.
const (
	mateHalo         = 0.65
	deducedDotRadius = 1.1
	wrongDiscRadius  = 2.4
	wrongCrossReach  = 1.0
	wrongCrossWidth  = 0.65
	insteadRadius    = 1.9
)

// drawMark draws a sticker's Mark, if it has one. The halo's width should be about a tenth of
// the sticker's.
func (l *Look) drawMark(sc *scene.Scene, t tile, home cube.Sticker, haloWidth float64) {
	colour, width := l.Theme.Halo, haloWidth
	switch l.Marks[home] {
	case Unmarked:
		return
	case Mate:
		width = mateHalo * haloWidth
	case Pinned:
		colour = l.Theme.Accent
	case Deduced, Wrong:
		l.drawBadge(sc, t, home, haloWidth)
		return
	}
	// A wider line in the page's colour sets the halo off from the stickers beside it.
	t.grown(haloWidth/4+width/2).fill(sc, l.Theme.Page).Outline(width + haloWidth)
	t.grown(haloWidth/2+width/2).fill(sc, colour).Outline(width)
}

// drawBadge marks a sticker with a dot or a cross: a red halo would not show on a red one.
// The cross sits at a corner, since the sticker's colour is what has to be checked.
func (l *Look) drawBadge(sc *scene.Scene, t tile, home cube.Sticker, haloWidth float64) {
	const dotOpacity, towardsCorner = 0.7, 0.72
	if l.Marks[home] == Deduced {
		sc.Disc(t.centre(), deducedDotRadius*haloWidth, style.Ink(l.Fill[home]).Fade(dotOpacity))
		return
	}
	l.DrawWrong(sc, t.centre().Lerp(t.corners[1], towardsCorner), home, haloWidth)
}

// DrawWrong draws the badge of a Wrong sticker. It is about five units wide.
func (l *Look) DrawWrong(sc *scene.Scene, at scene.Point, home cube.Sticker, unit float64) {
	sc.Disc(at, wrongDiscRadius*unit, l.Theme.Plastic)
	if l.Instead[home] != (scene.Colour{}) {
		sc.Disc(at, insteadRadius*unit, l.Instead[home])
		return
	}
	reach := wrongCrossReach * unit
	for _, arm := range [2]scene.Point{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
		sc.Line(at.Sub(arm), at.Add(arm), wrongCrossWidth*unit, style.Dark.Bad)
	}
}

// Padlock draws a lock about size high.
func Padlock(sc *scene.Scene, at scene.Point, size float64, c scene.Colour) {
	const ( // of the size
		shackleRise, shackleWidth, shackleHeight, shackleLine = 0.1, 0.46, 0.72, 0.14
		bodyDrop, bodyWidth, bodyHeight, bodyRadius           = 0.22, 0.82, 0.58, 0.12
	)
	shackle := scene.Around(at.Sub(scene.Pt(0, shackleRise*size)), shackleWidth*size, shackleHeight*size)
	sc.Box(shackle, shackle.W/2, c).Outline(shackleLine * size)
	body := scene.Around(at.Add(scene.Pt(0, bodyDrop*size)), bodyWidth*size, bodyHeight*size)
	sc.Box(body, bodyRadius*size, c)
}
