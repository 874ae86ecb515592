package view

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// A Wheel is four places round which a turn carries four stickers: one place on
// for a quarter turn, which is a 4-cycle, and two for a half turn, which is two swaps.
type Wheel struct {
	Places [4]cube.Sticker // in the order in which the move's clockwise form visits them
	InFace bool            // they lie in a face that turns, and not along a ring
}

// WheelsOf returns a move's wheels, those along a ring first. All moves of the
// same layers have the same wheels. The result must not be changed.
func WheelsOf(m cube.Move) []Wheel { return wheels[clockwiseQuarter(m)] }

// clockwiseQuarter returns the quarter turn of a move's layers that is written without a prime.
func clockwiseQuarter(m cube.Move) cube.Move {
	if m == (cube.Move{}) {
		return m
	}
	axis, lo, hi := m.Layers()
	quarter := cube.LayerTurn(axis, lo, hi, 1)
	return quarter.Times(quarter.Turns())
}

var wheels = func() map[cube.Move][]Wheel {
	all := map[cube.Move][]Wheel{}
	for _, quarter := range algebra.Quarters {
		var onRings, inFaces []Wheel
		for _, cycle := range algebra.Effect(quarter).Cycles() {
			wheel := Wheel{Places: [4]cube.Sticker(cycle), InFace: onEndFace(cycle[0], algebra.AxisOf(quarter))}
			if wheel.InFace {
				inFaces = append(inFaces, wheel)
			} else {
				onRings = append(onRings, wheel)
			}
		}
		all[quarter] = append(onRings, inFaces...)
	}
	return all
}()

// Notation writes what a move does to the wheel's places, as cycles.
func (w Wheel) Notation(m cube.Move) string {
	p := w.Places
	switch m.Turns() {
	case 1:
		return algebra.CycleNotation(p[:])
	case -1:
		return algebra.CycleNotation([]cube.Sticker{p[0], p[3], p[2], p[1]})
	}
	return algebra.CycleNotation([]cube.Sticker{p[0], p[2]}) + algebra.CycleNotation([]cube.Sticker{p[1], p[3]})
}

// summaries say what a quarter turn and a half turn are, by their number of wheels.
var summaries = map[int]struct{ quarter, half text.Phrase }{
	3:  {"%v is three 4-cycles at once", "%v is six swaps: each wheel goes half way round"},
	5:  {"%v is five 4-cycles at once", "%v is ten swaps: each wheel goes half way round"},
	8:  {"%v is eight 4-cycles at once", "%v is 16 swaps: each wheel goes half way round"},
	13: {"%v is thirteen 4-cycles at once", "%v is 26 swaps: each wheel goes half way round"},
}

// Summary says what a move is made of.
func Summary(m cube.Move) string {
	summary := summaries[len(WheelsOf(m))]
	if m.Turns()%2 == 0 {
		return text.Say(summary.half, m.String())
	}
	return text.Say(summary.quarter, m.String())
}
