package graph

import (
	"context"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// censusMemory is for counting positions by depth, in MB.
const censusMemory = 32

// count counts the positions at each depth, in the background.
func (s *graphScreen) count() {
	m := s.walk.model
	s.census = subgroup.Census{Depths: []int{1}}
	s.env.Jobs.Start(&s.counting, func(ctx context.Context, report func(func())) func() {
		limits := subgroup.Limits{Depth: -1, Memory: censusMemory << 20}
		progress := func(c subgroup.Census) { report(func() { s.census = c }) }
		population := platform.Population{Generators: m.generators, Metric: m.metric, Limits: limits}
		census, err := s.env.Platform.Count(ctx, population, progress)
		if err != nil {
			return func() { s.env.Notices.Warn(err) }
		}
		return func() { s.census = census }
	})
}

// drawGroup gives the order, and a bar for each depth.
func (s *graphScreen) drawGroup(r scene.Rect) {
	u, w := s.env.UI, s.walk
	r = u.Panel(r, text.Say("ORDER OF THE GROUP"))
	font := widget.Shrunken(widget.Display, w.order, r.W-widget.Hair)
	u.Caption(w.order, r.CutTop(widget.Display.Leading(), widget.Gap), scene.Left, font, u.Theme.Accent)
	heading := text.Say("POSITIONS BY DEPTH, %v", generators.MetricName(w.generators, w.metric))
	u.Caption(heading, r.CutTop(widget.TextRow, widget.Tight), scene.Left, widget.Heading, u.Theme.Soft)

	const tallestRow = 30
	note := s.censusNote()
	room := r.H - widget.Gap - widget.Small.Height(note, r.W)
	height := min(room, tallestRow*float64(len(s.census.Depths)))
	panel.DrawDepths(u, r.CutTop(height, widget.Gap), s.census.Depths, widget.Small, panel.NoDepth)
	u.Paragraph(note, r, scene.Left, widget.Small, u.Theme.Soft)
}

func (s *graphScreen) censusNote() string {
	deepest := len(s.census.Depths) - 1
	switch {
	case s.census.Complete:
		return text.Say("All counted. The farthest is %d steps from solved.", deepest)
	case s.census.Full:
		return text.Say("Counted to depth %d. The next does not fit in the memory limit of %d MB. "+
			"Count finds God's number for smaller puzzles.", deepest, censusMemory)
	case s.counting.Active():
		return text.Say("Counting depth %d, in at most %d MB. Esc stops.", deepest+1, censusMemory)
	}
	return text.Say("Stopped after depth %d.", deepest)
}
