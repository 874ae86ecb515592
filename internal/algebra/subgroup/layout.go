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

// widestSpacing keeps the nodes of a tiny graph from being drawn huge.
const widestSpacing = 0.5

// layTorus suits the direct product of two short cycles.
func layTorus(g *Graph, gens []Generator) (Layout, bool) {
	const longestSide = 16
	if len(gens) != 2 {
		return Layout{}, false
	}
	a, b := gens[0].State(), gens[1].State()
	across, down := powers(a), powers(b)
	shorter := min(len(across), len(down))
	longer := max(len(across), len(down))
	isProduct := a.Then(b) == b.Then(a) && shorter*longer == len(g.Nodes)
	if !isProduct || shorter < 2 || longer > longestSide {
		return Layout{}, false
	}
	l := Layout{Torus, make([][2]float64, len(g.Nodes)), 2 / float64(longer)}
	centred := func(i, n int) float64 { return (float64(i) - float64(n-1)/2) * l.Spacing }
	for column, p := range across {
		for row, q := range down {
			l.Places[g.Find(p.Then(q))] = [2]float64{centred(column, len(across)), centred(row, len(down))}
		}
	}
	return l, true
}

// layRing suits a graph in which each node has two neighbours.
func layRing(g *Graph, steps []Step) (Layout, bool) {
	const (
		radius        = 0.88
		circumference = 5.5 // near enough
	)
	if len(steps) != 2 {
		return Layout{}, false
	}
	n := float64(len(g.Nodes))
	l := Layout{Ring, make([][2]float64, len(g.Nodes)), min(circumference/n, widestSpacing)}
	// The way round is by two generators in turn, or by one and never its inverse.
	onward := steps
	if steps[0].Generator == steps[1].Generator {
		onward = steps[:1]
	}
	var at cube.State
	for i := range g.Nodes {
		node := g.Find(at)
		if node < 0 {
			return Layout{}, false
		}
		l.Places[node] = polar(radius, float64(i)/n)
		at = at.Then(onward[i%len(onward)].State)
	}
	return l, true
}

// layShells gives each branch of the search tree a wedge as wide as its leaves
// are many, so the tree's edges are short and seldom cross.
func layShells(g *Graph) Layout {
	const (
		outerRadius    = 0.93
		evenSpread     = 1.3 // n nodes spread over the disc lie about this over √n apart
		crowded        = 0.9 // of the usual spacing
		deepestStagger = 0.05
	)
	n, tree := len(g.Nodes), g.Tree
	leaves, shellSizes := measureTree(tree)
	gap := outerRadius / float64(max(len(shellSizes)-1, 1))
	spacing := min(widestSpacing, gap, evenSpread/math.Sqrt(float64(n)))
	l := Layout{Shells, make([][2]float64, n), spacing}
	nextWedge := make([]float64, n) // where each node's next child starts, in leaves
	for node := 1; node < n; node++ {
		parent := tree.Parent[node]
		depth := tree.Depth[node]
		start := nextWedge[parent]
		nextWedge[node] = start
		nextWedge[parent] += leaves[node]
		radius := gap * float64(depth)
		// A crowded shell is three deep.
		if 2*math.Pi*radius/float64(shellSizes[depth]) < crowded*spacing {
			radius += float64(node%3-1) * min(gap/4, deepestStagger)
		}
		l.Places[node] = polar(radius, (start+leaves[node]/2)/leaves[0])
	}
	return l
}

// measureTree counts the leaves under each node, and the nodes at each depth.
func measureTree(tree *Search) (leaves []float64, shellSizes []int) {
	n := len(tree.Depth)
	leaves = make([]float64, n)
	shellSizes = make([]int, tree.Depth[n-1]+1)
	for node := n - 1; node >= 0; node-- {
		leaves[node] = max(leaves[node], 1)
		shellSizes[tree.Depth[node]]++
		if node > 0 {
			leaves[tree.Parent[node]] += leaves[node]
		}
	}
	return leaves, shellSizes
}

// polar measures in whole turns, clockwise from the top.
func polar(radius, turns float64) [2]float64 {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return [2]float64{radius * sin, -radius * cos}
}
