package learn

import (
	"time"

	"ringcube/cube"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

const toolID widget.ID = "tool" // by lesson.Tool

const toolPause = 650 * time.Millisecond

// The panel has the meters above their tools, and a grid of the orbits at the right.
const (
	screwdriverHeight = 2*widget.ButtonRow + widget.Gap

	orbitRows    = 2
	orbitColumns = lesson.NumOrbits / orbitRows
	orbitsWidth  = orbitColumns * widget.SmallButton
	orbitStroke  = 2    // round the current orbit
	visitedTint  = 0.45 // how far the colour of a visited orbit is mixed with the panel's
)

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
	lesson.Twist: {
		name: "Twist", tool: "Twist a corner", readings: []text.Phrase{"0", "1", "2"},
		read: func(i cube.Invariants) int { return i.Twist },
	},
	lesson.Flip: {
		name: "Flip", tool: "Flip an edge", readings: []text.Phrase{"0", "1"},
		read: func(i cube.Invariants) int { return i.Flip },
	},
	lesson.Swap: {
		name: "Parity", tool: "Swap two edges", readings: []text.Phrase{"same", "differ"},
		read: func(i cube.Invariants) int { return i.CornerParity ^ i.EdgeParity },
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

// showNextTool goes on with "Show me", if it is time to.
func (s *screwdriver) showNextTool(u *widget.UI, p *player.Player) {
	if len(s.toShow) == 0 {
		return
	}
	if !u.Now.Before(s.nextTool) {
		useTool(s.toShow[0], p)
		s.toShow = s.toShow[1:]
		s.nextTool = u.Now.Add(toolPause)
	}
	u.Wake(s.nextTool)
}

func (s *screwdriver) draw(k *panel.Kit, r scene.Rect, p *player.Player) {
	defer k.Figure()()
	u, position := k.UI, p.Position()
	orbits := r.CutRight(orbitsWidth, widget.Pad)
	k.Part("orbits", orbits)
	k.Part("meters", r)
	s.drawOrbits(u, orbits, lesson.Orbit(position))
	sums := position.Pieces().Invariants()
	for i, m := range meters {
		cell := r.Cell(i, len(meters), 0, 1, widget.Pad)
		if u.Button(cell.CutBottom(widget.ButtonRow, widget.Gap), widget.Labelled(toolID, m.tool, "").At(i)) {
			useTool(lesson.Tool(i), p)
		}
		m.draw(u, cell, m.read(sums))
	}
}

func (s *screwdriver) drawOrbits(u *widget.UI, r scene.Rect, current int) {
	u.TextTop(&r, text.Say("ORBITS"), scene.Left, widget.Heading, u.Theme.Soft)
	for i, seen := range s.visited {
		cell := r.Cell(i%orbitColumns, orbitColumns, i/orbitColumns, orbitRows, widget.Tight)
		ground := u.Theme.Control
		if seen {
			ground = u.Theme.Accent.Mix(u.Theme.Panel, visitedTint)
		}
		u.Box(cell, widget.SmallRadius, ground)
		if i == current {
			u.Box(cell, widget.SmallRadius, u.Theme.Text).Outline(orbitStroke)
		}
	}
}

func (m *meter) draw(u *widget.UI, r scene.Rect, at int) {
	u.LabelLeft(&r, text.Say(m.name), widget.Body, u.Theme.Soft)
	for n, reading := range m.readings {
		ground := u.Theme.Page
		switch {
		case n == at && at == 0:
			ground = u.Theme.Good
		case n == at:
			ground = u.Theme.Bad
		}
		box := r.Cell(n, len(m.readings), 0, 1, widget.Hair)
		u.Box(box, widget.ControlRadius, ground)
		u.Caption(text.Say(reading), box, scene.Centre, widget.Small, style.Ink(ground))
	}
}
