package app

import (
	"cmp"
	"sort"

	"ringcube/internal/app/widget"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
)

// strip is the row of moves, laid out in sections. Only the part in sight is
// drawn, so its length does not matter.
type strip struct {
	target    string // of its moves, if there are two strips on the screen
	bracketed bool   // draw a bracket over each section
	ahead     bool   // light the move to make next, not the one just made
	line      *player.Timeline
	width     float64
	pitch     float64   // from one move to the next
	starts    []float64 // of each section, and then the end
	labels    []string
	words     narration

	scroll   float64
	followed float64 // the cursor when the strip last scrolled to it; -1 to do so again
	grabbed  float64 // the cursor under the pointer when a drag began
}

const (
	widestChip, narrowestChip = 60, 33
	handChip                  = 46 // a row that is still growing is not stretched to fill the width
	chipGap, sectionGap       = 4, 14
	longestLabel              = 280
	chipTarget                = "move"
)

var labelFont = scene.Font{Size: 13, Weight: scene.Medium}

func (s *strip) layOut(line *player.Timeline, width float64) {
	if s.line == line && s.width == width {
		return
	}
	s.line, s.width, s.labels, s.followed = line, width, s.labels[:0], -1
	for _, section := range line.Sections {
		s.labels = append(s.labels, labelFont.Fit(section.Name.String(), longestLabel))
	}
	if s.pitch = widestChip; line.Kind == player.ByHand || s.bracketed {
		s.pitch = handChip
	}
	for ; ; s.pitch -= 0.5 {
		s.starts = append(s.starts[:0], 0)
		for i, label := range s.labels {
			chips := max(line.SectionEnd(i)-line.Sections[i].First, 1)
			s.starts = append(s.starts, s.starts[i]+max(float64(chips)*s.pitch, labelFont.Width(label)+chipGap)+sectionGap)
		}
		if s.length() <= width || s.pitch == narrowestChip {
			return
		}
	}
}

func (s *strip) length() float64 { return s.starts[len(s.starts)-1] - sectionGap - chipGap }

// x returns how far along the strip a move begins.
func (s *strip) x(move int) float64 {
	section := s.line.SectionOf(move)
	return s.starts[section] + float64(move-s.line.Sections[section].First)*s.pitch
}

// follow scrolls to keep the cursor in sight, and otherwise leaves the strip
// still, so that a move does not slide from under the pointer that clicked it.
func (s *strip) follow(cursor, wheel float64) {
	if cursor != s.followed {
		move := min(int(cursor), len(s.line.Moves)-1)
		next := s.x(move) + s.pitch
		if move+1 < len(s.line.Moves) {
			next = s.x(move + 1)
		}
		at := s.x(move) + (next-s.x(move))*(cursor-float64(move))
		s.scroll, s.followed = min(max(s.scroll, at-0.75*s.width), at-0.15*s.width), cursor
	}
	s.scroll = max(min(s.scroll+3*wheel*s.pitch, s.length()-s.width), 0)
}

// current returns the move to light.
func (s *strip) current(p *player.Player) int {
	if s.ahead {
		return int(p.Cursor())
	}
	return p.Current()
}

func (a *App) drawStrip(r scene.Rect, s *strip, p *player.Player) {
	u, line := &a.ui, p.Timeline()
	if len(line.Moves) == 0 {
		u.Caption("Moves appear here. Turn the cube or press Scramble, then press Solve.", r, scene.Centre, widget.Body, u.Theme.Soft)
		return
	}
	s.layOut(line, r.W)
	a.handleStrip(s, p, r.X-s.scroll)
	wheel := 0.0
	if u.Event.Kind == widget.Scroll && r.Inset(-widget.Pad, -widget.Pad).Contains(u.Event.At) {
		wheel = u.Event.Wheel
	}
	s.follow(p.Cursor(), wheel)

	outer := u.Clip(r.Inset(-6, -4))
	labels, left := r.CutTop(18, 6), r.X-s.scroll
	first := max(sort.SearchFloat64s(s.starts, s.scroll)-1, 0)
	for i := first; i < len(line.Sections) && left+s.starts[i] < r.Right(); i++ {
		from, to, x := line.Sections[i].First, line.SectionEnd(i), left+s.starts[i]
		ink := u.Theme.Soft
		if from <= s.current(p) && s.current(p) < to {
			ink = u.Theme.Accent
		}
		// A label stays in sight for as long as its section does.
		stuck := min(max(x, r.X), left+s.starts[i+1]-sectionGap-chipGap-labelFont.Width(s.labels[i]))
		u.Text(s.labels[i], scene.Pt(stuck, labels.Centre().Y), scene.Left, labelFont, ink)
		if end := left + s.starts[i+1] - sectionGap - chipGap - 1; s.bracketed {
			y := labels.Centre().Y
			u.Line(scene.Pt(min(stuck+labelFont.Width(s.labels[i])+6, end), y), scene.Pt(min(end, r.Right()+9), y), 1, ink)
			u.Line(scene.Pt(end, y), scene.Pt(end, y+6), 1, ink)
		}
		if from == to {
			u.Icon(widget.Tick, scene.Pt(x+s.pitch/2, r.Centre().Y), 1, u.Theme.Good)
		}
		for move := from + max(int((r.X-6-x)/s.pitch), 0); move < to && left+s.x(move) < r.Right()+6; move++ {
			a.drawChip(scene.Rect{X: left + s.x(move), Y: r.Y, W: s.pitch - chipGap, H: r.H}, s, p, move)
		}
	}
	a.fadeEdges(r.Inset(-6, -4), s.scroll > 0, s.scroll < s.length()-s.width)
	u.Unclip(outer)
}

func (a *App) drawChip(r scene.Rect, s *strip, p *player.Player, move int) {
	u, line := &a.ui, p.Timeline()
	control := widget.Control{Target: scene.Target{Name: cmp.Or(s.target, chipTarget), Index: move}, Label: line.Moves[move].String(), NoTab: true}
	switch {
	case move == s.current(p):
		control.Style = widget.Primary
	case move < s.current(p):
		control.Style = widget.Muted
	}
	if u.Over(control.Target) {
		control.Tip = a.moveTip(control.Target, line.Moves[move], line.At(move), line.Colours)
	}
	if u.Button(r, control) && !u.Dragged {
		if p.Seek(float64(move)); !s.ahead {
			p.Show(move)
		}
	}
	// A dot marks each move that carries the pinned sticker.
	if pin := a.stage.pointer.pinned; pin.set && p == a.player {
		if place := line.At(move).Where(pin.home); line.Moves[move].To(place) != place {
			u.Disc(scene.Pt(r.Centre().X, r.Bottom()-1), 4.5, u.Theme.Panel)
			u.Disc(scene.Pt(r.Centre().X, r.Bottom()-1), 3, a.stage.look.Fill[pin.home])
		}
	}
}

// handleStrip scrubs by dragging across the moves, which is as fine for a
// thousand as for ten.
func (a *App) handleStrip(s *strip, p *player.Player, left float64) {
	u := &a.ui
	if u.Held.Name != cmp.Or(s.target, chipTarget) || u.Held.Index >= len(s.line.Moves) || s.ahead {
		return
	}
	if u.Event.Kind == widget.Press {
		s.grabbed = float64(u.Held.Index) + (u.Event.At.X-left-s.x(u.Held.Index))/s.pitch
	}
	if u.Dragged {
		p.Seek(s.grabbed + (u.Event.At.X-u.Pressed.At.X)/s.pitch)
		u.Cursor = widget.Grabbing
	}
}

// fadeEdges shows that there is more to the left or right.
func (a *App) fadeEdges(r scene.Rect, left, right bool) {
	const steps = 12
	for i := range steps {
		shade, w := a.ui.Theme.Panel.Fade(0.22), 3*float64(i+1)
		if left {
			a.ui.Box(scene.Rect{X: r.X, Y: r.Y, W: w, H: r.H}, 0, shade)
		}
		if right {
			a.ui.Box(scene.Rect{X: r.Right() - w, Y: r.Y, W: w, H: r.H}, 0, shade)
		}
	}
}
