package view

import (
	"math"
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

var page = scene.Rect{W: 600, H: 500}

func views() map[string]View {
	return map[string]View{NetTarget: NewNet(page), RingsTarget: NewRings(page), CubeTarget: NewSolid(page, Corner)}
}

func everyMove() (moves cube.Moves) {
	for axis := range cube.Z + 1 {
		for lo := -1; lo <= 1; lo++ {
			for hi := lo; hi <= 1; hi++ {
				for _, quarters := range []int{-2, -1, 1, 2} {
					moves = append(moves, cube.LayerTurn(axis, lo, hi, quarters))
				}
			}
		}
	}
	return moves
}

// apart measures the net as the loop that it is.
func apart(v View, p, q scene.Point) float64 {
	d := p.Sub(q)
	if net, ok := v.(Net); ok {
		d.X = math.Remainder(d.X, loopWidth*net.cell)
	}
	return d.Len()
}

func TestEveryPathIsContinuousAndEndsWhereThePermutationSays(t *testing.T) {
	const steps = 400
	for name, v := range views() {
		for _, m := range everyMove() {
			after := cube.State{}.Apply(m)
			for place := range cube.NumStickers {
				last, _ := v.Locate(place, cube.Move{}, 0)
				for step := range steps + 1 {
					at, _ := v.Locate(place, m, float64(step)/steps)
					if d := apart(v, at, last); d > 6 || step == 0 && d > 1e-6 || !page.Contains(at) && name != NetTarget {
						t.Fatalf("%s, %v: %v jumps %.1f to %v at step %d", name, m, place, d, at, step)
					}
					last = at
				}
				if end, _ := v.Locate(after.Where(place), cube.Move{}, 0); apart(v, end, last) > 1e-6 {
					t.Fatalf("%s, %v: %v ends at %v, not at %v", name, m, place, last, after.Where(place))
				}
			}
		}
	}
}

func picture(v View, f cube.Frame) *scene.Scene {
	var sc scene.Scene
	sc.Reset(page.W, page.H, 0.5, style.Dark.Panel)
	look := NewLook(&style.Dark, style.Standard)
	look.Trails, look.Catchable = true, true
	v.Draw(&sc, f, &look)
	return &sc
}

// The paths alone would miss a face drawn in the wrong order or a label that pops.
func TestThePictureDoesNotJumpAtEitherEndOfAMove(t *testing.T) {
	start := cube.State{}.Apply(cube.R.Turn(1), cube.U.Turn(1), cube.F.Turn(-1), cube.L.Turn(1), cube.B.Turn(2), cube.D.Turn(1))
	for name, v := range views() {
		for _, m := range everyMove() {
			if m.Turns() < 0 {
				continue
			}
			for progress, rest := range map[float64]cube.State{1e-5: start, 1 - 1e-5: start.Apply(m)} {
				a, b := picture(v, cube.Frame{State: start, Move: m, Progress: progress}).Image(), picture(v, cube.Frame{State: rest}).Image()
				changed := 0
				for i := range a.Pix {
					if math.Abs(float64(a.Pix[i])-float64(b.Pix[i])) > 100 {
						changed++
					}
				}
				if changed > 30 {
					t.Errorf("%s, %v at %.0f: %d values differ from the picture at rest", name, m, progress, changed)
				}
			}
		}
	}
}

func TestAStickerIsClickedWhereItIsDrawn(t *testing.T) {
	for name, v := range views() {
		sc, seen := picture(v, cube.Frame{}), 0
		for place := range cube.NumStickers {
			if at, shown := v.Locate(place, cube.Move{}, 0); shown {
				seen++
				if got := sc.Hit(at); got != (scene.Target{Name: name, Index: int(place)}) {
					t.Errorf("%s: a click on %v hits %v", name, place, got)
				}
			}
		}
		if want := map[bool]int{true: 27, false: 54}[name == CubeTarget]; seen != want {
			t.Errorf("%s shows %d stickers, want %d", name, seen, want)
		}
	}
}

func TestADotFollowsThePointerRoundEitherOfItsRings(t *testing.T) {
	v := NewRings(page)
	for _, m := range everyMove() {
		if _, lo, hi := m.Layers(); lo != hi {
			continue
		}
		for place := range cube.NumStickers {
			if axis, _, _ := m.Layers(); !m.Carries(place) || across(place, axis) {
				continue
			}
			at := func(progress float64) scene.Point { p, _ := v.Locate(place, m, progress); return p }
			d := Grab(v, place, at(0), at(0.01))
			for step := range 21 {
				d.MoveTo(at(float64(step) / 20))
			}
			if got := d.Quarter.Times(int(math.Round(d.Angle))); got.String() != m.String() || math.Abs(d.Angle-float64(m.Quarters())) > 1e-6 {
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
		v := views()[test.view]
		from, _ := v.Locate(test.place, cube.Move{}, 0)
		d := Grab(v, test.place, from, from.Add(test.pull.Mul(6)))
		d.MoveTo(from.Add(test.pull.Mul(150)))
		if got := d.Quarter.Times(int(math.Copysign(1, d.Angle))); got.String() != test.want || math.Abs(d.Angle) < 0.3 {
			t.Errorf("%s: pulling %v by %v gives %v (%.2f), want %s", test.view, test.place, test.pull, got, d.Angle, test.want)
		}
	}
}

func TestTheMorphIsContinuousInTheSliderAndInEveryTurn(t *testing.T) {
	const steps = 200
	for _, m := range everyMove()[1:] {
		for place := cube.Sticker(len(m.String())); place < cube.NumStickers; place += 5 {
			for _, path := range []func(t float64) (stage, progress float64){
				func(t float64) (float64, float64) { return AsRings * t, 0.4 },
				func(t float64) (float64, float64) { return 0.5, t },
				func(t float64) (float64, float64) { return 1.3, t },
			} {
				var last scene.Point
				for step := range steps + 1 {
					stage, progress := path(float64(step) / steps)
					at, _ := NewMorph(page, Corner, stage).Locate(place, m, progress)
					if step > 0 && at.Sub(last).Len() > 12 {
						t.Fatalf("%v: %v jumps at stage %v, progress %v", m, place, stage, progress)
					}
					last = at
				}
			}
		}
	}
	for place := range cube.NumStickers {
		for stage, v := range map[float64]View{AsNet: NewNet(page), AsRings: NewRings(page)} {
			got, _ := NewMorph(page, Corner, stage).Locate(place, cube.Move{}, 0)
			if want, _ := v.Locate(place, cube.Move{}, 0); got.Sub(want).Len() > 1e-6 {
				t.Fatalf("at stage %v, %v is at %v, not %v", stage, place, got, want)
			}
		}
	}
}
