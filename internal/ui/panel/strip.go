package panel

import (
	"sort"

	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// ChipID is that of the moves of a screen's only strip.
const ChipID widget.ID = "move"

// StripHeight is that of the moves with the names of their sections.
const StripHeight = widget.TextRow + widget.Hair + widget.ButtonRow + widget.Tight

// StripHeightOn is StripHeight for any page.
func StripHeightOn(u *widget.UI) float64 {
	return StripHeight + max(u.ButtonRow-widget.ButtonRow-widget.Tight, 0)
}

// A Strip is the row of moves, laid out in sections. Only the part in sight is
// drawn, so its length does not matter.
type Strip struct {
	ID        widget.ID // of its moves
	Bracketed bool      // draw a bracket over each section
	Ahead     bool      // light the move to make next, not the one just made
	Counted   bool      // give the length of each section beside its name
	// Change, if set, is called for a move that is right-clicked, with its place.
	Change func(move int, at scene.Rect)
	// Dot, if set, gives the colour of a dot to put under a move, or none.
	Dot func(move int) (scene.Colour, bool)

	stripLayout
	grabbed float64 // when a drag began: the cursor under the pointer, or for a finger the scroll
}

// current returns the move to light.
func (s *Strip) current(p *player.Player) int {
	if s.Ahead {
		return int(p.Cursor())
	}
	return p.Current()
}

// Draw draws the moves of a player.
func (s *Strip) Draw(k *Kit, r scene.Rect, p *player.Player) {
	u, line := k.UI, p.Timeline()
	if len(line.Moves) == 0 {
		invitation := text.Say("Moves appear here. Turn the cube or press Scramble, then press Solve.")
		r = scene.Around(r.Centre(), r.W, widget.Body.Height(invitation, r.W))
		u.Paragraph(invitation, r, scene.Centre, widget.Body, u.Theme.Soft)
		return
	}
	s.counted = s.Counted
	s.layOut(line, r.W, s.Bracketed, u.Compact)
	s.scrub(u, p, r.X-s.scroll)
	wheel := 0.0
	if u.Event.Kind == widget.Scroll && r.Inset(-widget.Pad, -widget.Pad).Contains(u.Event.At) {
		wheel = u.Event.Wheel
	}
	s.follow(p.Cursor(), wheel)

	defer u.Unclip(u.Clip(r.Inset(-overhang, -chipGap)))
	labels := r.CutTop(labelFont.Leading(), widget.Tight)
	left := r.X - s.scroll
	first := max(sort.SearchFloat64s(s.starts, s.scroll)-1, 0)
	for i := first; i < len(line.Sections) && left+s.starts[i] < r.Right(); i++ {
		s.drawLabel(u, labels, i, s.current(p))
		s.drawSection(k, r, i, p)
	}
	fadeEdges(u, r.Inset(-overhang, -chipGap), s.scroll > 0, s.scroll < s.length()-s.width)
}

// drawLabel keeps a section's name in sight for as long as the section is.
func (s *Strip) drawLabel(u *widget.UI, r scene.Rect, section, current int) {
	ink := u.Theme.Soft
	if s.line.Sections[section].First <= current && current < s.line.SectionEnd(section) {
		ink = u.Theme.Accent
	}
	left, y := r.X-s.scroll, r.Centre().Y
	end := left + s.starts[section+1] - sectionGap - chipGap
	width := labelFont.Width(s.labels[section])
	x := min(max(left+s.starts[section], r.X), end-width)
	u.Text(s.labels[section], scene.Pt(x, y), scene.Left, labelFont, ink)
	if s.Bracketed {
		end--
		u.Line(scene.Pt(min(x+width+widget.Tight, end), y), scene.Pt(min(end, r.Right()+2*overhang), y), 1, ink)
		u.Line(scene.Pt(end, y), scene.Pt(end, y+widget.Tight), 1, ink)
	}
}

func (s *Strip) drawSection(k *Kit, r scene.Rect, section int, p *player.Player) {
	left := r.X - s.scroll
	x := left + s.starts[section]
	first := s.line.Sections[section].First
	end := s.line.SectionEnd(section)
	// The moves lie on a tape, as a record: they are not keys that turn.
	tape := scene.Rect{X: x, Y: r.Y, W: float64(max(end-first, 1))*s.pitch - chipGap, H: r.H}
	k.UI.Box(tape.Intersect(r.Inset(-widget.Wide, 0)), widget.ControlRadius, k.UI.Theme.Page)
	if first == end { // a stage with nothing to do
		k.UI.Icon(widget.Tick, scene.Pt(x+s.pitch/2, r.Centre().Y), 1, k.UI.Theme.Good)
	}
	outOfSight := max(int((r.X-overhang-x)/s.pitch), 0)
	for move := first + outOfSight; move < end && left+s.x(move) < r.Right()+overhang; move++ {
		s.drawChip(k, scene.Rect{X: left + s.x(move), Y: r.Y, W: s.pitch - chipGap, H: r.H}, p, move)
	}
}

func (s *Strip) drawChip(k *Kit, r scene.Rect, p *player.Player, move int) {
	u := k.UI
	chip := widget.Control{ID: s.ID, Index: move, Label: s.line.Moves[move].String(), NoTab: true}
	chip.Style = widget.Written
	switch {
	case move == s.current(p):
		chip.Style = widget.Primary
	case move < s.current(p):
		chip.Style = widget.Bare
	}
	if u.Over(chip.Target()) {
		chip.Tip = text.Sentence(k.Scheme.TimelineWords(s.line, move))
	}
	switch clicked := u.Button(r, chip) && !u.Dragged; {
	case !clicked:
	case s.Change != nil && u.Event.Button == widget.RightButton:
		s.Change(move, r)
	case s.Ahead:
		p.Seek(float64(move))
	default:
		p.Show(move)
	}
	if s.Dot == nil {
		return
	}
	if colour, ok := s.Dot(move); ok {
		at := scene.Pt(r.Centre().X, r.Bottom()-1)
		const dotRadius = 3
		u.Disc(at, dotRadius+widget.Hair, u.Theme.Panel)
		u.Disc(at, dotRadius, colour)
	}
}

// scrub follows a drag across the moves, which is as fine for a thousand as for ten.
func (s *Strip) scrub(u *widget.UI, p *player.Player, left float64) {
	if !s.ID.Has(u.Held) || u.Held.Index >= len(s.line.Moves) || s.Ahead && !u.Pressed.Touch {
		return
	}
	if u.Pressed.Touch { // a finger has no wheel
		s.swipe(u)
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

// swipe scrolls with a finger.
func (s *Strip) swipe(u *widget.UI) {
	if u.Event.Kind == widget.Press {
		s.grabbed = s.scroll
	}
	if u.Dragged {
		s.scroll = s.grabbed - (u.Event.At.X - u.Pressed.At.X)
	}
}

// fadeEdges shows that there is more to the left or right.
func fadeEdges(u *widget.UI, r scene.Rect, left, right bool) {
	const veils, veilWidth = 12, 3 // each wider than the last, so that they deepen towards the edge
	shade := u.Theme.Panel.Fade(0.22)
	for i := range veils {
		w := veilWidth * float64(i+1)
		if left {
			u.Box(scene.Rect{X: r.X, Y: r.Y, W: w, H: r.H}, 0, shade)
		}
		if right {
			u.Box(scene.Rect{X: r.Right() - w, Y: r.Y, W: w, H: r.H}, 0, shade)
		}
	}
}
