package view

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
)

// topmostAt returns the colour of the last shape that covers a point.
func topmostAt(sc *scene.Scene, at scene.Point) scene.Colour {
	for i := range sc.Shapes {
		sc.Shapes[i].Target = scene.Target{}
		if sc.Shapes[i].Text == "" && sc.Shapes[i].Colour.A > 0 && sc.Shapes[i].Stroke == 0 {
			sc.Shapes[i].Target = scene.Target{Name: "shape", Index: i}
		}
	}
	return sc.Shapes[sc.Hit(at).Index].Colour
}

func TestArrowsAndCrossesLeaveTheMiddleOfEverySticker(t *testing.T) {
	r := scene.Rect{W: 400, H: 400}
	draw := func(kind *Kind, change func(*Look)) *scene.Scene {
		look := NewLook(&style.Dark, style.Dark.Stickers)
		change(&look)
		sc := &scene.Scene{}
		sc.Reset(r.W, r.H, 1, style.Dark.Panel)
		kind.Fit(r, Corner).Draw(sc, cube.Frame{}, &look)
		return sc
	}
	for _, kind := range Kinds {
		plain := draw(kind, func(*Look) {})
		for _, m := range algebra.MustParse("U D' R2 L F' B2 M E2 r y x' z2") {
			marked := draw(kind, func(look *Look) {
				look.Arrow = m
				for home := range look.Marks {
					look.Marks[home] = Wrong
				}
			})
			for place := range cube.NumStickers {
				at, _ := kind.Fit(r, Corner).Locate(place, cube.Move{}, 0)
				if topmostAt(marked, at) != topmostAt(plain, at) {
					t.Errorf("%s, %v: %v is covered", kind.Name, m, place)
				}
			}
		}
	}
}
