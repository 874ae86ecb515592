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

	"R'2 Ri2 R-1 R^-2 R⁻² R'² U²'":         "R2 R2 R' R2 R2 R2 U2",
	"R′ U´ F＇ D｀ L– B− R— Uʹ":              "R' U' F' D' L' B' R' U'",
	"R\u200b' U\u20602\u00a0F\u00ad\ufe0f": "R' U2 F",
	"(R U) * 2 (F)'×2 [R: U]X3":            "R U R U F' F' R U R' R U R' R U R'",
	"(R) x4 (U) x 2 (F) x3'":               "R R R R U U F x",
	"「R：〔U、F〕」。":                           "R U F U' F' R'",
	"R／／U\u2028F＃D":                        "R F",
	"R /* a\n*b */ U /**/ F...":            "R U F",
	"R U (2 moves) // a\nF (1/3)":          "R U F",
	"U: [R, D] // a\nF: [R, D]\nB":         "U R D R' D' U' F R D R' D' F' B",
	"U:\n[R, D]":                           "U R D R' D' U'",
	"F: U: R":                              "F U R U' F'",
	"(U: R)2 [F: U: R, D]":                 "U R U' U R U' F U R D R' D' U' F'",
	"RUR-U-":                               "R U R' U'",
	"alg.cubing.net/?alg=U-&setup=R":       "R U'",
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
	{"R/U", 1, 1, 2, "slash"},
	{"(R U) 3", 6, 1, 7, "number on its own"},
	{"2R", 0, 1, 1, "bigger cubes"},
	{"R '", 2, 1, 3, "prime on its own"},
	{"R''", 2, 1, 3, "two primes"},
	{"F (R U", 2, 1, 3, "never closed"},
	{"[R, U", 0, 1, 1, "never closed"},
	{"[R, U)", 5, 1, 6, "expected ]"},
	{"[R, U, F]", 5, 1, 6, "two parts"},
	{"(R, U)", 2, 1, 3, "round brackets"},
	{"[r]", 0, 1, 1, "wide turn or a rotation"},
	{"R)", 1, 1, 2, "closes no ("},
	{"(R U)x2", 5, 1, 6, "a repeat or a rotation"},
	{"R99999999999999999999", 1, 1, 2, "count is too large"},
	{"(((R U)1000)1000)1000", 1, 1, 2, "1,000,000 moves"},
	{"((R)1000000)1000000", 0, 1, 1, "1,000,000 moves"},
	{"(R)1000000 U", 11, 1, 12, "1,000,000 moves"},
	{strings.Repeat("[", 99) + "R" + strings.Repeat(",U]", 99), 80, 1, 81, "1,000,000 moves"},
	{strings.Repeat("(", 101), 100, 1, 101, "100 levels"},
	{strings.Repeat("R:", 101) + "R", 201, 1, 202, "100 levels"},
	{"Ｒ\u200b　Ｑ", 9, 1, 4, `"Ｑ" (U+FF31) is not a move`},
	{"R2²", 2, 1, 3, "number on its own"},
	{"R 2. U", 2, 1, 3, "number on its own"},
	{"R (3) U", 3, 1, 4, "number on its own"},
	{"(R U) x3", 6, 1, 7, "a repeat or a rotation"},
	{"R-U-F", 1, 1, 2, "primes or separators"},
	{"R”", 1, 1, 2, "double quote"},
	{"R Q: U", 2, 1, 3, "not a move"},
	{"U: R, D", 4, 1, 5, "add square brackets"},
	{"U: [R, D] F: [R, D]", 11, 1, 12, "follow the one before"},
	{"R\n: U", 2, 2, 1, "both sides"},
	{"R:", 2, 1, 3, "both sides"},
	{"https://example.com/?alg=R", 0, 1, 1, "only links to"},
	{"https://alg.cubing.net/", 0, 1, 1, "no moves"},
	{"https://alg.cubing.net/?alg=R%0A%E2%80%8B_Q", 42, 1, 43, `"Q" is not a move`},
	{"https://alg.cubing.net/?alg=R%2", 29, 1, 30, "hexadecimal"},
	{"https://alg.cubing.net/?alg=R&alg=U", 30, 1, 31, "twice"},
	{"https://alg.cubing.net/?alg=R&puzzle=4x4x4", 37, 1, 38, "4x4x4"},
	{"https://alg.cubing.net/?alg=R&type=up", 35, 1, 36, "start or end"},
	{"https://alg.cubing.net/?alg=R\nU", 30, 2, 1, "only thing"},
	{"https://alg.cubing.net/?alg=R&setup=(R)1000000", 28, 1, 29, "1,000,000 moves"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		_, err := cube.ParseMoves(c.text)
		e, ok := errors.AsType[*cube.SyntaxError](err)
		if !ok || e.Offset != c.offset || e.Line != c.line || e.Column != c.column ||
			!strings.Contains(e.Cause, c.cause) {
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
	for _, row := range rows(f, "testdata/positions.tsv") {
		f.Add(row[0])
	}
	for _, row := range rows(f, "testdata/notation.tsv") {
		f.Add(row[0])
	}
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
		if s := r.State(); read(t, s.String()).State() != s.Recentred() {
			t.Fatalf("%v does not read back", s)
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

func BenchmarkRead(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		flat := strings.Repeat("RU", n/2)
		for _, c := range [][2]string{
			{"written", flat},
			{"repeated", "(R U)" + strconv.Itoa(n/2)},
			{"inverted100", strings.Repeat("(", 100) + flat + strings.Repeat(")'", 100)},
			{"commutators", strings.Repeat("[RU,F]", n/6)},
		} {
			b.Run(c[0]+"/"+strconv.Itoa(n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := cube.Read(c[1]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
