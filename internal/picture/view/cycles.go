package view

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// TurnCycles returns a move's cycles, grouped and coloured by the four places
// that a quarter turn cycles, those on a ring first. A half turn has two to a group.
func TurnCycles(m cube.Move, theme *style.Theme) (groups [][]Cycle) {
	axis, lo, hi := m.Layers()
	fours := cube.State{}.Apply(cube.LayerTurn(axis, lo, hi, 1)).Cycles()
	cycles := cube.State{}.Apply(m).Cycles()
	for _, inFace := range [2]bool{false, true} {
		for _, four := range fours {
			if onEndFace(four[0], axis) != inFace {
				continue
			}
			colour := theme.Cycles[len(groups)%len(theme.Cycles)]
			var group []Cycle
			for _, cycle := range cycles {
				if slices.Contains(four, cycle[0]) {
					group = append(group, Cycle{cycle, colour})
				}
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// A cycleStyle is how a view draws Look.Cycles.
type cycleStyle struct {
	gap   float64 // between a sticker's middle and an arrow's end; it also sizes a chevron
	width float64
	bow   float64 // of an arrow's length; it keeps the arrows along one row apart
}

// maxGap is the part of an arrow's length that may be given up at each end.
const maxGap = 0.3

// drawCycleArrows draws an arrow from each place of a cycle to the next, where both can be seen.
func (l *Look) drawCycleArrows(sc *scene.Scene, v View, f cube.Frame, s cycleStyle) {
	for _, cycle := range l.Cycles {
		for i, place := range cycle.Places {
			next := cycle.Places[(i+1)%len(cycle.Places)]
			from, fromShown := v.Locate(place, l.CyclesOf, f.Progress)
			to, toShown := v.Locate(next, l.CyclesOf, f.Progress)
			switch {
			case !fromShown || !toShown:
			case len(cycle.Places) == 2:
				l.drawArrow(sc, s.halfOfSwap(from, to), s.width, cycle.Colour)
			default:
				l.drawArrow(sc, s.bowed(from, to), s.width, cycle.Colour)
			}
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

// drawCyclesCompactly is for views in which all the arrows of a turn would lie in a
// heap. It puts a chevron on each of a turn's stickers instead, pointing the way that it goes.
func (l *Look) drawCyclesCompactly(sc *scene.Scene, v View, f cube.Frame, s cycleStyle) {
	const (
		instant       = 1e-3 // of a move
		clearOfNumber = 2.2  // of the gap
	)
	if l.CyclesOf == (cube.Move{}) {
		l.drawCycleArrows(sc, v, f, s)
		return
	}
	for _, cycle := range l.Cycles {
		for _, place := range cycle.Places {
			at, shown := v.Locate(place, l.CyclesOf, f.Progress)
			if !shown {
				continue
			}
			ahead, _ := v.Locate(place, l.CyclesOf, f.Progress+instant)
			along := ahead.Sub(at).Unit()
			if l.Numbers {
				at = at.Add(along.Mul(clearOfNumber * s.gap))
			}
			l.drawChevron(sc, at, along, s, cycle.Colour)
		}
	}
}

func (l *Look) drawChevron(sc *scene.Scene, at, along scene.Point, s cycleStyle, colour scene.Colour) {
	const (
		tipAhead, armLength = 0.5, 1.4 // of the gap
		armAngle            = 0.7      // in radians
		line, border        = 1.4, 2.8 // of an arrow's width
	)
	tip := at.Add(along.Mul(tipAhead * s.gap))
	left := tip.Sub(along.Rotate(-armAngle).Mul(armLength * s.gap))
	right := tip.Sub(along.Rotate(armAngle).Mul(armLength * s.gap))
	sc.Line(tip, left, border*s.width, l.Theme.Plastic)
	sc.Line(tip, right, border*s.width, l.Theme.Plastic)
	sc.Line(tip, left, line*s.width, colour)
	sc.Line(tip, right, line*s.width, colour)
}
