package panel

import (
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
)

func viewsOf(line *player.Timeline) *Views {
	return NewViews(newKit(), player.New(line), &document.Switches{})
}

func TestHoveringLightsTheStickerAloneUnlessItsPieceIsAskedFor(t *testing.T) {
	v := viewsOf(timeline(player.ByHand, "R"))
	v.kit.UI.Hot = scene.Target{Name: view.NetTarget, Index: int(cube.U.Sticker(9))}
	v.handlePointer()
	v.chooseLook(v.Player.Frame())
	var want [cube.NumStickers]view.Mark
	want[cube.F.Sticker(9)] = view.Lit
	if v.look.Marks != want || v.look.Rings != [9]scene.Colour{} {
		t.Errorf("the marks are %v, and the lit rings %v", v.look.Marks, v.look.Rings)
	}
	v.Emphasis.Piece = true
	v.chooseLook(v.Player.Frame())
	want[cube.D.Sticker(3)] = view.Mate
	want[cube.R.Sticker(7)] = view.Mate
	if v.look.Marks != want || v.look.Hint != cube.U.Turn(1) {
		t.Errorf("the hint is %v and the marks are %v", v.look.Hint, v.look.Marks)
	}
}

func TestAStepLightsThePieceThatItPlaces(t *testing.T) {
	line := timeline(player.Solution, "F2", "F2")
	edge := algebra.PieceOf(cube.D.Sticker(2))
	line.Plan.Steps = []player.Step{{Placing: edge, Matter: edge}}
	v := viewsOf(line)
	v.chooseLook(v.Player.Frame())
	for home, mark := range v.look.Marks {
		if lit := mark == view.Lit; lit != edge.Has(cube.Sticker(home)) {
			t.Errorf("%v has the mark %v", cube.Sticker(home), mark)
		}
	}
}

func TestEachStageLocksMoreOfTheFacesRings(t *testing.T) {
	line := timeline(player.Solution, "", "F", "R", "U", "F2")
	line.Plan.Levels = []int{0, 1, 2, 3, 4}
	v := viewsOf(line)
	for stage, want := range []string{"", "FB", "RFLB", "URFDLB"} {
		v.Player.Seek(float64(stage) + 0.5)
		v.chooseLook(v.Player.Frame())
		locked := ""
		for f := range cube.B + 1 {
			if v.look.Locked[view.RingIndex(f.Layer())] {
				locked += f.String()
			}
		}
		if locked != want {
			t.Errorf("stage %d locks %q, want %q", stage+1, locked, want)
		}
	}
}
