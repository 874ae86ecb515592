package learn

import (
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

const toolID widget.ID = "tool" // by lesson.Tool

const toolPause = 650 * time.Millisecond

// A screwdriver shows the three invariants, a tool that changes each, and the orbits visited.
type screwdriver struct {
	visited  [lesson.NumOrbits]bool
	toShow   []lesson.Tool // still to be used by "Show me"
	nextTool time.Time
}

// A meter shows one invariant. Its first reading is that of a real cube.
type meter struct {
	name, tool text.Phrase
	readings   []text.Phrase
	read       func(cube.Invariants) int
}

var meters = [...]meter{
	lesson.Twist: {"Twist", "Twist a corner", []text.Phrase{"0", "1", "2"}, func(i cube.Invariants) int { return i.Twist }},
	lesson.Flip:  {"Flip", "Flip an edge", []text.Phrase{"0", "1"}, func(i cube.Invariants) int { return i.Flip }},
	lesson.Swap: {
		"Parity", "Swap two edges", []text.Phrase{"same", "differ"},
		func(i cube.Invariants) int { return i.CornerParity ^ i.EdgeParity },
	},
}

// visit notes the orbit of a position, and returns how many have been visited.
func (s *screwdriver) visit(position cube.State) (orbits int) {
	s.visited[lesson.Orbit(position)] = true
	for _, seen := range s.visited {
		if seen {
			orbits++
		}
	}
	return orbits
}

func useTool(tool lesson.Tool, p *player.Player) {
	p.Load(player.NewTimeline(player.ByHand, tool.Apply(p.Position()), p.Timeline().Colours))
}

func (s *screwdriver) draw(u *widget.UI, r scene.Rect, p *player.Player) {
	if len(s.toShow) > 0 {
		if !u.Now.Before(s.nextTool) {
			useTool(s.toShow[0], p)
			s.toShow = s.toShow[1:]
			s.nextTool = u.Now.Add(toolPause)
		}
		u.Wake(s.nextTool)
	}
	position := p.Position()
	s.drawOrbits(u, r.CutRight(150, 16), lesson.Orbit(position))
	sums := position.Pieces().Invariants()
	for i, m := range meters {
		cell := r.Cell(i, len(meters), 0, 1, 14)
		if u.Button(cell.CutBottom(32, 8), widget.Labelled(toolID, m.tool, "").At(i)) {
			useTool(lesson.Tool(i), p)
		}
		m.draw(u, cell, m.read(sums))
	}
}

func (s *screwdriver) drawOrbits(u *widget.UI, r scene.Rect, current int) {
	const columns, rows = 6, 2
	u.Caption(text.Say("ORBITS"), r.CutTop(18, 4), scene.Left, widget.Heading, u.Theme.Soft)
	for i, seen := range s.visited {
		cell := r.Cell(i%columns, columns, i/columns, rows, 4)
		ground := u.Theme.Control
		if seen {
			ground = u.Theme.Accent.Mix(u.Theme.Panel, 0.45)
		}
		u.Box(cell, 5, ground)
		if i == current {
			u.Box(cell, 5, u.Theme.Text).Outline(2)
		}
	}
}

func (m *meter) draw(u *widget.UI, r scene.Rect, at int) {
	u.Caption(text.Say(m.name), r.CutLeft(44, 2), scene.Left, widget.Body, u.Theme.Soft)
	for n, reading := range m.readings {
		ground := u.Theme.Page
		switch {
		case n == at && n == 0:
			ground = u.Theme.Good
		case n == at:
			ground = u.Theme.Bad
		}
		box := r.Cell(n, len(m.readings), 0, 1, 3)
		u.Box(box, 6, ground)
		u.Caption(text.Say(reading), box, scene.Centre, widget.Small, style.Ink(ground))
	}
}
