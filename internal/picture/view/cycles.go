package view

import (
	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

// A cycleStyle is how a view draws Look.Cycles.
type cycleStyle struct {
	gap   float64 // between a sticker's middle and an arrow's end
	width float64
	bow   float64 // of an arrow's length; it keeps the arrows along one row apart
}

// maxGap is the part of an arrow's length that may be given up at each end.
const maxGap = 0.36

// drawCycleArrows draws an arrow from each place of a cycle to the next, where both can be seen.
func (l *Look) drawCycleArrows(sc *scene.Scene, v View, s cycleStyle) {
	for _, cycle := range l.Cycles {
		for i, place := range cycle.Places {
			next := cycle.Places[(i+1)%len(cycle.Places)]
			from, fromShown := v.Locate(place, cube.Move{}, 0)
			to, toShown := v.Locate(next, cube.Move{}, 0)
			if !fromShown || !toShown {
				continue
			}
			arrow := s.bowed(from, to)
			if len(cycle.Places) == 2 {
				arrow = s.halfOfSwap(from, to)
			}
			l.drawArrow(sc, arrow[:], s.width, cycle.Colour)
		}
	}
}

// halfOfSwap starts from the middle, so that a swap is one line with two heads.
func (s cycleStyle) halfOfSwap(from, to scene.Point) curve {
	chord := to.Sub(from)
	middle := from.Lerp(to, 0.5)
	end := to.Sub(chord.Unit().Mul(min(s.gap, maxGap*chord.Len())))
	return trace(func(t float64) scene.Point { return middle.Lerp(end, t) })
}

func (s cycleStyle) bowed(from, to scene.Point) curve {
	chord := to.Sub(from)
	control := from.Lerp(to, 0.5).Sub(chord.Perp().Mul(s.bow))
	trim := min(s.gap/chord.Len(), maxGap)
	return trace(func(t float64) scene.Point { return bezier(from, control, to, trim+t*(1-2*trim)) })
}
