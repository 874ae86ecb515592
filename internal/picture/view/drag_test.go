package view

import (
	"math"
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

func TestADotFollowsThePointerRoundEitherOfItsRings(t *testing.T) {
	const steps = 20
	v := NewRings(page)
	for _, m := range everyMove() {
		axis, lo, hi := m.Layers()
		if lo != hi {
			continue
		}
		for place := range cube.NumStickers {
			if !m.Carries(place) || onEndFace(place, axis) {
				continue
			}
			d := Grab(v, place, locate(v, place, m, 0), locate(v, place, m, 0.01))
			for step := range steps + 1 {
				d.MoveTo(locate(v, place, m, float64(step)/steps))
			}
			got := d.Quarter.Times(int(math.Round(d.Angle)))
			if got.String() != m.String() || math.Abs(d.Angle-float64(m.Quarters())) > rounding {
				t.Fatalf("dragging %v along %v gives %v at %v", place, m, d.Quarter, d.Angle)
			}
		}
	}
}

func TestAPullTurnsTheRowOrColumnUnderIt(t *testing.T) {
	right, down := scene.Pt(1, 0), scene.Pt(0, 1)
	for _, test := range []struct {
		view  string
		place cube.Sticker
		pull  scene.Point
		want  string
	}{
		{NetTarget, cube.F.Sticker(1), right, "U'"}, {NetTarget, cube.F.Sticker(1), down, "L"},
		{NetTarget, cube.F.Sticker(5), right, "E"}, {NetTarget, cube.U.Sticker(8), right, "F"},
		{NetTarget, cube.U.Sticker(3), down, "R'"}, {NetTarget, cube.R.Sticker(4), down, "F"},
		{NetTarget, cube.L.Sticker(4), down, "B"}, {NetTarget, cube.B.Sticker(1), down, "R"},
		{NetTarget, cube.D.Sticker(5), right, "S'"}, {NetTarget, cube.B.Sticker(9), right, "D"},
		{CubeTarget, cube.F.Sticker(1), right, "U'"}, {CubeTarget, cube.F.Sticker(6), down, "R'"},
		{CubeTarget, cube.R.Sticker(5), down, "S"}, {CubeTarget, cube.U.Sticker(8), right, "F"},
	} {
		kind, _ := KindNamed(test.view)
		v := kind.Fit(page, Corner)
		from := atRest(v, test.place)
		d := Grab(v, test.place, from, from.Add(test.pull.Mul(6)))
		d.MoveTo(from.Add(test.pull.Mul(150)))
		got := d.Quarter.Times(int(math.Copysign(1, d.Angle)))
		if got.String() != test.want || math.Abs(d.Angle) < 0.3 {
			t.Errorf("%s: pulling %v by %v gives %v (%.2f), want %s",
				test.view, test.place, test.pull, got, d.Angle, test.want)
		}
	}
}
