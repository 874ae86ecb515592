package learn

import (
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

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
	p = b.views.Player // which Start again replaces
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
