package subgroup

import (
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A coset here is a right coset Hg: all that can be made by an element of the subgroup H and then g.
// The same moves take each of its positions into H, so a step leads from one coset to just one other.

// cosetName returns the one element that stands for the coset of p: the one that
// sends each sticker of the chain, in turn, to the lowest place.
func (g *Group) cosetName(p algebra.Perm) algebra.Perm {
	for i := range g.chain {
		l := &g.chain[i]
		best := l.sticker
		for _, place := range l.orbit {
			if p[place] < p[best] {
				best = place
			}
		}
		if best != l.sticker {
			p = l.there[best].Then(&p)
		}
	}
	return p
}

// Cosets sort the nodes of a graph by a subgroup. The subgroup itself is coset 0.
type Cosets struct {
	Of     []int // by node
	First  []int // the node of each coset that is nearest to node 0
	Layout Layout
}

// CosetsOf sorts the nodes of a graph by a subgroup h, and lays the cosets out as a graph of their own.
func (g *Graph) CosetsOf(h *Group) *Cosets {
	c := &Cosets{}
	numbers := map[algebra.Perm]int{}
	for node, position := range g.Nodes {
		name := h.cosetName(algebra.PermOf(position))
		if _, known := numbers[name]; !known {
			numbers[name] = len(c.First)
			c.First = append(c.First, node)
		}
		c.Of = append(c.Of, numbers[name])
	}
	c.Layout = layCosets(c.collapse(g))
	return c
}

// collapse returns the graph with a node for each coset.
func (c *Cosets) collapse(g *Graph) *Graph {
	collapsed := &Graph{Steps: g.Steps}
	for _, node := range c.First {
		next := slices.Clone(g.Next[node])
		for i, to := range next {
			if to >= 0 {
				next[i] = int32(c.Of[to])
			}
		}
		collapsed.Nodes = append(collapsed.Nodes, g.Nodes[node])
		collapsed.Next = append(collapsed.Next, next)
	}
	collapsed.searchWhole()
	return collapsed
}

// layCosets puts a few nodes on a circle, in the order of a walk along the edges.
func layCosets(g *Graph) Layout {
	const mostOnACircle, radius, circumference = 16, 0.72, 4.5
	n := len(g.Nodes)
	if n > mostOnACircle || n == 1 {
		return layShells(g)
	}
	l := Layout{Ring, make([][2]float64, n), min(circumference/float64(n), 2*widestSpacing)}
	var order []int32
	var walk func(node int32)
	walk = func(node int32) {
		if node < 0 || slices.Contains(order, node) {
			return
		}
		l.Places[node] = polar(radius, float64(len(order))/float64(n))
		order = append(order, node)
		for _, next := range g.Next[node] {
			walk(next)
		}
	}
	walk(0)
	return l
}

// Lacks returns the first of some generators that is not in the group, if there is one.
func (g *Group) Lacks(gens []Generator) (outside Generator, found bool) {
	for _, gen := range gens {
		if !g.Contains(gen.State()) {
			return gen, true
		}
	}
	return Generator{}, false
}

// keeping returns the subgroup that keeps some feature as the identity has it. The feature must tell
// the cosets of that subgroup apart, and they must be few enough to list. This is Schreier's lemma.
func keeping[F comparable](g *Group, feature func(algebra.Perm) F) *Group {
	kept := NewGroup(nil)
	ways := []algebra.Perm{algebra.Identity} // one into each coset
	back := map[F]algebra.Perm{feature(algebra.Identity): algebra.Identity}
	for i := 0; i < len(ways); i++ {
		for _, generator := range g.chain[0].generators {
			p := ways[i].Then(&generator)
			if undo, known := back[feature(p)]; known {
				kept.add(0, p.Then(&undo))
				continue
			}
			back[feature(p)] = p.Inverse()
			ways = append(ways, p)
		}
	}
	return kept
}

// imageOf returns the feature that is where some stickers are, whichever is where.
func imageOf(stickers []cube.Sticker) func(algebra.Perm) algebra.Set {
	return func(p algebra.Perm) (places algebra.Set) {
		for _, s := range stickers {
			places |= algebra.SetOf(p[s])
		}
		return places
	}
}
