package subgroup

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

const (
	faces     = "U, D, L, R, F, B"
	halfTurns = "U2, D2, L2, R2, F2, B2"
)

// parsed reads a list that has a comma and a space between its generators.
func parsed(list string) (gens []Generator) {
	for name := range strings.SplitSeq(list, ", ") {
		gens = append(gens, Generator{name, algebra.MustParse(name)})
	}
	return gens
}

func TestSubgroups(t *testing.T) {
	for _, c := range []struct {
		gens   string
		metric algebra.Metric
		order  string
		depths []int
		whole  bool
	}{
		{"U, D", algebra.QTM, "16", []int{1, 4, 6, 4, 1}, true},
		{"U, D", algebra.HTM, "16", []int{1, 6, 9}, true},
		{"R2, U2", algebra.HTM, "12", []int{1, 2, 2, 2, 2, 2, 1}, true},
		{"R L', U D', F B'", algebra.HTM, "768", []int{1}, false},
		{"R2, U2, F2", algebra.HTM, "2592", []int{1, 3, 6, 12, 24, 48, 93, 180, 315, 489, 604, 522, 250, 42, 3}, true},
		{halfTurns, algebra.HTM, "663552", []int{
			1, 6, 27, 120, 519, 1932, 6484, 20310, 55034, 113892, 178495, 179196, 89728, 16176, 1488, 144,
		}, true},
		{"R, U", algebra.HTM, "73483200", []int{1, 6, 18, 54, 162, 486, 1457, 4360, 13016}, false},
		{faces, algebra.HTM, "43252003274489856000", []int{1, 18, 243, 3240, 43239, 574908}, false},
		{faces, algebra.QTM, "43252003274489856000", []int{1, 12, 114, 1068, 10011, 93840}, false},
		{faces + ", x, y", algebra.QTM, "1038048078587756544000", []int{1, 16}, false},
		{"[R,L]", algebra.HTM, "1", []int{1}, true},
	} {
		g := NewGroup(parsed(c.gens))
		got, err := spaceOf(g).Count(t.Context(), c.metric, Limits{len(c.depths) - 1, 16 << 20}, nil)
		if err != nil || g.Order().String() != c.order || !slices.Equal(got.Depths, c.depths) ||
			got.Complete != c.whole {
			t.Errorf("⟨%s⟩ in %v: order %v, %+v, %v", c.gens, c.metric, g.Order(), got, err)
		}
	}
}

// The graph is found by multiplying whole states, with no use of the chain.
func TestChainAgreesWithSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{
		"U, D", "R U", "R2, U2, F2", "R L', U D', F B'",
		"M, E, S", "x, y", "M2, U", "[R,U], D2 D2",
	} {
		gens := parsed(text)
		group := NewGroup(gens)
		g, _ := NewGraph(t.Context(), Steps(gens, algebra.QTM), 1e5)
		if group.Order().Int64() != int64(len(g.Nodes)) {
			t.Errorf("⟨%s⟩: order %v, but %d nodes", text, group.Order(), len(g.Nodes))
		}
		for range 100 {
			s := g.Nodes[rng.IntN(len(g.Nodes))].Apply(cube.Face(rng.IntN(6)).Turn(rng.IntN(3)))
			if group.Contains(s) != (g.Find(s) >= 0) {
				t.Errorf("⟨%s⟩ is wrong about %v", text, s)
			}
			p := cube.Sticker(rng.IntN(54))
			q := cube.Sticker(rng.IntN(54))
			want := slices.ContainsFunc(g.Nodes, func(n cube.State) bool {
				return n.Where(p) == s.Where(p) && n.Where(q) == s.Where(q)
			})
			to := map[cube.Sticker]cube.Sticker{p: s.Where(p), q: s.Where(q)}
			if group.Reaches(to) != want || NewGroupFixing(gens, []cube.Sticker{q, p}).Reaches(to) != want {
				t.Errorf("⟨%s⟩ is wrong about %v", text, to)
			}
		}
		seen := map[[2]float64]bool{}
		for node, place := range Lay(g, gens).Places {
			seen[place] = true
			moves, err := cube.ParseMoves(Word(gens, g.Tree.Path(node)))
			if err != nil || (cube.State{}).Apply(moves...) != g.Nodes[node] {
				t.Fatalf("⟨%s⟩: %v does not lead to node %d (%v)", text, moves, node, err)
			}
		}
		if len(seen) != len(g.Nodes) {
			t.Errorf("⟨%s⟩: %d nodes share %d places", text, len(g.Nodes), len(seen))
		}
	}
}

func TestSolvesInAnyGrip(t *testing.T) {
	g := NewGroup(parsed("R, L"))
	slice := parsed("M")[0].State()
	if g.Contains(slice) || !g.Solves(slice) || g.Solves(parsed("U")[0].State()) {
		t.Error("R and L solve M, though they cannot undo it, and do not solve U")
	}
}

func TestCountStops(t *testing.T) {
	g := NewGroup(parsed(faces))
	c, err := spaceOf(g).Count(t.Context(), algebra.HTM, Limits{-1, 1 << 20}, nil)
	if err != nil || !c.Full || c.Complete || len(c.Depths) != 4 {
		t.Errorf("in 1 MB: %+v, %v", c, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c, err = spaceOf(g).Count(ctx, algebra.HTM, Limits{-1, 1 << 20}, func(Census) { cancel() })
	if !errors.Is(err, context.Canceled) || len(c.Depths) != 2 {
		t.Errorf("cancelled: %+v, %v", c, err)
	}
}

func BenchmarkOrder(b *testing.B) {
	gens := parsed(faces + ", M, E, S")
	for b.Loop() {
		NewGroup(gens).Order()
	}
}

func BenchmarkCountHalfTurns(b *testing.B) {
	gens := parsed(halfTurns)
	for b.Loop() {
		if _, err := NewSpace(gens, Part{}).Count(b.Context(), algebra.HTM, Limits{-1, 32 << 20}, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func spaceOf(g *Group) *Space { return NewSpace(g.generators, Part{}) }
