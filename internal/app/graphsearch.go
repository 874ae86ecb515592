package app

import (
	"cmp"
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// A graphSearch is a breadth-first search on show. It expands nodes until the
// goal heads the queue, follows the parent pointers back, and plays the path.
type graphSearch struct {
	*subgroup.Search
	goal    int
	traced  int // pointers followed back from the goal
	done    bool
	running bool
	due     time.Time // of the next step, while running
}

func (s *graphSearch) found() bool { return s.Queue()[0] == s.goal }

// goalNode returns the user's goal, or else solved, or else the farthest node.
func (g *graphLab) goalNode() int {
	if g.search != nil {
		return g.search.goal
	}
	for _, s := range []*cube.State{g.goal, {}} {
		if s != nil && *s != g.here() && g.node(*s) >= 0 {
			return g.node(*s)
		}
	}
	return g.node(g.here().Then(g.Nodes[len(g.Nodes)-1]))
}

// beginSearch starts a search unless one is under way, and reports whether it did.
func (g *graphLab) beginSearch() bool {
	if g.search != nil && !g.search.done {
		return false
	}
	here := g.here()
	if g.search = nil; g.Shape == subgroup.Shells { // so that the layers are the shells
		g.origin = here
	}
	g.travel(here, nil)
	g.search = &graphSearch{Search: g.Search(g.at), goal: g.goalNode()}
	return true
}

func (g *graphLab) advanceSearch() {
	switch s := g.search; {
	case !s.found():
		s.Expand()
	case s.traced < s.Depth[s.goal]:
		s.traced++
	default:
		s.done, s.running = true, false
		g.travel(g.position(s.Visited[0]), s.Path(s.goal))
	}
}

func (g *graphLab) stepSearch() {
	if !g.beginSearch() {
		g.search.running = false
		g.advanceSearch()
	}
}

func (g *graphLab) toggleSearch() {
	g.beginSearch()
	g.search.running, g.search.due = !g.search.running, time.Time{}
}

func (g *graphLab) finishSearch() {
	for g.beginSearch(); !g.search.done; {
		g.advanceSearch()
	}
}

// runSearch takes more nodes at a time as the search grows, so that any ends in seconds.
func (g *graphLab) runSearch(u *widget.UI) {
	s := g.search
	if s == nil || !s.running {
		return
	}
	if !u.Now.Before(s.due) {
		g.advanceSearch()
		for n := s.Expanded / 16; n > 0 && !s.found(); n-- {
			s.Expand()
		}
		pause := 400 * time.Millisecond
		if s.found() {
			pause = min(pause, 3*time.Second/time.Duration(s.Depth[s.goal]+1))
		} else if s.Expanded > 16 {
			pause /= 4
		}
		s.due = u.Now.Add(pause)
	}
	u.Wake(s.due)
}

// nodeName is a shortest sequence to the node if the graph holds one, or else its number.
func (g *graphLab) nodeName(node int) string {
	if n := g.Find(g.position(node)); n >= 0 {
		return cmp.Or(subgroup.Word(g.gens, g.Tree.Path(n)), "solved")
	}
	return english.Sprintf("#%d", node)
}

func graphStepCount(n int) string {
	if n == 1 {
		return "1 step"
	}
	return english.Sprintf("%d steps", n)
}

func (a *App) graphSearchPanel(r scene.Rect) {
	u, g := &a.ui, &a.graph
	r = u.Panel(r, "")
	top := r.CutTop(30, 8)
	if u.Button(top.CutRight(62, 6), widget.Control{Label: "Clear", Style: widget.Bare, Disabled: g.search == nil && g.goal == nil}) {
		g.search, g.goal = nil, nil
		g.jump(g.here())
	}
	if u.Button(top.CutRight(66, 6), widget.Control{Label: "Finish", Tip: "Find the path and play it (End)"}) {
		g.finishSearch()
	}
	if u.Button(top.CutRight(58, 6), widget.Control{Label: "Step", Tip: "Take one node off the queue (→)"}) {
		g.stepSearch()
	}
	run := widget.Control{Target: widget.Named("Run"), Label: "Run", Style: widget.Primary, Tip: "Search by itself (Space)"}
	if g.search != nil && g.search.running {
		run.Label = "Pause"
	}
	if u.Button(top.CutRight(66, 6), run) {
		g.toggleSearch()
	}
	u.Caption("BREADTH-FIRST SEARCH", top, scene.Left, widget.Heading, u.Theme.Soft)

	s := g.search
	if s == nil {
		u.Paragraph("Search outwards from the current node, a layer at a time, for a shortest path to the goal in the green ring. Right-click any node to make it the goal.", r, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	row := func(label string, c scene.Colour) scene.Rect {
		line := r.CutTop(24, 2)
		u.Caption(label, line.CutLeft(62, 0), scene.Left, widget.Body, c)
		return line
	}
	queue := s.Queue()
	a.graphChips(row("Queue", u.Theme.Accent), len(queue), func(i int) (string, scene.Colour) { return g.nodeName(queue[i]), u.Theme.Accent })
	u.Caption(english.Sprintf("%d of %d nodes, %d still in the queue", len(s.Visited), len(g.Nodes), len(queue)), row("Visited", u.Theme.Soft), scene.Left, widget.Body, u.Theme.Text)
	layers := make([]int, s.Depth[s.Visited[len(s.Visited)-1]]+1)
	for _, node := range s.Visited {
		layers[s.Depth[node]]++
	}
	a.graphChips(row("Layers", u.Theme.Soft), len(layers), func(i int) (string, scene.Colour) { return english.Sprint(layers[i]), graphLayerColour(i) })
	line := row("Path", u.Theme.Soft)
	if !s.found() {
		u.Caption("Each arrow points to the node's parent.", line, scene.Left, widget.Body, u.Theme.Soft)
		return
	}
	path := s.Path(s.goal)
	line.CutLeft(u.Caption(graphStepCount(len(path))+" in "+g.measure.String(), line, scene.Left, widget.Strong, u.Theme.Good), 10)
	a.graphChips(line, len(path), func(i int) (string, scene.Colour) {
		if i < len(path)-s.traced {
			return "?", u.Theme.Faint
		}
		return g.stepName(path[i]), a.graphColour(path[i].Generator)
	})
}

// graphChips draws as many of n short labels as fit in a row, and says how many more there are.
func (a *App) graphChips(r scene.Rect, n int, chip func(int) (string, scene.Colour)) {
	u := &a.ui
	for i := range n {
		text, colour := chip(i)
		width := widget.Small.Width(text) + 12
		if width > r.W || i < n-1 && width+48 > r.W {
			u.Caption(english.Sprintf("+%d", n-i), r, scene.Left, widget.Small, u.Theme.Soft)
			return
		}
		box := r.CutLeft(width, 3).Inset(0, 1)
		u.Box(box, 5, u.Theme.Panel.Mix(colour, 0.2))
		u.Caption(text, box, scene.Centre, widget.Small, colour.Mix(u.Theme.Text, 0.6))
	}
}

// stepName calls a long generator by its place in the list.
func (g *graphLab) stepName(step subgroup.Step) string {
	gen := g.gens[step.Generator]
	if len(gen.Name) <= 12 {
		return gen.PowerName(step.Power)
	}
	gen.Name, gen.Moves = english.Sprintf("g%d", step.Generator+1), nil
	return gen.PowerName(step.Power)
}
