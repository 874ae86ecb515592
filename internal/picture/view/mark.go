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
	wrongDiscRadius  = 3.3
	wrongCrossReach  = 1.3
	wrongCrossWidth  = 0.8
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
		l.drawBadge(sc, t.centre(), home, haloWidth)
		return
	}
	// A wider line in the page's colour sets the halo off from the stickers beside it.
	t.grown(haloWidth/4+width/2).fill(sc, l.Theme.Page).Outline(width + haloWidth)
	t.grown(haloWidth/2+width/2).fill(sc, colour).Outline(width)
}

// drawBadge marks the middle of a sticker: a red halo would not show on a red one.
func (l *Look) drawBadge(sc *scene.Scene, at scene.Point, home cube.Sticker, haloWidth float64) {
	const dotOpacity = 0.7
	if l.Marks[home] == Deduced {
		sc.Disc(at, deducedDotRadius*haloWidth, style.Ink(l.Fill[home]).Fade(dotOpacity))
		return
	}
	sc.Disc(at, wrongDiscRadius*haloWidth, l.Theme.Plastic)
	reach := wrongCrossReach * haloWidth
	for _, arm := range [2]scene.Point{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
		sc.Line(at.Sub(arm), at.Add(arm), wrongCrossWidth*haloWidth, style.Dark.Bad)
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
