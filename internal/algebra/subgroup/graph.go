package subgroup

import (
	"context"
	"slices"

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
	for g.Tree = g.Search(0); len(g.Tree.Queue()) > 0; {
		g.Tree.Expand()
	}
	return g, nil
}

func (g *Graph) grow(limit int) {
	for first, end := 0, 1; first < end; first, end = end, len(g.Nodes) {
		for _, from := range g.Nodes[first:end] {
			for _, step := range g.Steps {
				s := from.Then(step.State)
				if g.Find(s) >= 0 {
					continue
				}
				if len(g.Nodes) == limit {
					if end > 1 {
						g.Nodes = g.Nodes[:end]
					}
					return
				}
				g.index[s], g.Nodes = len(g.Nodes), append(g.Nodes, s)
			}
		}
	}
}

// Find returns the node of a position, or -1.
func (g *Graph) Find(s cube.State) int {
	if node, ok := g.index[s]; ok && node < len(g.Nodes) {
		return node
	}
	return -1
}

// A Search is a breadth-first search that goes one node at a time.
type Search struct {
	Visited  []int // in the order found
	Expanded int   // how many of those have left the queue
	// By node: its layer, or -1 if not yet found; the node and the step that found it.
	Depth, Parent, Via []int
	graph              *Graph
}

// Search starts a search with one node in its queue.
func (g *Graph) Search(start int) *Search {
	unknown := func() []int { return slices.Repeat([]int{-1}, len(g.Nodes)) }
	s := &Search{Visited: []int{start}, Depth: unknown(), Parent: unknown(), Via: unknown(), graph: g}
	s.Depth[start] = 0
	return s
}

// Queue returns the nodes found but not yet expanded, first to last.
func (s *Search) Queue() []int { return s.Visited[s.Expanded:] }

// Expand takes the first node off the queue, which must not be empty, and puts
// its new neighbours on.
func (s *Search) Expand() {
	from := s.Visited[s.Expanded]
	s.Expanded++
	for step, to := range s.graph.Next[from] {
		if to >= 0 && s.Depth[to] < 0 {
			s.Depth[to], s.Parent[to], s.Via[to] = s.Depth[from]+1, from, step
			s.Visited = append(s.Visited, int(to))
		}
	}
}

// Path returns the steps of a shortest way to a visited node.
func (s *Search) Path(to int) []Step {
	path := make([]Step, s.Depth[to])
	for ; s.Parent[to] >= 0; to = s.Parent[to] {
		path[s.Depth[to]-1] = s.graph.Steps[s.Via[to]]
	}
	return path
}
