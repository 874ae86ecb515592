package graph

import (
	"cmp"

	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
)

func (s *graphScreen) Save() document.Part {
	work := &document.Graph{Quarters: s.metric == algebra.QTM}
	switch {
	case s.unopened != nil:
		*work = *s.unopened
	case s.walk != nil:
		s.walk.save(work)
		if zoom, pan := s.viewport.zoom, s.viewport.pan; zoom != 1 || pan != (scene.Point{}) {
			work.Zoom = zoom
			work.Pan = [2]float64{pan.X, pan.Y}
		}
	}
	work.Typed = ""
	if s.field.Text != work.Generators {
		work.Typed = s.field.Text
	}
	work.Question = s.question.Text
	work.Subgroup = s.sorter.Text
	work.Collapsed = s.sorter.collapse.Goal == 1
	work.Table = s.asTable
	return work
}

func (s *graphScreen) Restore(part document.Part) {
	work := part.(*document.Graph)
	s.building.Cancel()
	s.unopened = work
	if work.Generators == "" { // none had been drawn, so there is nothing to build
		s.unopened, s.walk = nil, nil
	}
	s.field.Set(cmp.Or(work.Typed, work.Generators))
	s.question.Set(work.Question)
	s.sorter.Set(work.Subgroup)
	s.sorter.collapse.Set(0)
	if work.Collapsed {
		s.sorter.collapse.Goal = 1
	}
	s.asTable = work.Table
	s.metric = algebra.HTM
	if work.Quarters {
		s.metric = algebra.QTM
	}
}

// open builds the graph of some saved work, and goes to its place there.
func (s *graphScreen) open(work *document.Graph) {
	s.build(work.Generators, func(w *walk) {
		w.restore(work)
		s.viewport = viewport{zoom: work.Zoom, pan: scene.Pt(work.Pan[0], work.Pan[1])}
		s.viewport.limit()
	})
	s.env.UI.Wake(s.env.UI.Now)
}

func (w *walk) save(work *document.Graph) {
	work.Generators = w.typed
	work.Quarters = w.metric == algebra.QTM
	work.Origin.State = w.origin
	work.Here.State = w.here()
	if w.goal != nil {
		work.Goal = &document.Position{State: *w.goal}
	}
	if s := w.search; s != nil {
		work.Search = &document.GraphSearch{Expanded: s.Expanded, Traced: s.traced, Done: s.done}
		work.Search.From.State = w.position(s.Visited[0])
		work.Search.To.State = w.position(s.goal)
	}
}

// restore passes over any place that is not in the graph, as in a file edited by hand.
func (w *walk) restore(work *document.Graph) {
	if !w.group.Contains(work.Origin.State) || !w.group.Contains(work.Here.State) {
		return
	}
	w.origin = work.Origin.State
	if work.Goal != nil {
		w.goal = &work.Goal.State
	}
	if saved := work.Search; saved != nil {
		from := w.node(saved.From.State)
		to := w.node(saved.To.State)
		if from >= 0 && to >= 0 && w.node(work.Here.State) >= 0 {
			w.search = &search{Search: w.Search(from), goal: to}
			w.search.replay(saved)
		}
	}
	w.travel(work.Here.State, nil)
}

func (s *search) replay(saved *document.GraphSearch) {
	for s.Expanded < saved.Expanded && !s.found() {
		s.Expand()
	}
	if s.found() {
		s.traced = min(max(saved.Traced, 0), s.Depth[s.goal])
		s.done = saved.Done
	}
}

func (s *graphScreen) openIfDue() {
	if s.unopened != nil && !s.building.Active() {
		s.open(s.unopened)
	}
}
