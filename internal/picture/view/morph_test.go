package view

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/picture/scene"
)

func TestTheMorphIsContinuousInTheSliderAndInEveryTurn(t *testing.T) {
	t.Parallel()
	const steps, longestStep = 200, 12
	for _, path := range []func(t float64) (stage, progress float64){
		func(t float64) (float64, float64) { return AsRings * t, 0.4 },
		func(t float64) (float64, float64) { return 0.5, t },
		func(t float64) (float64, float64) { return 1.3, t },
	} {
		var morphs [steps + 1]Morph
		for step := range morphs {
			stage, _ := path(float64(step) / steps)
			morphs[step] = NewMorph(page, Corner, stage)
		}
		for _, m := range everyMove()[1:] {
			// A fifth of the stickers, and not the same fifth for every move.
			for place := cube.Sticker(len(m.String())); place < cube.NumStickers; place += 5 {
				var last scene.Point
				for step := range morphs {
					stage, progress := path(float64(step) / steps)
					at := locate(&morphs[step], place, m, progress)
					if step > 0 && at.Sub(last).Len() > longestStep {
						t.Fatalf("%v: %v jumps at stage %v, progress %v", m, place, stage, progress)
					}
					last = at
				}
			}
		}
	}
}

func TestTheMorphPassesThroughTheNetAndEndsAsTheRings(t *testing.T) {
	for stage, v := range map[float64]View{AsNet: NewNet(page), AsRings: NewRings(page)} {
		morph := NewMorph(page, Corner, stage)
		for place := range cube.NumStickers {
			got := atRest(morph, place)
			if want := atRest(v, place); got.Sub(want).Len() > rounding {
				t.Fatalf("at stage %v, %v is at %v, not %v", stage, place, got, want)
			}
		}
	}
}
