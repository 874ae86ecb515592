package cube_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringcube/cube"
)

var notation = map[string]string{
	"":                      "",
	" R\tU\r\nR' ":          "R U R'",
	"RUR'U'":                "R U R' U'",
	"R1 R2 R3 R4 R5 R0 R3'": "R R2 R' R R",
	"Rw Uw2 Fw' r":          "r u2 f' r",
	"M E' S2 x y' z2":       "M E' S2 x y' z2",
	"(R U)3":                "R U R U R U",
	"(R U)'":                "U' R'",
	"(R U)2'":               "U' R' U' R'",
	"((R U)2 D)2":           "R U R U D R U R U D",
	"() (R)0 [,]":           "",
	"(R U)x (R U) x2":       "R U x R U x2",
	"[R,U]'":                "U R U' R'",
	"[F: [R, U]]":           "F R U R' U' F'",
	"[[R: U], D2]":          "R U R' D2 R U' R' D2",
	"R // U\rF # D\nB":      "R F B",
	"(R // a\n U)2":         "R U R U",
	"1. R2 | U 2. F\n10.D":  "R2 U F D",
}

func TestNotation(t *testing.T) {
	for text, want := range notation {
		if got := parse(t, text).String(); got != want {
			t.Errorf("%q = %q, want %q", text, got, want)
		}
	}
}

func TestHalfTurnsKeepTheirDirection(t *testing.T) {
	for text, want := range map[string]int{"R2": 2, "R2'": -2, "(R2)'": -2, "(R2')'": 2, "Lw2'": -2} {
		if got := parse(t, text)[0].Turns(); got != want {
			t.Errorf("%s turns %d, want %d", text, got, want)
		}
	}
}

var refusals = []struct {
	text                 string
	offset, line, column int
	cause                string
}{
	{"R Q U", 2, 1, 3, `"Q" is not a move`},
	{"R В", 2, 1, 3, "U+0412"},
	{"R\xff", 1, 1, 2, "not UTF-8"},
	{"# é\r\nR\rU\n\u00a0Q", 12, 4, 2, "not a move"},
	{"Mw", 1, 1, 2, "not a move"},
	{"R w", 2, 1, 3, "not a move"},
	{"R/U", 1, 1, 2, "not a move"},
	{"R2. U", 2, 1, 3, "not a move"},
	{"(R U) 3", 6, 1, 7, "number on its own"},
	{"2R", 0, 1, 1, "number on its own"},
	{"R '", 2, 1, 3, "prime on its own"},
	{"R''", 2, 1, 3, "prime on its own"},
	{"F (R U", 2, 1, 3, "never closed"},
	{"[R, U", 0, 1, 1, "never closed"},
	{"[R, U)", 5, 1, 6, "expected ]"},
	{"[R, U, F]", 5, 1, 6, "expected ]"},
	{"(R, U)", 2, 1, 3, "expected )"},
	{"[r]", 0, 1, 1, "need a comma"},
	{"R)", 1, 1, 2, "closes no ("},
	{"R, U", 1, 1, 2, "commutator"},
	{"(R U)x2", 5, 1, 6, "a repeat or a rotation"},
	{"R99999999999999999999", 1, 1, 2, "count is larger"},
	{"(((R U)1000)1000)1000", 1, 1, 2, "1,000,000 moves"},
	{"((R)1000000)1000000", 0, 1, 1, "1,000,000 moves"},
	{"(R)1000000 U", 11, 1, 12, "1,000,000 moves"},
	{strings.Repeat("[", 99) + "R" + strings.Repeat(",U]", 99), 80, 1, 81, "1,000,000 moves"},
	{strings.Repeat("(", 101), 100, 1, 101, "100 levels"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		_, err := cube.ParseMoves(c.text)
		e, ok := errors.AsType[*cube.SyntaxError](err)
		if !ok || e.Offset != c.offset || e.Line != c.line || e.Column != c.column || !strings.Contains(e.Cause, c.cause) {
			t.Errorf("%q: got %#v, want %v", c.text, err, c)
		}
	}
}

func TestUpToTheLimits(t *testing.T) {
	megabyte := "R" + strings.Repeat(" ", 1<<20-1)
	for text, want := range map[string]int{
		megabyte:         1,
		"((R U)1000)500": 1_000_000,
		strings.Repeat("(", 100) + "R" + strings.Repeat(")'", 100): 1,
		strings.Repeat("(", 100) + strings.Repeat(")1000000", 100): 0,
		strings.Repeat("((R)1000000)0", 50_000):                    0,
	} {
		if got := len(parse(t, text)); got != want {
			t.Errorf("%.20q… has %d moves, want %d", text, got, want)
		}
	}
	if _, err := cube.Read(megabyte + " "); err == nil || !strings.Contains(err.Error(), "1 MB") {
		t.Errorf("one byte over the limit: %v", err)
	}
}

// expression returns random notation and its expansion, built the obvious way.
func expression(rng *rand.Rand, all cube.Moves, depth int) (string, cube.Moves) {
	if depth == 0 {
		m := all[rng.IntN(len(all))]
		if m.Turns() == -2 {
			return m.String() + "'", cube.Moves{m}
		}
		return m.String(), cube.Moves{m}
	}
	textA, a := expression(rng, all, rng.IntN(depth))
	textB, b := expression(rng, all, depth-1)
	switch n := rng.IntN(4); rng.IntN(4) {
	case 0:
		return "[" + textA + "," + textB + "]", slices.Concat(a, b, a.Inverse(), b.Inverse())
	case 1:
		return "[" + textA + ": " + textB + "]", slices.Concat(a, b, a.Inverse())
	case 2:
		return "(" + textA + " " + textB + ")" + strconv.Itoa(n), slices.Repeat(slices.Concat(a, b), n)
	default:
		return "(" + textA + " " + textB + ")" + strconv.Itoa(n) + "'", slices.Repeat(slices.Concat(a, b).Inverse(), n)
	}
}

func TestRandomExpressions(t *testing.T) {
	rng, all := seeded(), allMoves(t)
	for range 1000 {
		text, want := expression(rng, all, 5)
		if got := parse(t, text); !slices.Equal(got, want) {
			t.Fatalf("%s = %v, want %v", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range notation {
		f.Add(text)
	}
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Add(cube.Random(seeded()).String())
	f.Fuzz(func(t *testing.T, text string) {
		r, err := cube.Read(text)
		if err != nil {
			syntax, ok := errors.AsType[*cube.SyntaxError](err)
			placed := ok && syntax.Offset >= 0 && syntax.Offset <= len(text)
			if !placed && !errors.As(err, new(*cube.ImpossibleError)) || strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("bad error %#v", err)
			}
			return
		}
		if err := r.State().Check(); err != nil {
			t.Fatal(err)
		}
		var staged cube.Moves
		for _, stage := range r.Stages {
			staged = append(staged, stage.Moves...)
		}
		if r.Stages != nil && !slices.Equal(staged, r.Moves) {
			t.Fatalf("the stages %v do not make up %v", r.Stages, r.Moves)
		}
		if flat := r.Moves.String(); len(flat) <= 1<<20 && parse(t, flat).String() != flat {
			t.Fatalf("%q does not read back", flat)
		}
	})
}
