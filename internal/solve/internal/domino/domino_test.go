package domino

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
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

func of(s cube.State) (Coset, Rest) {
	p := s.Pieces()
	return Get().Of(&p)
}

// sameCoset allows for a symmetric class, which has several symmetries to its row.
func sameCoset(a, b Coset) bool {
	first := func(c Class) (slice uint16, flip uint16) {
		p, value := home, int(Get().cosetFirst[c.Row()])
		unrankSlice(&p, value/numFlips*NumOrders)
		flips.set(&p, value%numFlips)
		p = Reflect(&p, undo(c.Symmetry()))
		return quads.get(&p) / NumOrders, flips.get(&p)
	}
	aSlice, aFlip := first(a.Class)
	bSlice, bFlip := first(b.Class)
	return a.Twist == b.Twist && a.Slice == b.Slice && aSlice == a.Slice/NumOrders && aSlice == bSlice && aFlip == bFlip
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
		coset, rest := c.Of(&p)
		for sym := range NumSymmetries {
			q := Reflect(&p, sym)
			image, imageRest := c.Of(&q)
			class := c.CornerClass[rest.Corners]
			value := int32(image.Slice/NumOrders)*numFlips + int32(flips.get(&q))
			if c.TwistSym[coset.Twist][sym] != image.Twist || c.QuadSym[coset.Slice][sym] != image.Slice ||
				image.Class.Row() != coset.Class.Row() || c.CornerClass[imageRest.Corners].Row() != class.Row() ||
				sym == class.Symmetry() && int32(imageRest.Corners) != c.cornerFirst[class.Row()] ||
				sym == coset.Class.Symmetry() && value != c.cosetFirst[coset.Class.Row()] {
				t.Fatalf("%v under symmetry %d", s, sym)
			}
		}
	}
}

func TestTurnAndNeighbours(t *testing.T) {
	c := Get()
	for _, s := range walks(AllMoves) {
		coset, rest := of(s)
		var indices [NumMoves]uint32
		c.Neighbours(coset, AllMoves.List(), indices[:])
		for _, m := range AllMoves.List() {
			want, wantRest := of(s.Apply(Moves[m]))
			got := c.Turn(coset, m)
			gotRest := Rest{c.CornerMove[rest.Corners][m], c.QuadMove[rest.Up][m], c.QuadMove[rest.Down][m]}
			if !sameCoset(got, want) || gotRest != wantRest || indices[m] != c.Index(got) {
				t.Fatalf("%v then %v: got %v %v at %d, want %v %v",
					s, Moves[m], got, gotRest, indices[m], want, wantRest)
			}
		}
	}
}

func TestEdgesInsideH(t *testing.T) {
	c := Get()
	for _, s := range walks(Inside) {
		p := s.Pieces()
		coset, rest := c.Of(&p)
		rank := edges.get(&p)
		if c.Index(coset) != 0 || c.Edges(rest) != rank {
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
		inverted := v.Invert(&w)
		for axis := range NumAxes {
			if seen := Seen[axis][m]; axis.View(s).Apply(Moves[seen]) != axis.View(after) || Real[axis][seen] != m {
				t.Fatalf("axis %d sees %v as %v", axis, Moves[m], Moves[seen])
			}
			if want, _ := of(axis.View(after.Inverse())); v.Coset(Get(), &inverted, axis) != want {
				t.Fatalf("the inverse of %v along axis %d", after, axis)
			}
		}
	}
}
