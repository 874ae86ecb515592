package twophase

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"ringcube/cube"
	"ringcube/internal/solve/internal/coord"
	"ringcube/internal/solve/internal/domino"
	"ringcube/internal/solve/internal/plain"
	"ringcube/internal/solve/internal/table"
)

func built(t *testing.T, d depths) *Tables {
	t.Helper()
	data := table.Allocate(deepBytes)
	if err := d.build(t.Context(), data, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	return d.wrap(data)
}

// lookUp returns both tables' distances; the second has a meaning only in H.
func (t *Tables) lookUp(p cube.Pieces) (toH, within int) {
	s := searches.Get().(*phaseSearch)
	defer searches.Put(s)
	s.Coordinates = domino.Get()
	coset, rest := domino.Of(&p)
	index := s.permIndex(inside{corners: s.CornerPerm(rest), edges: s.Edges(rest)})
	return t.Phase1.Distance(t.Phase1.At(s.CellOf(coset, 0).Index())), t.perms.Distance(t.perms.At(index))
}

func TestTablesMatchAPlainSearch(t *testing.T) {
	// The plain search goes one deeper, to meet entries that must be empty.
	tables := built(t, depths{4, 5, 2})
	for _, want := range plain.Search(domino.AllMoves, 5, plain.Coset, coord.Home) {
		if got, _ := tables.lookUp(want.Pieces); got != want.Distance {
			t.Fatalf("phase 1: got %d for %v", got, want)
		}
	}
	noSlice := func(p cube.Pieces) cube.Pieces { clear(p.Edges[8:]); return p }
	for _, want := range plain.Search(domino.Inside, 6, noSlice, coord.Home) {
		if _, got := tables.lookUp(want.Pieces); got != want.Distance {
			t.Fatalf("phase 2: got %d for %v", got, want)
		}
	}
}

func TestBoundsAreAdmissible(t *testing.T) {
	tables, err := Best(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	cornerSlice := cornerSliceTable()
	for i := range 5000 {
		length := i % 14
		toH, _ := tables.lookUp(plain.Walk(rng, domino.AllMoves, length).Pieces())
		p := plain.Walk(rng, domino.Inside, length).Pieces()
		_, within := tables.lookUp(p)
		rest, slice := domino.RestOf(&p)
		if other := int(cornerSlice[domino.Get().CornerPerm(rest)][slice]); max(toH, within, other) > length {
			t.Fatalf("bounds of %d, %d and %d after %d moves", toH, within, other, length)
		}
	}
}

func TestTheAnswerDoesNotDependOnTheTables(t *testing.T) {
	usual, err := Best(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	deeper := built(t, depths{9, 10, 7})
	rng := rand.New(rand.NewPCG(2, 2))
	goal := Goal{Longest: 20, Enough: 20, Patience: 2000, Settle: true, Provable: Provable}
	for i := range 600 {
		s := plain.Walk(rng, domino.AllMoves, Provable) // where the tables choose the start
		if i%20 == 0 {
			s = cube.Random(rng)
		}
		a, errA := usual.solve(t.Context(), s, goal)
		b, errB := deeper.solve(t.Context(), s, goal)
		if errA != nil || errB != nil || !reflect.DeepEqual(a, b) || !s.Apply(a.Moves...).Solved() {
			t.Fatalf("%v: got %v, %v and %v, %v", s, a, errA, b, errB)
		}
	}
}
