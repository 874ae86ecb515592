package find

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/study/generators"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func target(text string) pattern.Pattern {
	t, _, err := Parse(text, "")
	return must(t, err)
}

func effect(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func prepare(text, moves string) (*Search, error) {
	return New(target(text), must(generators.Parse(moves)))
}

func list(tb testing.TB, s *Search, o Options) (all []string) {
	tb.Helper()
	last := 0
	o.Found = func(r Result) error {
		if r.Length < last {
			tb.Errorf("%v comes after a longer sequence", r.Moves)
		}
		last = r.Length
		all = append(all, r.Moves.String())
		return nil
	}
	if err := s.Run(tb.Context(), o); err != nil {
		tb.Fatal(err)
	}
	return all
}

const edgeCycle = "R' U' R U R U R U' R' U'"

func TestNotation(t *testing.T) {
	for text, moves := range map[string]string{
		"(UL UF DR)": edgeCycle, "(LU, FU, RD) // any side": edgeCycle,
		"(UBR UFL UFR)": "[R2: [R' B' R, F2]]", "(URB ULF URF)": "[R2: [R' B' R, F2]]",
		"(UB UR UF)": "[R2 U: [S', U2]]", "UB+UF-": "(S U)4 (S U')4",
		"(UF FD DB BU)(U F D B)": "M", "(R U)": "R U", "R U // why?": "R U",
		effect("R F").String(): "R F",
	} {
		if got := target(text); got != pattern.Exactly(effect(moves)) {
			t.Errorf("%s is read as %v, not as %v", text, got, pattern.Exactly(effect(moves)))
		}
	}
	twisted := cube.State{}.Pieces()
	twisted.Twists[0], twisted.Twists[3] = 1, 2
	if target("UFR+ UBR-") != pattern.Exactly(must(twisted.State())) {
		t.Error("+ is not a clockwise twist")
	}
	for text, want := range map[string]int{
		"?UF": 2, "?U": 20, "?M": 8, "?corners UFR+": 21, "(UF UB) ...": 50, "?centers": 6,
	} {
		if free := algebra.All &^ target(text).Matter(); free.Len() != want {
			t.Errorf("%s does not free %d stickers", text, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for marked, cause := range map[string]string{
		"(UF ^UD)": "not a piece", "(UF ^UFR)": "cycle of edges", "(UF UB)(^FU UR)": "already in a cycle",
		"^(UF UB": "never closed", "(UF UB) ?^UF": "don't care", "?^top": "after ?", "UF+ UB^": "expected + or -",
		"(UF UB)^2": "expected a piece", "UF+ ^R": "moves cannot be mixed", "UF+ ^FU+": "already", "UF+ ^()": "empty",
		"(UF^+ UB)": "after the cycle",
	} {
		_, _, err := Parse(strings.Replace(marked, "^", "", 1), "")
		e, ok := errors.AsType[*cube.SyntaxError](err)
		if !ok || e.Offset != strings.Index(marked, "^") || !strings.Contains(e.Cause, cause) {
			t.Errorf("%s: %v", marked, err)
		}
	}
}

func TestEditsCanBeWrittenDown(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var goal pattern.Pattern
	for i := range 2000 {
		if i%20 == 0 {
			goal = target([]string{"", "...", "M R", "?edges"}[i/20%4])
		}
		p := cube.Sticker(rng.IntN(54))
		q := cube.Sticker(rng.IntN(54))
		switch {
		case algebra.KindOf(p) == algebra.KindOf(q) && algebra.First(p) != algebra.First(q):
			goal = goal.WithCycle(p, q)
		case i%2 == 0:
			goal = goal.WithTurn(p)
		default:
			goal = goal.WithFree(p, !goal.Free(p))
		}
		if back := target(goal.String()); back != goal {
			t.Fatalf("%v is read back as %v", goal, back)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"(UL UF DR) UFR+ UBR− ?D", "(U F D B) ...", "[R, U] M", "?corners /* a */ (UFR)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		goal, _, err := Parse(text, "")
		if e, ok := errors.AsType[*cube.SyntaxError](err); ok && (e.Offset < 0 || e.Offset > len(text)) {
			t.Errorf("offset %d", e.Offset)
		}
		if err == nil && target(goal.String()) != goal {
			t.Errorf("%v is not read back", goal)
		}
	})
}

// enumerate tries every sequence of single-layer turns, where those on one axis commute.
func enumerate(goal pattern.Pattern, turns cube.Moves, longest int) (all []string) {
	var walk func(s cube.State, sofar cube.Moves, last int)
	walk = func(s cube.State, sofar cube.Moves, last int) {
		if goal.MetBy(s) {
			all = append(all, sofar.String())
		}
		for i, m := range turns {
			if len(sofar) == longest || i <= last && algebra.AxisOf(m) == algebra.AxisOf(turns[last]) {
				continue
			}
			for n := 1; n < 4; n++ {
				next := s.Apply(m.Times(n))
				moved := func(p cube.Sticker) bool { return !goal.Free(p) && next.Where(p) != s.Where(p) }
				if slices.ContainsFunc(algebra.Pieces, moved) {
					walk(next, append(sofar, m.Times(n)), i)
				}
			}
		}
	}
	walk(cube.State{}, nil, -1)
	return all
}

func TestAgainstEnumeration(t *testing.T) {
	for _, c := range []struct {
		text, moves string
		longest     int
	}{
		{"R U R' ?U ?edges", "R,U,F", 4}, {"(UL UF DR)", "R,U", 10}, {"(UF UB DF)", "M,U", 8},
		{"UF+ UB+ ...", "M,U", 6},
		{"(UF UB) ...", "R,L,U,D", 4},
		{"R2 L2 U2 D2", "R,M,L,U,D", 4}, {"?U", "R,U,F", 6}, {"U D2", "U,D", 9},
		{"UFR+ ...", "R,D,L", 5}, {"(UF DB)(UB DF) ?centres", "M,U", 7},
	} {
		want := enumerate(target(c.text), algebra.MustParse(strings.ReplaceAll(c.moves, ",", " ")), c.longest)
		slices.Sort(want)
		s := must(prepare(c.text, c.moves))
		for range 2 { // the second search has the tables that the first has paid for
			got := list(t, s, Options{MaxLength: c.longest})
			slices.Sort(got)
			if len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s in %s: got %d sequences, want %d", c.text, c.moves, len(got), len(want))
			}
		}
	}
}

func TestGeneratorsOfSeveralMoves(t *testing.T) {
	for _, c := range [][3]string{
		{"(U' R')2 F", "R U, F", "U' R' U' R' F"}, {"R2 L2 U", "R L', U", "R2 L2 U"}, {"R'", "R2, R", "R'"},
	} {
		if got := list(t, must(prepare(c[0], c[1])), Options{MaxLength: 2}); !slices.Equal(got, c[2:]) {
			t.Errorf("%s in %s: %q", c[0], c[1], got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"UFR+", "R,U", "twists must add up"}, {"UF+", "M,U", "only in pairs"},
		{"(UF UB)", "R,U", "odd number of swaps"},
		{"(U F) (UF)", "M,U", "centres are fixed"}, {"(UF UB DL)", "R,U", "cannot take the edge UB to DL"},
		{"(DL DF DB)", "R,U", "never move"}, {"UF+ UB+", "R,U", "cannot flip"},
		{"(UF RU UB)", "R,U", "not turned as"},
		{"(UBR UFL UFR)", "R,U", "corners cannot all"}, {"(UF UR UB UL) ?centres ?M", "U", "not all kinds"},
	} {
		if _, err := prepare(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s in %s: %v", c[0], c[1], err)
		}
	}
}

func TestStopping(t *testing.T) {
	s := must(prepare("(UL UF DR)", "R,U"))
	if got := list(t, s, Options{MaxLength: MaxLength, Limit: 3}); len(got) != 3 || !slices.Contains(got, edgeCycle) {
		t.Errorf("got %q", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o := Options{MaxLength: MaxLength, Work: 5000, Found: func(Result) error { return nil }}
	if err := s.Run(ctx, o); !errors.Is(err, ErrWorkLimit) {
		t.Error(err)
	}
	o.Work = 0
	o.Progress = func(_ int, done float64) {
		if done > 0 {
			cancel()
		}
	}
	if err := s.Run(ctx, o); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func benchmark(b *testing.B, text, moves string, o Options, want string) {
	for b.Loop() {
		if got := list(b, must(prepare(text, moves)), o); !slices.Contains(got, want) {
			b.Fatalf("got %q", got)
		}
	}
}

func BenchmarkEdgeCycle(b *testing.B) {
	benchmark(b, "(UL UF DR)", "R,U", Options{MaxLength: 10, Limit: 10}, edgeCycle)
}

// With no limit on results these try every sequence, as the worst target would.
func BenchmarkFourteenMoves(b *testing.B) {
	const moves = "R U2 F' R2 U F2 R' U' F R U2 R' F U'"
	benchmark(b, moves, "R,U,F", Options{MaxLength: 14}, moves)
}

func BenchmarkAllFaces(b *testing.B) {
	const moves = "R U2 F' L2 D B2 R' U' F L D2 B'"
	benchmark(b, moves, "U,R,F,D,L,B", Options{MaxLength: 12}, moves)
}
