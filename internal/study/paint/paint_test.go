package paint

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// randomCube is a real cube in any colour scheme.
func randomCube(rng *rand.Rand) (s Sheet) {
	state, scheme := cube.Random(rng), rng.Perm(6)
	for place := range cube.NumStickers {
		s[place] = Of(cube.Face(scheme[state.At(place).Face()]))
	}
	return s
}

// blankStickers wipes n stickers other than centres.
func blankStickers(rng *rand.Rand, s Sheet, n int) Sheet {
	for _, place := range rng.Perm(54) {
		if algebra.KindOf(cube.Sticker(place)) != algebra.Centre && s.Count(Blank) < n {
			s[place] = Blank
		}
	}
	return s
}

// blankPieces wipes whole pieces of a kind, until five or six stickers are blank.
func blankPieces(rng *rand.Rand, s Sheet, kind algebra.Kind) Sheet {
	for _, place := range rng.Perm(54) {
		if algebra.KindOf(cube.Sticker(place)) == kind && s.Count(Blank) < 5 {
			for _, mate := range cube.Sticker(place).Piece() {
				s[mate] = Blank
			}
		}
	}
	return s
}

func TestWhatIsFilledInIsTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		whole := randomCube(rng)
		part := blankStickers(rng, whole, i%49)
		study := part.Study()
		for place, c := range study.Sheet {
			if c != Blank && c != whole[place] || len(study.Faults) > 0 {
				t.Fatalf("%v of %v gives %v", part, whole, study)
			}
		}
	}
}

// eachCompletion tries every colour in every blank, with at most nine of each.
func eachCompletion(s Sheet, visit func(Sheet)) {
	blank := slices.Index(s[:], Blank)
	if blank < 0 {
		visit(s)
		return
	}
	for _, f := range algebra.Faces {
		s[blank] = Of(f)
		if s.Count(Of(f)) <= 9 {
			eachCompletion(s, visit)
		}
	}
}

// The slow way asks the reader about every completion.
func TestExactlyTheForcedStickersAreFilledIn(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 30 {
		whole := randomCube(rng)
		// Blank whole pieces, or little would be in doubt.
		part := blankPieces(rng, whole, algebra.Edge+algebra.Kind(i%2))
		want := whole
		eachCompletion(part, func(s Sheet) {
			agreed := want
			for place := range s {
				if s[place] != whole[place] {
					agreed[place] = Blank
				}
			}
			if agreed == want {
				return // reading is slow, and would tell nothing new
			}
			painting, _ := s.Painting()
			if _, err := painting.Read(); err == nil {
				want = agreed
			}
		})
		if got := part.Study().Sheet; got != want {
			t.Fatalf("%v\ngives %v,\n want %v", part, got, want)
		}
	}
}

func TestFaultsShowAsSoonAsTheyArePainted(t *testing.T) {
	const white, red, green, yellow = Colour(1), Colour(2), Colour(3), Colour(4)
	names := [6]string{"white", "red", "green", "yellow", "orange", "blue"}
	type strokes map[string]Colour
	for _, test := range []struct {
		paint strokes
		want  Problem
		words string
	}{
		{strokes{"U8": white, "F2": yellow}, NoSuchPiece, "No edge is white-yellow (U8, F2)."},
		{strokes{"U9": red, "F3": red}, NoSuchPiece, "No corner is red-red (U9, F3)."},
		{
			strokes{"U9": white, "F3": red, "R1": green}, // a mirror image
			NoSuchPiece, "No corner is white-green-red going clockwise (U9, R1, F3).",
		},
		{
			strokes{"U8": white, "F2": red, "F6": red, "R4": white},
			Twice, "The white-red edge is there twice (U8, F2, F6, R4).",
		},
		{strokes{"U5": red, "F5": red}, SameCentres, "Two centres are red (U5, F5). Each face has its own."},
		{
			strokes{"U2": red, "U4": red, "U6": red, "U8": red, "F4": red},
			NoRoom, "One colour is on more than four edges or corners, or some piece is there twice. " +
				"Check the last stickers you painted.",
		},
	} {
		var s Sheet
		for name, c := range test.paint {
			place, _ := algebra.StickerNamed(name)
			s[place] = c
		}
		study := s.Study()
		if len(study.Faults) != 1 {
			t.Fatalf("%v: %v, want one fault", test.paint, study.Faults)
		}
		fault := study.Faults[0]
		if fault.Problem != test.want || test.want != NoRoom && len(fault.Places) != len(test.paint) {
			t.Errorf("%v: %v, want problem %v", test.paint, fault, test.want)
		}
		if got := fault.Words(study.Sheet, names); got != test.words {
			t.Errorf("%v: got %q, want %q", test.paint, got, test.words)
		}
	}
}

func TestTwoCentresGiveTheGrip(t *testing.T) {
	var s Sheet
	s[algebra.CentreOf(cube.U)] = Of(cube.D)
	s[algebra.CentreOf(cube.F)] = Of(cube.R)
	if right := s.Study().Sheet[algebra.CentreOf(cube.R)]; right != Of(cube.F) {
		t.Errorf("with yellow on top and red in front, the right centre is %v, not green", right.Face())
	}
}
