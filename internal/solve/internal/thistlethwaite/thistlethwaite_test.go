package thistlethwaite

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

func tables(t *testing.T) []*stageTables {
	t.Helper()
	stages, err := sharedStages(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return stages
}

func TestTablesHaveThePublishedSizesAndDepths(t *testing.T) {
	stages := tables(t)
	for level, want := range []struct{ cosets, depth int }{{2048, 7}, {1082565, 10}, {29400, 13}, {663552, 15}} {
		st, reached := stages[level], 0
		for _, n := range st.distances.Counts() {
			reached += n
		}
		size := st.cornerCoord.Size() * st.edgeCoord.Size()
		depth := len(st.distances.Counts()) - 1
		if size != want.cosets || reached != want.cosets || depth != want.depth {
			t.Errorf("stage %d reaches %d of %d cosets within %d moves, want %v", level+1, reached, size, depth, want)
		}
	}
	want := []int{1, 6, 27, 120, 519, 1932, 6484, 20310, 55034, 113892, 178495, 179196, 89728, 16176, 1488, 144}
	if got := stages[3].distances.Counts(); !slices.Equal(got, want) {
		t.Errorf("the half-turn group has the depths %v, want %v", got, want)
	}
}

// If only the goal has distance 0, and every other coset is one further than
// its nearest neighbour, then by induction every distance is exact.
func TestEveryDistanceIsExact(t *testing.T) {
	for level, st := range tables(t) {
		for corners := range uint16(st.cornerCoord.Size()) {
			for edges := range uint16(st.edgeCoord.Size()) {
				c, want := coset{corners, edges}, longestRoute
				for m, next := range st.edgeCoord.Next(edges) {
					want = min(want, 1+st.distance(coset{st.cornerCoord.Next(corners)[m], next}))
				}
				if c == (coset{}) {
					want = 0
				}
				if st.distance(c) != want {
					t.Fatalf("stage %d: %v has distance %d, want %d", level+1, c, st.distance(c), want)
				}
			}
		}
	}
}

// reaches tries every sequence of at most n moves, on the stickers.
func reaches(chain chain.Chain, goal int, s cube.State, moves cube.Moves, last cube.Move, n int) bool {
	if chain.Level(s) >= goal {
		return true
	}
	return n > 0 && slices.ContainsFunc(moves, func(m cube.Move) bool {
		repeats := last != cube.Move{} && last.Face() == m.Face()
		return !repeats && reaches(chain, goal, s.Apply(m), moves, m, n-1)
	})
}

func TestPlainSearchFindsNoShorterStage(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, chain := range []chain.Chain{chain.Modern, chain.Original} {
		for level, walk := range []int{5, 5, 6, 7} { // as far as plain search goes quickly
			var moves cube.Moves
			for _, m := range movesOf(level) {
				moves = append(moves, chain.FromModern(m))
			}
			longest := 0
			for range 12 {
				var s cube.State
				for range walk {
					s = s.Apply(moves[rng.IntN(len(moves))])
				}
				stages, err := Solve(t.Context(), s, chain)
				if err != nil {
					t.Fatal(err)
				}
				got := stages[level].Moves
				longest = max(longest, len(got))
				if chain.Level(s.Apply(got...)) <= level {
					t.Errorf("%v: %q stays in %s", s, got, chain.Generators(level))
				}
				if len(got) > 0 && reaches(chain, level+1, s, moves, cube.Move{}, len(got)-1) {
					t.Errorf("%v: %q is not the shortest in %s", s, got, chain.Generators(level))
				}
			}
			if longest < 4 {
				t.Errorf("%s was tried on no stage longer than %d", chain.Generators(level), longest)
			}
		}
	}
}

func TestStagesAreAsShortAsTheTablesAllow(t *testing.T) {
	stages := tables(t)
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 200 {
		s, chain := cube.Random(rng), chain.Chain(i%2)
		solution, err := Solve(t.Context(), s, chain)
		if err != nil {
			t.Fatal(err)
		}
		for level, st := range stages {
			p := chain.ToModern(s).Pieces()
			got := solution[level].Moves
			want := st.distance(st.cosetOf(&p))
			if len(got) != want {
				t.Errorf("%v: stage %d is %q, want %d moves", s, level+1, got, want)
			}
			s = s.Apply(solution[level].Moves...)
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := shortestRoutes(ctx, tables(t), cube.State{}.Pieces(), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFoldSeams(t *testing.T) {
	for text, want := range map[string]string{
		"R F|F2 R|U|R2":     "R F'|R|U|R2",
		"F B|F2 B2 R||":     "F' B'|R||",
		"B'|F2 B2 R||":      "B|F2 R||",
		"F||F2 U|U2":        "F'||U'|",
		"F|||":              "F|||",
		"|R U R|F2 U|R2 U2": "|R U R|F2 U|R2 U2",
	} {
		var stages []algebra.Stage
		for part := range strings.SplitSeq(text, "|") {
			moves, err := cube.ParseMoves(part)
			if err != nil {
				t.Fatal(err)
			}
			stages = append(stages, algebra.Stage{Moves: moves})
		}
		foldSeams(stages)
		var got []string
		for _, stage := range stages {
			got = append(got, stage.Moves.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s folds to %q, want %s", text, got, want)
		}
	}
}

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		buildStages()
	}
}
