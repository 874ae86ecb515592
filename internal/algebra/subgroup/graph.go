package subgroup

import (
	"context"

	"ringcube/cube"
)

// A Graph is a Cayley graph, or the part of one nearest the identity. Nodes are
// numbered breadth-first from the identity, which is node 0. Such a graph looks
// the same from every node, so this part is also the neighbourhood of any other.
type Graph struct {
	Steps []Step
	Nodes []cube.State
	Next  [][]int32 // by node and step; -1 for a position left out
	Tree  *Search   // the finished search from node 0
	index map[cube.State]int
}

// NewGraph returns as many whole layers as fit in limit nodes, or, if not even
// the first does, as much of that as fits.
func NewGraph(ctx context.Context, steps []Step, limit int) (*Graph, error) {
	g := &Graph{Steps: steps, Nodes: []cube.State{{}}, index: map[cube.State]int{{}: 0}}
	g.grow(limit)
	for _, s := range g.Nodes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		next := make([]int32, len(steps))
		for i, step := range steps {
			next[i] = int32(g.Find(s.Then(step.State)))
		}
		g.Next = append(g.Next, next)
	}
	g.searchWhole()
	return g, nil
}

func (g *Graph) searchWhole() {
	g.Tree = g.Search(0)
	for len(g.Tree.Queue()) > 0 {
		g.Tree.Expand()
	}
}

func (g *Graph) grow(limit int) {
	for layer := g.Nodes; len(layer) > 0; {
		before := len(g.Nodes)
		if !g.addNeighbours(layer, limit) {
			if before > 1 {
				g.Nodes = g.Nodes[:before] // Find ignores what this leaves in the index
			}
			return
		}
		layer = g.Nodes[before:]
	}
}

// addNeighbours adds the next layer, and reports whether all of it fits in limit nodes.
func (g *Graph) addNeighbours(layer []cube.State, limit int) bool {
	for _, from := range layer {
		for _, step := range g.Steps {
			s := from.Then(step.State)
			if g.Find(s) >= 0 {
				continue
			}
			if len(g.Nodes) == limit {
				return false
			}
			g.index[s] = len(g.Nodes)
			g.Nodes = append(g.Nodes, s)
		}
	}
	return true
}

// Find returns the node of a position, or -1.
func (g *Graph) Find(s cube.State) int {
	if node, ok := g.index[s]; ok && node < len(g.Nodes) {
		return node
	}
	return -1
}
