package graph

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// Sketch implements screen.Sketcher. The graph stays in sight, and the search and the node go with the text.
func (s *graphScreen) Sketch(figure scene.Rect) func(*scene.Rect) {
	const searchRows, nodeHeight = 4, 520
	u := s.env.UI
	s.openIfDue()
	if s.walk == nil {
		return func(*scene.Rect) {}
	}
	s.walk.runSearch(u)
	s.drawPicture(widget.Sheet(u, figure), true)
	return func(column *scene.Rect) {
		if s.sorter.Text != "" && !s.asTable {
			row := column.CutTop(u.ButtonRow, widget.Tight)
			s.sorter.drawCollapse(&row, s.walk.model, true)
		}
		if s.walk.search != nil {
			row := column.CutTop(u.ButtonRow, widget.Tight)
			s.walk.drawSearchButtons(u, &row)
			s.drawSearchState(column.CutTop(searchRows*(widget.TextRow+widget.Tight), 0))
		}
		defer s.env.Figure()()
		s.drawNode(column.CutTop(nodeHeight, 0).Inset(-widget.Gap, 0))
	}
}
