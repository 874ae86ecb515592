package paint

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
)

// randomCube is a real cube in any colour scheme.
func randomCube(rng *rand.Rand) (s Sheet) {
	state, scheme := cube.Random(rng), rng.Perm(6)
	for place := range cube.NumStickers {
		s[place] = Of(cube.Face(scheme[state.At(place).Face()]))
	}
	return s
}

func blank(rng *rand.Rand, s Sheet, n int) (_ Sheet, places []cube.Sticker) {
	for _, place := range rng.Perm(54) {
		if place%9 != 4 && len(places) < n {
			s[place], places = Blank, append(places, cube.Sticker(place))
		}
	}
	return s, places
}

func TestWhatIsFilledInIsTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		whole := randomCube(rng)
		part, _ := blank(rng, whole, i%49)
		study := part.Study()
		for place, c := range study.Sheet {
			if c != Blank && c != whole[place] || len(study.Faults) > 0 {
				t.Fatalf("%v of %v gives %v", part, whole, study)
			}
		}
	}
}

// The slow way tries every colour in every blank, and asks the reader.
func TestExactlyTheForcedStickersAreFilledIn(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 30 {
		whole := randomCube(rng)
		part, places := whole, []cube.Sticker(nil)
		// Blank whole pieces, or little would be in doubt.
		for _, place := range rng.Perm(54) {
			if piece := cube.Sticker(place).Piece(); len(piece) == 2+i%2 && len(places) < 5 && part[place] != Blank {
				for _, p := range piece {
					part[p], places = Blank, append(places, p)
				}
			}
		}
		want := whole
		var try func(s Sheet, left []cube.Sticker)
		try = func(s Sheet, left []cube.Sticker) {
			for c := Of(cube.U); len(left) > 0 && c <= Of(cube.B); c++ {
				if s[left[0]] = c; s.Count(c) <= 9 {
					try(s, left[1:])
				}
				s[left[0]] = Blank
			}
			if p, complete := s.Painting(); complete && slices.ContainsFunc(places, func(q cube.Sticker) bool { return s[q] != whole[q] && want[q] != Blank }) {
				if _, err := p.Read(); err == nil {
					for _, q := range places {
						if s[q] != whole[q] {
							want[q] = Blank
						}
					}
				}
			}
		}
		try(part, places)
		if got := part.Study().Sheet; got != want {
			t.Fatalf("%v\ngives %v,\n want %v", part, got, want)
		}
	}
}

func TestFaultsShowAsSoonAsTheyArePainted(t *testing.T) {
	white, red, green, yellow := Of(cube.U), Of(cube.R), Of(cube.F), Of(cube.D)
	u, f, r := cube.U.Sticker, cube.F.Sticker, cube.R.Sticker
	for _, test := range []struct {
		paint map[cube.Sticker]Colour
		want  Problem
	}{
		{map[cube.Sticker]Colour{u(8): white, f(2): yellow}, NoSuchPiece},
		{map[cube.Sticker]Colour{u(9): red, f(3): red}, NoSuchPiece},
		{map[cube.Sticker]Colour{u(9): white, f(3): red, r(1): green}, NoSuchPiece}, // a mirror image
		{map[cube.Sticker]Colour{u(8): white, f(2): red, f(6): red, r(4): white}, Twice},
		{map[cube.Sticker]Colour{u(5): red, f(5): red}, SameCentres},
		{map[cube.Sticker]Colour{u(2): red, u(4): red, u(6): red, u(8): red, f(4): red}, NoRoom},
	} {
		var s Sheet
		for place, c := range test.paint {
			s[place] = c
		}
		if faults := s.Study().Faults; len(faults) != 1 || faults[0].Problem != test.want || test.want != NoRoom && len(faults[0].Places) != len(test.paint) {
			t.Errorf("%v: %v, want problem %v", test.paint, faults, test.want)
		}
	}
}

func TestTwoCentresGiveTheGrip(t *testing.T) {
	var s Sheet
	s[cube.U.Sticker(5)], s[cube.F.Sticker(5)] = Of(cube.D), Of(cube.R)
	if right := s.Study().Sheet[cube.R.Sticker(5)]; right != Of(cube.F) {
		t.Errorf("with yellow on top and red in front, the right centre is %v, not green", right.Face())
	}
}
