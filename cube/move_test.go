package cube_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

const moveLetters = "URFDLBurfdlbMESxyz"

func parse(t testing.TB, text string) cube.Moves {
	t.Helper()
	moves, err := cube.ParseMoves(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return moves
}

func after(t testing.TB, text string) cube.State {
	t.Helper()
	return cube.State{}.Apply(parse(t, text)...)
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func allMoves(t testing.TB) (all cube.Moves) {
	for _, letter := range moveLetters {
		all = append(all, parse(t, strings.ReplaceAll("_ _' _2 _2'", "_", string(letter)))...)
	}
	return all
}

func pick(rng *rand.Rand, from cube.Moves, n int) (moves cube.Moves) {
	for range n {
		moves = append(moves, from[rng.IntN(len(from))])
	}
	return moves
}

var turnCycles = map[string]string{
	"U": "(U1 U3 U9 U7)(U2 U6 U8 U4)(R1 F1 L1 B1)(R2 F2 L2 B2)(R3 F3 L3 B3)",
	"R": "(U3 B7 D3 F3)(U6 B4 D6 F6)(U9 B1 D9 F9)(R1 R3 R9 R7)(R2 R6 R8 R4)",
	"F": "(U7 R1 D3 L9)(U8 R4 D2 L6)(U9 R7 D1 L3)(F1 F3 F9 F7)(F2 F6 F8 F4)",
	"M": "(U2 F2 D2 B8)(U5 F5 D5 B5)(U8 F8 D8 B2)",
}

func TestTurnCycles(t *testing.T) {
	for move, want := range turnCycles {
		var got string
		for _, cycle := range after(t, move).Cycles() {
			got += "(" + strings.Trim(fmt.Sprintf("%v", cycle), "[]") + ")"
		}
		if got != want {
			t.Errorf("%s = %s, want %s", move, got, want)
		}
	}
	const want = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
	if got := after(t, "R").String(); got != want {
		t.Errorf("R gives %s, want %s", got, want)
	}
}

// A paperCube is the reference model: six grids of sticker names and no
// geometry. It knows U, x and y, and makes every other move from those.
type paperCube [6][9]string

func spun(g [9]string, quarters int) [9]string {
	for range quarters {
		g = [9]string{g[6], g[3], g[0], g[7], g[4], g[1], g[8], g[5], g[2]}
	}
	return g
}

var paperRecipes = map[rune]string{
	'z': "xyxxx", 'F': "xUxxx", 'D': "xxUxx", 'B': "xxxUx", 'R': "yFyyy", 'L': "yyyFy",
	'u': "yD", 'r': "xL", 'f': "zB", 'd': "yyyU", 'l': "xxxR", 'b': "zzzF",
	'M': "lLLL", 'E': "dDDD", 'S': "fFFF",
}

func (c paperCube) turn(letter rune) paperCube {
	u := c[0]
	r := c[1]
	f := c[2]
	d := c[3]
	l := c[4]
	b := c[5]
	switch letter {
	case 'x':
		return paperCube{f, spun(r, 1), d, spun(b, 2), spun(l, 3), spun(u, 2)}
	case 'y':
		return paperCube{spun(u, 1), b, r, spun(d, 3), f, l}
	case 'U':
		c[0] = spun(u, 1)
		for i := range 3 {
			c[1][i] = b[i]
			c[2][i] = r[i]
			c[4][i] = f[i]
			c[5][i] = l[i]
		}
		return c
	}
	for _, step := range paperRecipes[letter] {
		c = c.turn(step)
	}
	return c
}

func paper(s cube.State) (c paperCube) {
	for place := range cube.NumStickers {
		c[place/9][place%9] = s.At(place).String()
	}
	return c
}

func TestApplyAgreesWithPaperCube(t *testing.T) {
	var s cube.State
	reference := paper(s)
	for _, m := range append(allMoves(t), pick(seeded(), allMoves(t), 500)...) {
		for range (m.Turns() + 4) % 4 {
			reference = reference.turn(rune(m.String()[0]))
		}
		s = s.Apply(m)
		if paper(s) != reference {
			t.Fatalf("after %v:\n got %v\nwant %v", m, paper(s), reference)
		}
	}
}

func TestMoveAccessorsAgree(t *testing.T) {
	for _, m := range allMoves(t) {
		axis, lo, hi := m.Layers()
		if got := cube.LayerTurn(axis, lo, hi, m.Quarters()); got != m {
			t.Errorf("LayerTurn rebuilds %v as %v", m, got)
		}
		if faceAxis, _ := m.Face().Layer(); faceAxis != axis {
			t.Errorf("%v follows %v, on another axis", m, m.Face())
		}
		s := cube.State{}.Apply(m)
		for place := range cube.NumStickers {
			to := m.To(place)
			if s.At(to) != place || s.Where(place) != to {
				t.Errorf("%v: To(%v) = %v, but Apply sends it to %v", m, place, to, s.Where(place))
			}
			spinsInPlace := len(place.Piece()) == 1 && place.Layers()[axis] != 0
			if !spinsInPlace && m.Carries(place) != (to != place) {
				t.Errorf("%v: Carries(%v) = %t", m, place, m.Carries(place))
			}
		}
	}
}

func TestTimes(t *testing.T) {
	for _, m := range allMoves(t) {
		for _, n := range []int{math.MinInt, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, math.MaxInt} {
			want := cube.State{}.Apply(slices.Repeat(cube.Moves{m}, n&3)...)
			if (cube.State{}).Apply(m.Times(n)) != want {
				t.Errorf("%v.Times(%d) = %v", m, n, m.Times(n))
			}
		}
	}
}

func TestZeroMove(t *testing.T) {
	var zero cube.Move
	for _, m := range []cube.Move{
		zero.Inverse(),
		zero.Times(3),
		cube.R.Turn(4),
		cube.LayerTurn(cube.X, 1, 0, 1),
		cube.LayerTurn(cube.Y, -2, 1, 1),
	} {
		if m != zero {
			t.Errorf("got %#v, want the zero Move", m)
		}
	}
	moves := cube.Moves{zero, cube.R.Turn(1), zero, cube.U.Turn(2), zero}
	if moves.String() != "R U2" || (cube.State{}).Apply(moves...) != after(t, "R U2") {
		t.Errorf("zero Moves change %q", moves)
	}
}
