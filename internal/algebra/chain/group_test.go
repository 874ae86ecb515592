package chain

import (
	"math/rand/v2"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func position(moves string) cube.State { return algebra.Effect(algebra.MustParse(moves)...) }

func TestLevel(t *testing.T) {
	for _, test := range []struct {
		moves            string
		modern, original int
	}{
		{"", 4, 4}, {"x y", 4, 4},
		{"F", 0, 1}, {"R", 1, 2}, {"U", 2, 0}, {"F2", 3, 3},
		{"x F", 0, 1}, {"F x", 2, 0}, // the axes belong to the grip, not to the colours
		{"M", 1, 2}, {"M2", 3, 3},
		{"R2 U F B' R2 B F' U R2", 2, 0}, // UB, UR, UF cycle: two go bad on the axes of 1981
	} {
		s := position(test.moves)
		if m, o := Modern.Level(s), Original.Level(s); m != test.modern || o != test.original {
			t.Errorf("%q has levels %d and %d, want %d and %d", test.moves, m, o, test.modern, test.original)
		}
	}
}

func TestLevelSeesWhatHalfTurnsCannotReach(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(*cube.Pieces)
		level  int
	}{
		{"three corners of a tetrad", func(p *cube.Pieces) { p.Corners = [8]uint8{2, 1, 5, 3, 4, 0, 6, 7} }, 2},
		{"three edges of a slice", func(p *cube.Pieces) { copy(p.Edges[8:], []uint8{9, 10, 8}) }, 3},
		{"an impossible swap", func(p *cube.Pieces) { p.Edges[8], p.Edges[9] = 9, 8 }, 0},
		{"an impossible twist", func(p *cube.Pieces) { p.Twists[0] = 1 }, 0},
	} {
		p := cube.State{}.Pieces()
		test.change(&p)
		s, err := p.State()
		if got := Modern.Level(s); err != nil || got != test.level {
			t.Errorf("%s: level %d, %v; want %d", test.name, got, err, test.level)
		}
	}
	if len(halfTurnCorners) != 96 {
		t.Errorf("half turns reach %d arrangements of the corners, want 96", len(halfTurnCorners))
	}
}

func TestGroupsAreWhatTheirGeneratorsMake(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for chain, written := range map[Chain][]string{
		Modern:   {"U, D, L, R, F, B", "U, D, L, R, F2, B2", "U, D, L2, R2, F2, B2", "U2, D2, L2, R2, F2, B2"},
		Original: {"L, R, F, B, U, D", "L, R, F, B, U2, D2", "L, R, F2, B2, U2, D2", "L2, R2, F2, B2, U2, D2"},
	} {
		for level, list := range written {
			if got := chain.Generators(level); got != "⟨"+list+"⟩" {
				t.Errorf("%s = %s, want ⟨%s⟩", chain.Name(level), got, list)
			}
			generators := algebra.MustParse(strings.ReplaceAll(list, ",", ""))
			for _, g := range generators {
				for turns := 1; turns <= 3; turns++ {
					m := g.Face().Turn(turns)
					want := turns%g.Turns() == 0
					if chain.Allows(level, m) != want {
						t.Errorf("⟨%s⟩ allows %v: want %v", list, m, want)
					}
				}
			}
			s, lowest := cube.State{}, Solved
			for range 500 {
				s = s.Apply(generators[rng.IntN(len(generators))])
				lowest = min(lowest, chain.Level(s))
			}
			if lowest != level {
				t.Errorf("a walk in ⟨%s⟩ falls to level %d, want %d", list, lowest, level)
			}
		}
	}
}

func TestAllowsMovesThatCarryCentres(t *testing.T) {
	for _, test := range []struct {
		level int
		move  string
		want  bool
	}{
		{0, "M", true}, {1, "M", false}, {1, "M2", true}, {1, "x", false},
		{2, "y", true}, {2, "E", true}, {3, "E", false}, {3, "x", true}, {4, "x", true}, {4, "U2", false},
	} {
		if got := Modern.Allows(test.level, algebra.MustParse(test.move)[0]); got != test.want {
			t.Errorf("%s allows %s: %v", Modern.Name(test.level), test.move, got)
		}
	}
}

func TestWorkedExamplesDescendTheirChains(t *testing.T) {
	for chain, example := range map[Chain][]string{
		Original: {
			"R' B2 D2 B2 D2 U B' L' F L2 B2 F R F' D U R2 F' L F2",
			"D B F U R' L' D",
			"L2 F2 D2 F L2 R2 F' R' B R2 B' R' B'",
			"L2 B2 U2 L U2 F2 L2 F2 L' B2 L B2 L'",
			"R2 U2 R2 D2 F2 U2 B2 D2 F2 B2 L2 B2 L2 B2",
		},
		Modern: {
			"U B' R' B' U2 L2 U B' R B R2 D' L2 D2 R2 F2 U F2 B2 D2",
			"R D U' B2 L2 F",
			"R2 B2 D U' R U2 R L2 U L' U2 L U L",
			"D' F2 U' F2 B2 U2 B2 D' R2 D B2 D'",
			"D2 U2 L2 U2 R2 U2 B2 F2 L2 F2 U2 F2 U2 F2",
		},
	} {
		s := position(example[0])
		for level, stage := range example[1:] {
			if got := chain.Level(s); got != level {
				t.Errorf("level %d before %q, want %d", got, stage, level)
			}
			for _, m := range algebra.MustParse(stage) {
				s = s.Apply(m)
				if !chain.Allows(level, m) {
					t.Errorf("%s does not allow %v", chain.Generators(level), m)
				}
			}
		}
		if got := chain.Level(s); got != Solved {
			t.Errorf("the example for %q ends at level %d", example[0], got)
		}
	}
}

func BenchmarkLevel(b *testing.B) {
	s := position("R2 U2 F2")
	b.ReportAllocs()
	for b.Loop() {
		Original.Level(s)
	}
}
