package subgroup

import (
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

func turns(notation string) (gens []Generator) {
	for _, m := range algebra.MustParse(notation) {
		gens = append(gens, Generator{m.String(), cube.Moves{m}})
	}
	return gens
}

func TestTwoNodesShareACosetJustWhenTheSameMovesTakeBothIntoTheSubgroup(t *testing.T) {
	for _, c := range [][2]string{{"U D", "U"}, {"R2 U2", "R2"}, {"M2 E2 U", "U2 E2"}} {
		g, err := NewGraph(t.Context(), Steps(turns(c[0]), algebra.QTM), 1000)
		if err != nil {
			t.Fatal(err)
		}
		h := NewGroup(turns(c[1]))
		cosets := g.CosetsOf(h)
		if len(cosets.First)*int(h.Order().Int64()) != len(g.Nodes) {
			t.Errorf("%v: %d cosets of %v in %d", c, len(cosets.First), h.Order(), len(g.Nodes))
		}
		for a, p := range g.Nodes {
			for b, q := range g.Nodes {
				if (cosets.Of[a] == cosets.Of[b]) != h.Contains(p.Then(q.Inverse())) {
					t.Fatalf("%v: nodes %d and %d", c, a, b)
				}
			}
		}
	}
}

func TestTheCountersAgree(t *testing.T) {
	gens := turns("R U F")
	var part Part
	for _, name := range []string{"UF", "UFR", "FR"} {
		piece, _ := algebra.PieceNamed(name)
		part.Classes = append(part.Classes, algebra.SetOf(piece))
	}
	space := NewSpace(gens, part)
	steps := Steps(gens, algebra.HTM)
	cosets := &Space{group: space.group, same: space.group}
	for _, class := range part.Classes {
		cosets.same = keeping(cosets.same, imageOf(class.List()))
	}
	const memory = 1 << 24
	var ways [][]Step
	for _, c := range []counter{
		space.newDenseCounter(steps, memory), space.newKeyCounter(steps, memory), cosets.newCosetCounter(steps, memory),
	} {
		for from := 0; from < c.size(); {
			to := c.size()
			if fits, err := c.expand(t.Context(), from, to); !fits || err != nil {
				t.Fatal(fits, err)
			}
			from = to
		}
		ways = append(ways, wayHome(c, steps))
		if c.size() != 18*21*16 || !slices.Equal(ways[0], ways[len(ways)-1]) {
			t.Errorf("%T finds %d, the last %d steps away", c, c.size(), len(ways[len(ways)-1]))
		}
	}
}
