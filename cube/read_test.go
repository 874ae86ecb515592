package cube_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ringcube/cube"
)

func read(t *testing.T, text string) cube.Reading {
	t.Helper()
	r, err := cube.Read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func TestWorkedExamples(t *testing.T) {
	for scramble, solution := range map[string]string{
		"R' B2 D2 B2 D2 U B' L' F L2 B2 F R F' D U R2 F' L F2": `
      1. DBFUR'L'D
      2. L2F2D2F | L2R2F'R'BR2B'R'B'
      3. L2B2 | U2LU2F2L2F2L'B2LB2L'
      4. R2U2 | R2D2F2U2B2D2F2B2L2B2L2B2`,
		"U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2": `
      1. R D U' B2 L2 F
      2. R2 B2 D U' R U2 R L2 U L' U2 L U L
      3. D' F2 U' F2 B2 U2 B2 D' R2 D B2 D'
      4. D2 U2 L2 U2 R2 U2 B2 F2 L2 F2 U2 F2 U2 F2`,
	} {
		if r := read(t, solution); len(r.Stages) != 4 || !after(t, scramble).Apply(r.Moves...).Solved() {
			t.Errorf("%v does not solve %s in four stages", r.Stages, scramble)
		}
		if r := read(t, scramble+solution); len(r.Stages) != 5 || !r.State().Solved() {
			t.Errorf("pasted together, they give %v", r.Stages)
		}
	}
}

func TestStages(t *testing.T) {
	for text, want := range map[string]string{
		"R U":                          "[]",
		"// title\nR U":                "[]",
		"R // cross\nU F # pair\nD":    "[{cross R} {pair U F} { D}]",
		"R\nScramble: R U":             "[{ R} {Scramble R U}]",
		"2nd pair: R U\nF2L: F":        "[{2nd pair R U} {F2L F}]",
		"打乱：R U":                       "[{打乱 R U}]",
		"1. R":                         "[{Stage 1 R}]",
		"F 1. R | U 2. D // last":      "[{Setup F} {Stage 1 R U} {last D}]",
		"1. R //\n2.\n3. U":            "[{Stage 1 R} {Stage 3 U}]",
		"R /* a\n b */ U ＃ 十字":         "[{a b R} {十字 U}]",
		"(R // inside\nU)2 // outside": "[{outside R U R U}]",
	} {
		if got := fmt.Sprint(read(t, text).Stages); got != want {
			t.Errorf("%q has stages %s, want %s", text, got, want)
		}
	}
}

func TestNoteOnSmallLetters(t *testing.T) {
	for text, want := range map[string]int{"r u r' u' // Sexy": 1, "r U r'": 0, "Rw": 0, "x y": 0, "": 0} {
		if notes := read(t, text).Notes; len(notes) != want {
			t.Errorf("%q has notes %q", text, notes)
		}
	}
}

func TestStickersRoundTrip(t *testing.T) {
	rng, all := seeded(), allMoves(t)
	for range 300 {
		s := cube.State{}.Apply(pick(rng, all, 40)...)
		text := s.String()
		for _, form := range []string{
			text,
			strings.ToLower(text),
			strings.Join(strings.Split(text, ""), ", "),
			text[:27] + " # half\n" + text[27:],
		} {
			r := read(t, form)
			if !r.HasStart || r.Moves != nil || r.State() != s.Recentred() {
				t.Fatalf("%q reads as %+v", form, r)
			}
			for place := range cube.NumStickers {
				if r.Colours[r.Start.At(place).Face()] != s.At(place).Face() {
					t.Fatalf("%q: %v changes colour", form, place)
				}
			}
		}
	}
}

func TestBareLettersThatAreMoves(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("RU", 27),
		strings.Repeat("URFDLB", 3),
		strings.Repeat("URFDLB", 9) + "'",
	} {
		if r := read(t, text); r.HasStart || r.Colours != [6]cube.Face{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B} {
			t.Errorf("%q reads as %+v", text, r)
		}
	}
}

func TestUnreadableStickers(t *testing.T) {
	text := cube.Random(seeded()).String()
	for bad, want := range map[string]string{
		text[:53]:                 "column 54: there are 53 stickers",
		text[9:]:                  "column 46: there are 45 stickers",
		text + "UR":               "column 55: there are 56 stickers",
		text[:7] + "M" + text[8:]: `column 8: "M" is not a sticker`,
	} {
		if _, err := cube.Read(bad); !errors.As(err, new(*cube.SyntaxError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", bad, err, want)
		}
	}
}

func TestASecondReadingIsNotedOrRefused(t *testing.T) {
	scramble := strings.Repeat("R U F' ", 6)
	for _, text := range []string{
		"(UF UR UB)'", "(U1 U3 U9 U7)2", "UF UR UB", "F: R U R'", "R U R' U' x2", scramble + "\n" + scramble,
	} {
		if len(read(t, text).Notes) == 0 {
			t.Errorf("%q has no note", text)
		}
	}
	for _, text := range []string{
		"Ua: R2 U", "R Uq: [F, D]", "R U ^3", "BRFDUUDRR BBLDRBLFB BDDBFFFFF",
		"alg.cubing.net/?alg=R&view=playback https://alg.cubing.net/?alg=U", "alg.cubing.net/?alg=R&title=x U F",
	} {
		if r, err := cube.Read(text); err == nil {
			t.Errorf("%q is read as %v", text, r.Moves)
		}
	}
}

func TestOtherWaysToWriteTheSame(t *testing.T) {
	s := read(t, "R U F2 D L' B").State().String()
	for text, plain := range map[string]string{
		"F2L-1: R U": "R U", "Ｆ２Ｌ：R U": "R U", "Bob's cross: R U": "R U", "R＠１２０ U": "R U", "R*U;": "R U",
		"UB → FR → UR": "(UB FR UR)", "UB->FR->UR->UB": "(UB FR UR)", "alg.cubing.net/?alg=R&type=moves // hi": "R",
		s[:9] + "- " + s[9:27] + "*" + s[27:]: s, "[" + s[:27] + "," + s[27:] + "]": s,
	} {
		if read(t, text).State() != read(t, plain).State() {
			t.Errorf("%q is not %q", text, plain)
		}
	}
}
