package subgroup

import "slices"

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
			s.Depth[to] = s.Depth[from] + 1
			s.Parent[to] = from
			s.Via[to] = step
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
