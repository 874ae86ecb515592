package view

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

func TestTheWheelsAreJustTheCyclesOfEveryMove(t *testing.T) {
	for _, m := range everyMove() {
		var onWheels []cube.Sticker
		for _, wheel := range WheelsOf(m) {
			for i, place := range wheel.Places {
				if want := wheel.Places[(i+m.Turns())&3]; m.To(place) != want {
					t.Errorf("%v takes %v to %v, but its wheel to %v", m, place, m.To(place), want)
				}
				onWheels = append(onWheels, place)
			}
		}
		slices.Sort(onWheels)
		if moved := algebra.Moved(algebra.Effect(m)).List(); !slices.Equal(onWheels, moved) {
			t.Errorf("%v moves %v, but its wheels have %v", m, moved, onWheels)
		}
	}
}

func TestASummaryCountsTheCycles(t *testing.T) {
	for written, want := range map[string]string{
		"U": "U is five 4-cycles at once", "M'": "M' is three 4-cycles at once", "r": "r is eight 4-cycles at once",
		"x":  "x is thirteen 4-cycles at once",
		"F2": "F2 is ten swaps: each wheel goes half way round", "y2": "y2 is 26 swaps: each wheel goes half way round",
	} {
		if got := Summary(algebra.MustParse(written)[0]); got != want {
			t.Errorf("%s: %s", written, got)
		}
	}
	wheel := WheelsOf(cube.U.Turn(1))[0]
	for turns, want := range map[int]string{1: "(R1 F1 L1 B1)", -1: "(R1 B1 L1 F1)", 2: "(R1 L1)(F1 B1)"} {
		if got := wheel.Notation(cube.U.Turn(turns)); got != want {
			t.Errorf("%v: %s", cube.U.Turn(turns), got)
		}
	}
}

// covered returns the part of one sticker of the net that lies under another, by sampling.
func covered(a, b pose) float64 {
	const samples = 20
	centre := a.at.Sub(b.at).Rotate(-b.rotation) // these are as b has them
	across := scene.Pt(netStickerSide*a.size, 0).Rotate(a.rotation - b.rotation)
	inside := 0
	for i := range samples * samples {
		offset := scene.Pt(float64(i%samples)+0.5, float64(i/samples)+0.5).Mul(1.0 / samples).Sub(scene.Pt(0.5, 0.5))
		inB := centre.Add(across.Mul(offset.X)).Add(across.Perp().Mul(offset.Y))
		if max(math.Abs(inB.X), math.Abs(inB.Y)) < netStickerSide*b.size/2 {
			inside++
		}
	}
	return float64(inside) / (samples * samples)
}

func TestOnTheNetNoMovingStickerCoversAnotherByMoreThanATenth(t *testing.T) {
	const steps = 200
	if half := covered(pose{size: 1}, pose{at: scene.Pt(netStickerSide/2, 0), size: 1}); half != 0.5 {
		t.Fatalf("half of a sticker measures %v", half)
	}
	for _, m := range everyMove() {
		for step := range steps {
			var moving []pose
			for place := range cube.NumStickers {
				if m.Carries(place) {
					moving = append(moving, netPose(place, m, float64(step)/steps))
				}
			}
			for i, a := range moving {
				for j, b := range moving {
					b.at.X = a.at.X + math.Remainder(b.at.X-a.at.X, loopWidth)
					if i != j && a.at.Sub(b.at).Len() < math.Sqrt2*netStickerSide && covered(a, b) > 0.1 {
						t.Fatalf("%v at step %d: %.0f%% of a sticker is covered", m, step, 100*covered(a, b))
					}
				}
			}
		}
	}
}

func TestNoDotRunsOverTheTurningRingsLetter(t *testing.T) {
	v := NewRings(page)
	for _, m := range algebra.MustParse("U D R L F B M E S") {
		for step := range 100 {
			f := cube.Frame{Move: m, Progress: float64(step) / 100}
			for _, shape := range picture(v, f).Shapes {
				if shape.Text != m.String() || shape.Glides {
					continue
				}
				for place := range cube.NumStickers {
					distance := locate(v, place, m, f.Progress).Sub(shape.Bounds().Centre()).Len()
					if distance < dotRadius*v.unit+shape.Bounds().H/2 {
						t.Fatalf("%v at %v: %v is on the letter", m, f.Progress, place)
					}
				}
			}
		}
	}
}

// This is what lets someone point to the four stickers of a cycle in a paused frame.
func TestInALitTurnEachMovingStickerShowsItsCyclesNumberWhereItIs(t *testing.T) {
	start := algebra.Effect(algebra.MustParse("R U F' L B2 D")...)
	for _, v := range []View{NewNet(page), NewRings(page)} {
		for _, m := range algebra.MustParse("U R F B M x") {
			f := cube.Frame{State: start, Move: m, Progress: 0.35}
			look := NewLook(&style.Dark, style.Standard)
			look.LightTurn(start, m, 1)
			var sc scene.Scene
			sc.Reset(page.W, page.H, 1, style.Dark.Panel)
			v.Draw(&sc, f, &look)
			for n, wheel := range WheelsOf(m) {
				for _, place := range wheel.Places {
					at := locate(v, place, m, f.Progress)
					labelled := func(s scene.Shape) bool {
						return s.Text == strconv.Itoa(n+1) && s.Bounds().Centre().Sub(at).Len() < 1
					}
					rim := look.spots[start.At(place)].rim
					if !slices.ContainsFunc(sc.Shapes, labelled) || rim != style.Dark.Cycle(n) {
						t.Errorf("%T, %v: the sticker from %v does not wear cycle %d", v, m, place, n+1)
					}
				}
			}
		}
	}
}
