package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
)

var pairKind = Kind{
	Name:    CubeTarget,
	Title:   "Cube",
	Heading: "CUBE",
	Orbits:  true,
	Margin:  Margin{X: 6, Y: 8, Heading: 20},
	Width:   380,
	Column:  3,
	Fit:     func(r scene.Rect, camera Camera) View { return NewPair(r, camera) },
}

// A Pair is the solid cube and, smaller, the same cube from the opposite corner. Between them they show every sticker.
type Pair struct {
	front, behind Solid
	captionAt     scene.Point
}

var pairFont = scene.Font{Size: 12, Weight: scene.Bold}

// NewPair fits the two cubes into r: side by side, one above the other, or corner to corner.
func NewPair(r scene.Rect, camera Camera) Pair {
	const (
		frontShare                  = 0.58 // of the room that the two take in a row
		frontOfSquare, backOfSquare = 0.72, 0.4
		squarish                    = 1.25 // the longer side over the shorter
		captionHeight               = 18
	)
	var front, caption scene.Rect
	switch side := min(r.W, r.H-captionHeight); {
	case max(r.W, r.H) < squarish*min(r.W, r.H):
		front = scene.Rect{X: r.X, Y: r.Y, W: frontOfSquare * side, H: frontOfSquare * side}
		r = r.CutRight(backOfSquare*side, 0)
		caption = r.CutBottom(captionHeight, 0)
		r = r.CutBottom(backOfSquare*side, 0)
	case r.W > r.H:
		r = scene.Around(r.Centre(), min(r.W, r.H/frontShare), r.H)
		front = r.CutLeft(frontShare*r.W, 0)
		r = scene.Around(r.Centre(), r.W, min(r.H, r.W+captionHeight))
		caption = r.CutTop(captionHeight, 0)
	default:
		r = scene.Around(r.Centre(), r.W, min(r.H, r.W/frontShare+captionHeight))
		front = r.CutTop(frontShare*(r.H-captionHeight), 0)
		caption = r.CutTop(captionHeight, 0)
	}
	return Pair{front: NewSolid(front, camera), behind: NewSolid(r, camera.Opposite()), captionAt: caption.Centre()}
}

// Draw implements View.
func (v Pair) Draw(sc *scene.Scene, f cube.Frame, look *Look) {
	v.front.Draw(sc, f, look)
	sc.Text(text.Say("FROM BEHIND"), v.captionAt, scene.Centre, pairFont, look.Theme.Soft)
	v.behind.Draw(sc, f, look)
}

// Locate implements View. A sticker that turns out of sight on one cube comes into sight on the other.
func (v Pair) Locate(place cube.Sticker, m cube.Move, progress float64) (scene.Point, bool) {
	if at, shown := v.front.Locate(place, m, progress); shown {
		return at, true
	}
	return v.behind.Locate(place, m, progress)
}

// showing returns the cube on which a resting place is seen.
func (v Pair) showing(place cube.Sticker) Solid {
	if v.front.facing(restingFacets[place]) > 0 {
		return v.front
	}
	return v.behind
}

func (v Pair) axisFor(place cube.Sticker, pull scene.Point) cube.Axis {
	return v.showing(place).axisFor(place, pull)
}

func (v Pair) dragAngle(d *Drag, pointer scene.Point) float64 {
	return v.showing(d.place).dragAngle(d, pointer)
}
