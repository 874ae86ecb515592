package graph

import (
	"time"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/ui/widget"
)

// A search is a breadth-first search on show. It expands nodes until the goal
// heads the queue, follows the parent pointers back, and plays the path.
type search struct {
	*subgroup.Search
	goal    int
	traced  int // pointers followed back from the goal
	done    bool
	running bool
	due     time.Time // of the next step, while running
}

func (s *search) found() bool { return s.Queue()[0] == s.goal }

// layers returns how many nodes have been visited at each depth.
func (s *search) layers() []int {
	deepest := s.Depth[s.Visited[len(s.Visited)-1]]
	layers := make([]int, deepest+1)
	for _, node := range s.Visited {
		layers[s.Depth[node]]++
	}
	return layers
}

// searching reports whether a search is under way, running or paused.
func (w *walk) searching() bool { return w.search != nil && !w.search.done }

// goalNode returns the user's goal, or else solved, or else the farthest node.
func (w *walk) goalNode() int {
	if w.search != nil {
		return w.search.goal
	}
	for _, s := range []*cube.State{w.goal, {}} {
		if s != nil && *s != w.here() && w.node(*s) >= 0 {
			return w.node(*s)
		}
	}
	return w.node(w.here().Then(w.Nodes[len(w.Nodes)-1]))
}

// beginSearch starts a search unless one is under way.
func (w *walk) beginSearch() {
	if w.searching() {
		return
	}
	here := w.here()
	w.search = nil
	if w.Shape == subgroup.Shells { // so that the layers are the shells
		w.origin = here
	}
	w.travel(here, nil)
	w.search = &search{Search: w.Search(w.at), goal: w.goalNode()}
}

func (w *walk) advanceSearch() {
	switch s := w.search; {
	case !s.found():
		s.Expand()
	case s.traced < s.Depth[s.goal]:
		s.traced++
	default:
		s.done, s.running = true, false
		w.travel(w.position(s.Visited[0]), s.Path(s.goal))
	}
}

func (w *walk) stepSearch() {
	if !w.searching() {
		w.beginSearch()
		return
	}
	w.search.running = false
	w.advanceSearch()
}

func (w *walk) toggleSearch() {
	w.beginSearch()
	w.search.running = !w.search.running
	w.search.due = time.Time{}
}

func (w *walk) finishSearch() {
	w.beginSearch()
	for !w.search.done {
		w.advanceSearch()
	}
}

func (w *walk) clearSearch() {
	w.search, w.goal = nil, nil
	w.jump(w.here())
}

// runSearch takes more nodes at a time as the search grows, so that any ends in seconds.
func (w *walk) runSearch(u *widget.UI) {
	const (
		slowSteps    = 16 // are shown one by one; after them each tick takes a sixteenth more
		slowPause    = 400 * time.Millisecond
		quickPause   = slowPause / 4
		longestTrace = 3 * time.Second
	)
	s := w.search
	if s == nil || !s.running {
		return
	}
	if !u.Now.Before(s.due) {
		w.advanceSearch()
		for n := s.Expanded / slowSteps; n > 0 && !s.found(); n-- {
			s.Expand()
		}
		pause := slowPause
		if s.found() {
			pause = min(slowPause, longestTrace/time.Duration(s.Depth[s.goal]+1))
		} else if s.Expanded > slowSteps {
			pause = quickPause
		}
		s.due = u.Now.Add(pause)
	}
	u.Wake(s.due)
}
