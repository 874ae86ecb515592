package graph

import (
	"context"
	"slices"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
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
		// The only error is cancellation, and then the result is dropped.
		census, _ := m.group.Count(ctx, m.metric, limits, progress)
		return func() { s.census = census }
	})
}

// drawGroup gives the order, and a bar for each depth.
func (s *graphScreen) drawGroup(r scene.Rect) {
	u, w := s.env.UI, s.walk
	r = u.Panel(r, text.Say("ORDER OF THE GROUP"))
	font := widget.Shrunken(widget.Display, w.order, r.W-widget.Hair)
	u.Caption(w.order, r.CutTop(widget.Display.Leading(), widget.Gap), scene.Left, font, u.Theme.Accent)
	heading := text.Say("POSITIONS BY DEPTH, %v", w.metric)
	u.Caption(heading, r.CutTop(widget.TextRow, widget.Tight), scene.Left, widget.Heading, u.Theme.Soft)

	const tallestRow = 30
	note := s.censusNote()
	room := r.H - widget.Gap - widget.Small.Height(note, r.W)
	height := min(room, tallestRow*float64(len(s.census.Depths)))
	drawDepths(u, r.CutTop(height, widget.Gap), s.census.Depths)
	u.Paragraph(note, r, scene.Left, widget.Small, u.Theme.Soft)
}

// drawDepths draws a bar for each depth, between the depth and its count.
func drawDepths(u *widget.UI, r scene.Rect, counts []int) {
	const (
		barMargin   = 0.18 // above and below, to the height of a row
		shortestBar = 2
		barRadius   = 1
	)
	font := widget.Small
	most := slices.Max(counts)
	depthWidth := font.Width(text.Say("%d", len(counts))) + widget.Hair
	countWidth := font.Width(text.Say("%d", most)) + widget.Hair
	height := r.H / float64(len(counts))
	every := 1 + int((font.Size+widget.Hair)/height) // crowded rows cannot all have figures
	for depth, count := range counts {
		row := r.CutTop(height, 0)
		label := row.CutLeft(depthWidth, widget.Gap)
		figure := row.CutRight(countWidth, widget.Gap)
		if depth%every == 0 {
			u.Caption(text.Say("%d", depth), label, scene.Right, font, u.Theme.Soft)
			u.Caption(text.Say("%d", count), figure, scene.Right, font, u.Theme.Text)
		}
		row.W = max(row.W*float64(count)/float64(most), shortestBar)
		u.Box(row.Inset(0, barMargin*height), barRadius, u.Theme.Accent)
	}
}

func (s *graphScreen) censusNote() string {
	deepest := len(s.census.Depths) - 1
	switch {
	case s.census.Complete:
		return text.Say("All counted. The farthest is %d steps from solved.", deepest)
	case s.census.Full:
		return text.Say("Counted to depth %d. The next does not fit in the memory limit of %d MB.",
			deepest, censusMemory)
	case s.counting.Active():
		return text.Say("Counting depth %d, in at most %d MB. Esc stops.", deepest+1, censusMemory)
	}
	return text.Say("Stopped after depth %d.", deepest)
}
