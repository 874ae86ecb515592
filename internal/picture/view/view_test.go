package view

import (
	"image"
	"math"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

var page = scene.Rect{W: 600, H: 500}

// rounding is the distance within which two points are the same.
const rounding = 1e-6

// forEachKind runs a test on every view, side by side.
func forEachKind(t *testing.T, test func(t *testing.T, name string, v View)) {
	t.Parallel()
	for _, kind := range Kinds {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			test(t, kind.Name, kind.Fit(page, Corner))
		})
	}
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

func locate(v View, place cube.Sticker, m cube.Move, progress float64) scene.Point {
	at, _ := v.Locate(place, m, progress)
	return at
}

func atRest(v View, place cube.Sticker) scene.Point { return locate(v, place, cube.Move{}, 0) }

// apart measures the net as the loop that it is.
func apart(v View, p, q scene.Point) float64 {
	d := p.Sub(q)
	if net, ok := v.(Net); ok {
		d.X = math.Remainder(d.X, loopWidth*net.cell)
	}
	return d.Len()
}

func TestEveryPathIsContinuousAndEndsWhereThePermutationSays(t *testing.T) {
	const steps, longestStep = 400, 6
	forEachKind(t, func(t *testing.T, _ string, v View) {
		if pair, ok := v.(Pair); ok { // a sticker leaps from one of its cubes to the other
			v = pair.behind
		}
		for _, m := range everyMove() {
			after := cube.State{}.Apply(m)
			for place := range cube.NumStickers {
				last := atRest(v, place)
				for step := range steps + 1 {
					at := locate(v, place, m, float64(step)/steps)
					distance := apart(v, at, last)
					jumps := distance > longestStep || step == 0 && distance > rounding
					strays := !page.Contains(at)
					if jumps || strays {
						t.Fatalf("%v: %v jumps %.1f to %v at step %d", m, place, distance, at, step)
					}
					last = at
				}
				if end := after.Where(place); apart(v, atRest(v, end), last) > rounding {
					t.Fatalf("%v: %v ends at %v, not at %v", m, place, last, end)
				}
			}
		}
	})
}

func picture(v View, f cube.Frame) *scene.Scene {
	var sc scene.Scene
	sc.Reset(page.W, page.H, 0.5, style.Dark.Panel)
	look := NewLook(&style.Dark, style.Standard)
	look.Trails, look.Catchable = true, true
	v.Draw(&sc, f, &look)
	return &sc
}

// countJumps returns how many channels of pixels differ a great deal.
func countJumps(a, b []uint8) (jumps int) {
	const greatDeal = 100
	for i := range a {
		if max(a[i], b[i])-min(a[i], b[i]) > greatDeal {
			jumps++
		}
	}
	return jumps
}

// The paths alone would miss a face drawn in the wrong order or a label that pops.
func TestThePictureDoesNotJumpAtEitherEndOfAMove(t *testing.T) {
	const instant, mostJumps = 1e-5, 30
	start := cube.State{}.Apply(algebra.MustParse("R U F' L B2 D")...)
	forEachKind(t, func(t *testing.T, _ string, v View) {
		// One painter keeps its glyphs, and paints only what has changed.
		var painter scene.Painter
		canvas := image.NewRGBA(image.Rectangle{Max: picture(v, cube.Frame{}).Size()})
		paint := func(f cube.Frame) []uint8 {
			painter.Plan(picture(v, f)).Paint(canvas)
			return slices.Clone(canvas.Pix)
		}
		check := func(m cube.Move, progress float64, resting []uint8) {
			moving := paint(cube.Frame{State: start, Move: m, Progress: progress})
			if jumps := countJumps(moving, resting); jumps > mostJumps {
				t.Errorf("%v at %.0f: %d values differ from the picture at rest", m, progress, jumps)
			}
		}
		before := paint(cube.Frame{State: start})
		for _, m := range everyMove() {
			if m.Turns() > 0 {
				check(m, instant, before)
				check(m, 1-instant, paint(cube.Frame{State: start.Apply(m)}))
			}
		}
	})
}

func TestAStickerIsClickedWhereItIsDrawn(t *testing.T) {
	forEachKind(t, func(t *testing.T, name string, v View) {
		sc := picture(v, cube.Frame{})
		seen := 0
		for place := range cube.NumStickers {
			at, shown := v.Locate(place, cube.Move{}, 0)
			if !shown {
				continue
			}
			seen++
			if got := sc.Hit(at); got != (scene.Target{Name: name, Index: int(place)}) {
				t.Errorf("a click on %v hits %v", place, got)
			}
		}
		if seen != int(cube.NumStickers) {
			t.Errorf("it shows only %d stickers", seen)
		}
	})
}

func TestAViewIsFoundByNameAndStaysInsideItsPanel(t *testing.T) {
	for _, kind := range Kinds {
		if found, _ := KindNamed(kind.Name); found != kind {
			t.Errorf("the name %s finds another kind", kind.Name)
		}
		v := kind.InPanel(page, Corner)
		for place := range cube.NumStickers {
			if at := atRest(v, place); !page.Inset(kind.Margin.X, kind.Margin.Y).Contains(at) {
				t.Errorf("%s puts %v at %v", kind.Name, place, at)
			}
		}
	}
	if _, ok := KindNamed(RingTarget); ok {
		t.Error("an unknown name finds a kind")
	}
}
