package view

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// A followedWheel is the one whose paths are drawn. With no move, there is none.
type followedWheel struct {
	move   cube.Move
	places [4]cube.Sticker
	colour scene.Colour
}

// A pathStyle is how a view draws the paths of a wheel.
type pathStyle struct {
	gap   float64 // between a sticker's middle and an arrow's end
	width float64
}

// drawPaths draws an arrow from each sticker of the followed wheel to the next.
// It is traced by the same rule that moves the stickers, so it is the way that they really go.
func (l *Look) drawPaths(sc *scene.Scene, v View, f cube.Frame, s pathStyle) {
	m := l.followed.move
	if m == (cube.Move{}) {
		return
	}
	aPlace := 1 / math.Abs(float64(m.Turns())) // the progress that takes a sticker to the next place
	for _, place := range l.followed.places {
		l.drawPath(sc, s, func(t float64) (scene.Point, bool) { return v.Locate(place, m, f.Progress+t*aPlace) })
	}
}

// drawPath draws each stretch of a path that can be seen as an arrow. A path is
// broken where it goes round the back of the cube, or off the edge of the net.
func (l *Look) drawPath(sc *scene.Scene, s pathStyle, path func(t float64) (scene.Point, bool)) {
	const (
		steps       = 64
		longestStep = 8 // in gaps
	)
	start, _ := path(0)
	end, _ := path(1)
	gap := min(s.gap, maxGap*end.Sub(start).Len())
	var room [steps + 1]scene.Point
	stretch := room[:0]
	finish := func() {
		if len(stretch) > 1 && stretch[len(stretch)-1].Sub(stretch[0]).Len() > s.width {
			l.drawArrow(sc, stretch, s.width, l.followed.colour)
		}
		stretch = room[:0]
	}
	for step := range steps + 1 {
		at, shown := path(float64(step) / steps)
		if !shown || at.Sub(start).Len() < gap || at.Sub(end).Len() < gap {
			finish()
			continue
		}
		if len(stretch) > 0 && at.Sub(stretch[len(stretch)-1]).Len() > longestStep*s.gap {
			finish()
		}
		stretch = append(stretch, at)
	}
	finish()
}
