package domino

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve/internal/coord"
)

// walks returns positions that the moves reach.
func walks(moves MoveSet) (states []cube.State) {
	rng := rand.New(rand.NewPCG(1, 1))
	list := moves.List()
	for i := range 300 {
		var s cube.State
		for range i { // the short walks give symmetric cosets
			s = s.Apply(Moves[list[rng.IntN(len(list))]])
		}
		states = append(states, s)
	}
	return states
}

func of(s cube.State) (Coset, Rest) { return Of(new(s.Pieces())) }

// unreflected returns the coset of a cell. A symmetric class has several cells for one coset.
func unreflected(cell Cell) Coset {
	p := home
	first := int(Get().cosetFirst[cell.Row])
	unrankSlice(&p, first/numFlips*NumOrders+slices.Index(orderOfRank[:], cell.Order))
	flips.set(&p, first%numFlips)
	twists.set(&p, int(cell.Column))
	coset, _ := Of(new(Reflect(&p, undo(cell.Frame.Symmetry()))))
	return coset
}

func TestCoordinatesRoundTrip(t *testing.T) {
	for _, test := range []struct {
		coordinate
		size int
	}{{twists, NumTwists}, {flips, numFlips}, {corners, NumPerms}, {edges, NumPerms}, {quads, numQuads}} {
		for value := range test.size {
			p := home
			test.set(&p, value)
			if got := int(test.get(&p)); got != value || value == 0 && p != home {
				t.Fatalf("%d of %d gives %v and then %d", value, test.size, p, got)
			}
		}
	}
}

func TestClassCounts(t *testing.T) {
	c := Get()
	cosets := slices.Max(c.cosetClass[:]).Row() + 1
	perms := slices.Max(c.CornerClass[:]).Row() + 1
	if cosets != 64430 || perms != 2768 {
		t.Errorf("%d classes of cosets and %d of corners", cosets, perms)
	}
}

func TestSymmetriesKeepProductsAndH(t *testing.T) {
	states := walks(AllMoves)
	images := map[cube.Pieces]bool{}
	for sym := range NumSymmetries {
		for i, s := range states[1:] {
			a, b := s.Pieces(), states[i].Pieces()
			both := s.Then(states[i]).Pieces()
			a, b = Reflect(&a, sym), Reflect(&b, sym)
			var product cube.Pieces
			coord.Multiply(&product, &a, &b)
			if product != Reflect(&both, sym) {
				t.Fatalf("symmetry %d breaks a product with %v", sym, s)
			}
		}
		for m := range NumMoves {
			if image := reflected[sym][m]; image >= NumMoves || Inside>>m&1 != Inside>>image&1 {
				t.Errorf("symmetry %d takes move %d to %d", sym, m, image)
			}
		}
		p := states[len(states)-1].Pieces()
		images[Reflect(&p, sym)] = true
	}
	if len(images) != NumSymmetries {
		t.Errorf("only %d symmetries differ", len(images))
	}
}

func TestSymmetryTables(t *testing.T) {
	c := Get()
	for _, s := range walks(AllMoves) {
		p := s.Pieces()
		coset, rest := Of(&p)
		class := c.CornerClass[c.CornerPerm(rest)]
		if unreflected(c.CellOf(coset, 0)) != coset || c.CornerPerm(rest) != corners.get(&p) {
			t.Fatalf("%v has the wrong cell or corners", s)
		}
		for sym := range NumSymmetries {
			image, imageRest := Of(new(Reflect(&p, sym)))
			perm := c.CornerPerm(imageRest)
			if c.TwistSym[coset.twist][sym] != image.twist || c.QuadSym[coset.quad][sym] != image.quad ||
				c.CellOf(image, 0).Row != c.CellOf(coset, 0).Row || c.CornerClass[perm].Row() != class.Row() ||
				sym == class.Symmetry() && int32(perm) != c.cornerFirst[class.Row()] {
				t.Fatalf("%v under symmetry %d", s, sym)
			}
		}
	}
}

func TestSymmetriesOfPositions(t *testing.T) {
	for moves, want := range map[string]int{"": 48, "R2 L2 U2 D2 F2 B2": 48, "U": 4, "U2": 8, "R U": 1} {
		if got := SymmetriesOf(algebra.Effect(algebra.MustParse(moves)...)); len(got) != want {
			t.Errorf("%q has the symmetries %v, want %d", moves, got, want)
		}
	}
}

func TestTurnAndNeighbours(t *testing.T) {
	c := Get()
	for _, s := range walks(AllMoves) {
		coset, rest := of(s)
		cell := c.CellOf(coset, 0)
		var moves [NumMoves]uint8
		var indices [NumMoves]uint32
		c.Neighbours(cell, AllMoves, moves[:], indices[:])
		for _, m := range AllMoves.List() {
			want, wantRest := of(s.Apply(Moves[m]))
			framed := Framed[cell.Frame][m]
			got := c.Turn(cell, framed)
			if unreflected(got) != want || c.TurnRest(rest, m) != wantRest || indices[framed] != got.Index() {
				t.Fatalf("%v then %v: got %v, want %v", s, Moves[m], got, want)
			}
			before, _ := of(algebra.Effect(Moves[m]).Then(s))
			reordered := cell
			reordered.Order = cell.Order.AfterPremove(framed)
			if Inside.Has(m) && unreflected(reordered) != before {
				t.Fatalf("%v after %v", s, Moves[m])
			}
		}
	}
}

func TestEdgesInsideH(t *testing.T) {
	c := Get()
	for _, s := range walks(Inside) {
		p := s.Pieces()
		coset, rest := Of(&p)
		rank := edges.get(&p)
		if cell := c.CellOf(coset, 0); cell.Index() != 0 || cell.Slice() != coset.quad || c.Edges(rest) != rank {
			t.Fatalf("%v: got %v and edges %d, want %d", s, coset, c.Edges(rest), rank)
		}
		for _, m := range Inside.List() {
			if q := s.Apply(Moves[m]).Pieces(); c.EdgeMove[rank][m] != edges.get(&q) {
				t.Fatalf("%v then %v", s, Moves[m])
			}
		}
		for sym := range NumSymmetries {
			if q := Reflect(&p, sym); c.EdgeSym[rank][sym] != edges.get(&q) {
				t.Fatalf("%v under symmetry %d", s, sym)
			}
		}
	}
}

func TestAxesAndTheInverter(t *testing.T) {
	v := GetInverter()
	for i, s := range walks(AllMoves) {
		m, before := uint8(i%NumMoves), WhereaboutsOf(s)
		after := s.Apply(Moves[m])
		var w Whereabouts
		w.Turn(&before, m)
		if w != WhereaboutsOf(after) {
			t.Fatalf("%v then %v", s, Moves[m])
		}
		inverse := after.Inverse().Pieces()
		perm, twist := w.InverseCorners()
		if w.Inverse() != WhereaboutsOf(after.Inverse()) || perm != corners.get(&inverse) ||
			twist != twists.get(&inverse) {
			t.Fatalf("the inverse of %v", after)
		}
		inverted := v.Invert(&w)
		for axis := range NumAxes {
			if seen := Seen[axis][m]; axis.View(s).Apply(Moves[seen]) != axis.View(after) || Real[axis][seen] != m {
				t.Fatalf("axis %d sees %v as %v", axis, Moves[m], Moves[seen])
			}
			if want, _ := of(axis.View(after.Inverse())); v.Coset(&inverted, axis) != want {
				t.Fatalf("the inverse of %v along axis %d", after, axis)
			}
		}
	}
}
