package learn

import (
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// On a compact page the figure stays in sight, and the text scrolls, with the figure's controls below it.
// Another screen is only previewed there, and can be given the whole page.

// The controls that only a compact page has.
const (
	enlargeID widget.ID = "lesson.enlarge"
	guestID   widget.ID = "lesson.guest"
)

const (
	textShare                 = 0.5 // of the height
	compactProse              = 15
	figureHeight, guestHeight = 600, 660
)

func (s *learnScreen) DrawCompact(page scene.Rect) {
	s.open()
	u := s.env.UI
	s.giveCue()
	if s.enlarged && s.guest != nil {
		s.drawEnlarged(page)
		return
	}
	column := widget.Sheet(u, widget.CutControls(u, &page, textShare*page.H))
	switch {
	case s.guest != nil:
		s.drawPreview(page)
	case s.race != nil:
		s.race.drawRows(page)
	default:
		s.judge()
		s.bench.drawCompactFigure(page)
	}
	foot := column.CutBottom(u.ButtonRow, widget.Tight)
	widget.Column(u, column, &s.scroll, textID, s.writeStep)
	s.drawCompactFoot(foot)
}

// guestPage returns what draws the guest as a desktop has it, and the size that that needs.
func (s *learnScreen) guestPage() (size scene.Point, draw func(scene.Rect)) {
	if figure := s.figure(); figure != nil {
		return scene.Pt(figureWidth, figureHeight), figure.Illustrate
	}
	return scene.Pt(guestWidth, guestHeight), func(r scene.Rect) {
		s.guest.Bar(r.CutTop(widget.ButtonRow, widget.Gap))
		s.guest.Draw(r)
	}
}

func (s *learnScreen) drawPreview(r scene.Rect) {
	u := s.env.UI
	button := widget.Labelled(enlargeID, "Enlarge the figure, to read and use it", "").As(widget.Chosen)
	pressed := u.Button(r.CutBottom(u.ButtonRow, widget.Tight), button)
	size, draw := s.guestPage()
	s.enlarged = widget.Preview(u, r, size, draw) || pressed
}

func (s *learnScreen) drawEnlarged(page scene.Rect) {
	u := s.env.UI
	row := page.CutBottom(u.ButtonRow, widget.Gap)
	if compacter, ok := s.guest.(screen.Compacter); ok {
		compacter.DrawCompact(page)
	} else {
		size, draw := s.guestPage()
		s.panner.Draw(u, page, guestID, size, draw)
		u.LabelRight(&row, text.Say("Drag to see the rest"), widget.Small, u.Theme.Soft)
	}
	s.enlarged = !u.Button(row, widget.Labelled(enlargeID, "Back to the text", "").As(widget.Primary))
}

func (s *learnScreen) writeStep(r *scene.Rect) {
	u, step := s.env.UI, s.current()
	s.writer.font.Size = compactProse
	s.writer.lights = s.writer.lights[:0]
	r.CutTop(widget.Hair, 0)
	u.TextTop(r, step.Title, scene.Left, widget.LeadStrong, u.Theme.Text)
	s.writer.write(r, step.Text, scene.Regular, u.Theme.Text)
	if step.Factors != nil {
		s.bench.writeFactors(r)
	}
	if step.Challenge != nil {
		r.CutTop(s.drawChallenge(*r, step.Challenge), widget.Gap)
	}
	switch {
	case s.race != nil:
		writeTransport(u, r, s.race.leader)
	case s.guest == nil:
		s.bench.writeControls(r)
	}
	if step.Show["teach"] {
		s.drawTeachMe(r.CutTop(widget.LargeButton, widget.Gap))
	}
}

// drawCompactFoot has the menu of lessons between the ways back and on.
func (s *learnScreen) drawCompactFoot(row scene.Rect) {
	u := s.env.UI
	s.drawWaysOn(&row)
	label := text.Say("Lesson %d: %d/%d", s.lesson+1, s.step+1, len(s.lessons[s.lesson].Steps))
	if u.Button(row, widget.Control{ID: lessonsID, Label: label, Icon: widget.Chevron, Style: widget.Bare}) {
		u.Popup = func() { s.drawMenu(row) }
	}
}

func writeTransport(u *widget.UI, r *scene.Rect, p *player.Player) {
	panel.Transport(u, r.CutTop(u.ButtonRow, 0), p)
	panel.PaceSlider(u, r.CutTop(u.ButtonRow, 0), p)
}

func (b *bench) drawCompactFigure(r scene.Rect) {
	const tableShare = 0.6
	if b.step.Show["screwdriver"] {
		b.screwdriver.showNextTool(b.kit.UI, b.views.Player)
	}
	if !b.step.Show["square"] {
		b.views.Draw(r)
		return
	}
	if b.step.Show["table"] {
		b.drawTable(r.CutBottom(tableShare*r.H, widget.Tight))
	}
	b.views.DrawSquare(r)
}

// writeControls is the desk and the tools, for the top of a column.
func (b *bench) writeControls(r *scene.Rect) {
	u, p := b.kit.UI, b.views.Player
	if b.step.Show["screwdriver"] {
		b.screwdriver.write(b.kit, r, p)
	}
	if b.step.Factors != nil || !b.hasDesk() {
		return
	}
	if !b.watched() {
		var turns []widget.Action
		for _, turn := range b.turnsOnOffer() {
			for _, m := range bothWays(turn) {
				turns = append(turns, widget.Action{Control: panel.TurnButton(m), Do: func() { b.views.Turn(m) }})
			}
		}
		widget.FlowActions(u, r, append(turns, b.attemptActions()...)...)
	}
	if len(p.Timeline().Moves) > 0 {
		b.strip.Draw(b.kit, r.CutTop(panel.StripHeightOn(u), widget.Tight), p)
	}
	switch {
	case b.waiting:
		p.Seek(0)
		u.TextTop(r, text.Say(waitingWords), scene.Left, widget.Body, u.Theme.Soft)
	case b.watched():
		writeTransport(u, r, p)
		u.TextTop(r, b.narration(), scene.Left, widget.Small, u.Theme.Text)
	default:
		u.TextTop(r, b.soFar(), scene.Left, widget.Small, u.Theme.Soft)
		if !b.step.Show["square"] {
			b.drawSequenceField(r.CutTop(u.ButtonRow, widget.Tight))
		}
	}
}

func (b *bench) writeFactors(r *scene.Rect) {
	u := b.kit.UI
	u.TextTop(r, text.Say("THE PRODUCT SO FAR"), scene.Left, widget.Heading, u.Theme.Soft)
	for i := range b.step.Factors {
		f, ink := b.factor(i)
		u.TextTop(r, text.Say("%v: %v", f.Written, f.About), scene.Left, widget.Body, ink)
		u.TextTop(r, text.Say("together: %s", f.Total), scene.Right, widget.Strong, ink)
	}
}

// write is draw for the top of a column: a row for each meter, beside its tool.
func (s *screwdriver) write(k *panel.Kit, r *scene.Rect, p *player.Player) {
	u, position := k.UI, p.Position()
	rows := r.CutTop(float64(len(meters))*(u.ButtonRow+widget.Tight)-widget.Tight, widget.Gap)
	k.Part("meters", rows)
	for i, m := range meters {
		row := rows.CutTop(u.ButtonRow, widget.Tight)
		if u.ButtonRight(&row, widget.Labelled(toolID, m.tool, "").At(i)) {
			useTool(lesson.Tool(i), p)
		}
		m.draw(u, row, m.read(position.Pieces().Invariants()))
	}
	orbits := r.CutTop(screwdriverHeight, widget.Gap)
	k.Part("orbits", orbits)
	s.drawOrbits(u, orbits, lesson.Orbit(position))
}
