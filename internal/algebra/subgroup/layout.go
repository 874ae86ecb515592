package subgroup

import (
	"math"

	"ringcube/cube"
	"ringcube/internal/algebra"
)

// A Shape is a way of laying a graph out.
type Shape uint8

// The shapes.
const (
	Shells Shape = iota // a circle for each distance from node 0
	Torus               // a grid whose opposite sides are joined
	Ring
)

// A Layout places each node within the square from -1 to 1.
type Layout struct {
	Shape   Shape
	Places  [][2]float64
	Spacing float64 // the usual distance between nodes that lie side by side
}

// Lay picks the shape that shows the structure of g, which gens generate.
func Lay(g *Graph, gens []Generator) Layout {
	if l, ok := layTorus(g, gens); ok {
		return l
	}
	if l, ok := layRing(g, Steps(gens, algebra.QTM)); ok {
		return l
	}
	return layShells(g)
}

// layTorus suits the direct product of two short cycles.
func layTorus(g *Graph, gens []Generator) (Layout, bool) {
	if len(gens) != 2 {
		return Layout{}, false
	}
	a, b := gens[0].State(), gens[1].State()
	across, down := powers(a), powers(b)
	longer := max(len(across), len(down))
	if a.Then(b) != b.Then(a) || len(across)*len(down) != len(g.Nodes) || min(len(across), len(down)) < 2 || longer > 16 {
		return Layout{}, false
	}
	l := Layout{Torus, make([][2]float64, len(g.Nodes)), 2 / float64(longer)}
	for i, p := range across {
		for j, q := range down {
			l.Places[g.Find(p.Then(q))] = [2]float64{(float64(i) - float64(len(across)-1)/2) * l.Spacing, (float64(j) - float64(len(down)-1)/2) * l.Spacing}
		}
	}
	return l, true
}

// layRing suits a graph in which each node has two neighbours.
func layRing(g *Graph, steps []Step) (Layout, bool) {
	if len(steps) != 2 {
		return Layout{}, false
	}
	n, at := float64(len(g.Nodes)), cube.State{}
	l := Layout{Ring, make([][2]float64, len(g.Nodes)), min(5.5/n, 0.5)}
	alternate := steps[0].Generator != steps[1].Generator
	for i := range g.Nodes {
		node := g.Find(at)
		if node < 0 {
			return Layout{}, false
		}
		l.Places[node] = polar(0.88, float64(i)/n)
		if alternate {
			at = at.Then(steps[i%2].State)
		} else {
			at = at.Then(steps[0].State)
		}
	}
	return l, true
}

// layShells gives each branch of the search tree a wedge as wide as its leaves
// are many, so the tree's edges are short and seldom cross.
func layShells(g *Graph) Layout {
	n, tree := len(g.Nodes), g.Tree
	leaves, layer := make([]float64, n), make([]int, tree.Depth[n-1]+1)
	for node := n - 1; node >= 0; node-- {
		leaves[node] = max(leaves[node], 1)
		layer[tree.Depth[node]]++
		if node > 0 {
			leaves[tree.Parent[node]] += leaves[node]
		}
	}
	gap := 0.93 / float64(max(len(layer)-1, 1))
	l := Layout{Shells, make([][2]float64, n), min(0.5, gap, 1.3/math.Sqrt(float64(n)))}
	free := make([]float64, n) // where the next child's wedge starts
	for node := 1; node < n; node++ {
		parent, depth := tree.Parent[node], tree.Depth[node]
		free[node] = free[parent]
		free[parent] += leaves[node]
		radius := gap * float64(depth)
		// A crowded shell is three deep.
		if 2*math.Pi*radius/float64(layer[depth]) < 0.9*l.Spacing {
			radius += float64(node%3-1) * min(gap/4, 0.05)
		}
		l.Places[node] = polar(radius, (free[node]+leaves[node]/2)/leaves[0])
	}
	return l
}

// polar measures in whole turns, clockwise from the top.
func polar(radius, turns float64) [2]float64 {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return [2]float64{radius * sin, -radius * cos}
}
