package optimal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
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
	s := &depthSearch{Coordinates: domino.Get(), orderBits: orderBits()}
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
		s.table = filled(t, moves, depth)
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
				s.cosets[0], _ = s.Of(&p)
				s.lookUp(1)
				if got := int(s.nearness(s.entries[0], s.cosets[0])); got != want {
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
				exactly := func(length, threads int) (cube.Moves, bool) {
					r := round{prover: test.Prover, table: bounds, length: length, stop: func() bool { return false }}
					return r.run(s, threads, func(float64) {})
				}
				one, _ := exactly(want, 1)
				two, _ := exactly(want, 2)
				_, shorter := exactly(max(want-test.stride, 0), 1)
				if shorter || test.Metric.Length(one) != want || !s.Apply(one...).Solved() || !slices.Equal(one, two) {
					t.Fatalf("%v with %T: got %v and %v, shorter: %v; want %d", s, bounds, one, two, shorter, want)
				}
			}
		}
	}
}
