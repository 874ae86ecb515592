package optimal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/plain"
	"ringcube/internal/solve/internal/table"
)

func filled(t *testing.T, moves domino.MoveSet, depth int) *largeTable {
	t.Helper()
	l := &largeTable{table.Allocate(largeBytes), depth}
	if err := l.fill(t.Context(), moves, nil); err != nil {
		t.Fatal(err)
	}
	return l
}

func TestLargeTableMatchesAPlainSearch(t *testing.T) {
	const depth = 4
	twin := coord.Home
	copy(twin.Edges[8:], []uint8{10, 11, 8, 9})
	var orders []cube.Pieces // a walk within H meets all 24
	for _, found := range plain.Search(domino.Inside, 6, plain.OrderedCoset, coord.Home) {
		orders = append(orders, found.Pieces)
	}
	if len(orders) != domino.NumOrders {
		t.Fatalf("%d orders", len(orders))
	}
	for _, moves := range []domino.MoveSet{domino.AllMoves, domino.QuarterTurns} {
		large := filled(t, moves, depth)
		ordered := plain.Search(moves, depth, plain.OrderedCoset, coord.Home, twin)
		for _, found := range plain.Search(moves, depth+1, plain.Coset, coord.Home) {
			for _, order := range orders {
				var p cube.Pieces
				coord.Multiply(&p, &order, &found.Pieces)
				want := table.Nearest - found.Distance
				if found.Distance > depth {
					want = 0
				} else if exact, ok := ordered[plain.OrderedCoset(p)]; !ok || exact.Distance > found.Distance {
					want--
				}
				coset, _ := domino.Of(&p)
				cell := domino.Get().CellOf(coset, 0)
				var entries [1]entry
				large.gather([]uint32{cell.Index()}, entries[:])
				if got := max(sighting{cell, entries[0]}.nearness(), 0); got != want {
					t.Fatalf("moves %b, %v: nearness %d, want %d", moves, p, got, want)
				}
			}
		}
	}
}

// distances returns a function that is exact up to twice the radius.
func distances(moves domino.MoveSet, radius int) func(cube.State) int {
	ball := plain.Search(moves, radius, func(p cube.Pieces) cube.Pieces { return p }, coord.Home)
	return func(s cube.State) int {
		p, best := s.Pieces(), 2*radius+1
		for step, first := range ball {
			var q cube.Pieces
			coord.Multiply(&q, &p, &step)
			if second, ok := ball[q]; ok {
				best = min(best, first.Distance+second.Distance)
			}
		}
		return best
	}
}

func TestSearchMatchesAPlainOne(t *testing.T) {
	for _, test := range []struct {
		*Prover
		moves         domino.MoveSet
		radius, depth int
	}{{HalfTurns, domino.AllMoves, 4, 6}, {QuarterTurns, domino.QuarterTurns, 5, 7}} {
		distance := distances(test.moves, test.radius)
		rng := rand.New(rand.NewPCG(1, 1))
		small, err := test.small(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		tables := []bounds{small, filled(t, test.moves, test.depth)}
		for i := range 40 {
			// Half turns, and moves of H, are where the shortcuts could go wrong.
			s := plain.Walk(rng, test.moves, i%(2*test.radius)+1)
			if i >= 20 {
				s = plain.Walk(rng, []domino.MoveSet{domino.AllMoves, domino.Inside}[i%2], (2*test.radius)/test.stride)
			}
			want := distance(s)
			p, err := test.Solve(t.Context(), s, Goal{Longest: 26, Enough: -1, Threads: 2, Report: func(Progress) {}})
			if err != nil || test.Metric.Length(p.Best) != want || p.AtLeast != want || !s.Apply(p.Best...).Solved() {
				t.Fatalf("%v: got %+v, %v; want %d", s, p, err, want)
			}
			for _, bounds := range tables {
				exactly := func(length, threads int) (first cube.Moves) {
					p := test.newProof(s, Goal{Threads: threads, Report: func(Progress) {}})
					p.AtLeast = length
					p.symmetries = domino.SymmetriesOf(s)
					err := p.search(t.Context(), bounds, func(moves cube.Moves) bool {
						first = moves
						return false
					})
					if err != nil {
						t.Fatal(err)
					}
					return first
				}
				one, two := exactly(want, 1), exactly(want, 2)
				shorter := exactly(max(want-test.stride, 0), 1) != nil
				if shorter || test.Metric.Length(one) != want || !s.Apply(one...).Solved() || !slices.Equal(one, two) {
					t.Fatalf("%v with %T: got %v and %v, shorter: %v; want %d", s, bounds, one, two, shorter, want)
				}
			}
		}
	}
}

// allSolutions lists those of a length by trying every sequence.
func allSolutions(s cube.State, length int) (all []string) {
	var walk func(s cube.State, moves cube.Moves, last uint8)
	walk = func(s cube.State, moves cube.Moves, last uint8) {
		if len(moves) == length {
			if s.Solved() {
				all = append(all, algebra.Canonical(moves).String())
			}
			return
		}
		for _, m := range (domino.After[last] & halfTurns).List() {
			walk(s.Apply(domino.Moves[m]), append(moves, domino.Moves[m]), m)
		}
	}
	walk(s, nil, domino.NoMove)
	return all
}

const halfTurns = domino.AllMoves &^ domino.QuarterTurns

// Half turns have many solutions of each length, and put the most weight on the moves that are ruled out unseen.
func TestEachMissesNoSolution(t *testing.T) {
	const length = 8
	rng := rand.New(rand.NewPCG(3, 3))
	for range 10 {
		s := plain.Walk(rng, halfTurns, length)
		found := map[string]bool{}
		goal := Goal{Longest: length, Threads: 2, Report: func(Progress) {}}
		err := HalfTurns.Each(t.Context(), s, length, goal, func(moves cube.Moves) bool {
			found[moves.String()] = true
			return s.Apply(moves...).Solved()
		})
		for _, want := range allSolutions(s, length) {
			if err != nil || !found[want] {
				t.Fatalf("%v: %s is missing from %v (%v)", s, want, found, err)
			}
		}
	}
}

func TestSymmetricPositionsNeedFewOpeningsAndLoseNothing(t *testing.T) {
	all := len(HalfTurns.openings(longOpening, nil))
	if few := len(HalfTurns.openings(longOpening, domino.SymmetriesOf(cube.State{}))); all != 43254 || few > all/40 {
		t.Errorf("%d openings of %d", few, all)
	}
	for _, prover := range []*Prover{HalfTurns, QuarterTurns} {
		for _, moves := range []string{
			"U D' R L' F B' U D'", "F2 B2 U D' R2 L2 U D'", "L R F B U' D' L' R'", "U2 D2 R2 L2 F2 B2",
		} {
			s := algebra.Effect(algebra.MustParse(moves)...)
			goal := Goal{Longest: 26, Enough: -1, Threads: 2, Report: func(Progress) {}}
			p, err := prover.Solve(t.Context(), s, goal)
			want := 0
			errEach := prover.Each(t.Context(), s, 0, goal, func(moves cube.Moves) bool { // it uses no symmetry
				want = prover.Metric.Length(moves)
				return false
			})
			if err != nil || errEach != nil || prover.Metric.Length(p.Best) != want {
				t.Errorf("%s: got %v, want %d (%v, %v)", moves, p.Best, want, err, errEach)
			}
		}
	}
}
