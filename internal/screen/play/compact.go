package play

import (
	"cmp"

	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls that only a compact page has.
const (
	MoreID     widget.ID = "more"
	moreListID widget.ID = "more.list"
	wheelsID   widget.ID = "more.wheels"
)

// DrawCompact has the field and Solve at the top, then the views, then the moves or else a drawer.
func (s *playScreen) DrawCompact(page scene.Rect) { compactPage{s}.draw(page) }

// A compactPage is the screen as a phone has it.
type compactPage struct{ *playScreen }

func (s compactPage) draw(page scene.Rect) {
	const drawerShare, fewestLines, lowestWheels = 0.48, 2, 130
	u := s.env.UI
	s.begun = true
	s.followPreferences()
	s.forgetUndoneEntry()
	lines := float64(fewestLines)
	if s.player.Timeline().Plan.Steps != nil {
		lines++
	}
	height := widget.SheetHeight(lines*widget.Small.Leading() + panel.StripHeightOn(u) + u.ButtonRow + 2*widget.Tight)
	if s.drawer != nil {
		height = drawerShare * page.H
	}
	controls := widget.CutControls(u, &page, height)
	if widget.OnItsSide(u) {
		s.drawCompactBar(controls.CutTop(u.ButtonRow, widget.Tight))
	} else {
		s.drawCompactBar(page.CutTop(u.ButtonRow, widget.Tight))
	}
	s.views.WheelsRoom = scene.Rect{}
	if spare := controls.H - height - widget.Tight; s.drawer == nil && spare >= lowestWheels {
		s.views.WheelsRoom = controls.CutTop(spare, widget.Tight)
	}
	s.views.Wheels = s.more.wheels || !s.views.WheelsRoom.Empty()
	s.drawViews(page)
	if s.drawer != nil {
		s.drawCompactDrawer(widget.Sheet(u, controls))
	} else {
		s.drawCompactTimeline(widget.Sheet(u, controls))
	}
}

func (s compactPage) drawCompactBar(r scene.Rect) {
	s.solveButton(&r)
	s.scrambleButton(&r)
	s.entry.Draw(r)
}

func (s compactPage) drawCompactDrawer(r scene.Rect) {
	u, d := s.env.UI, s.drawer
	heading := r.CutTop(u.ButtonRow, widget.Hair)
	d.draw(r)
	if u.ButtonRight(&heading, closeDrawer()) {
		s.toggle(d)
	}
	if d != &s.more {
		u.LabelLeft(&heading, text.Say(d.heading()), widget.Heading, u.Theme.Soft)
		return
	}
	widget.ActLeft(u, &heading, append(s.historyActions(), s.resetAction())...)
}

func (s compactPage) drawCompactTimeline(r scene.Rect) {
	u, p := s.env.UI, s.player
	buttons := r.CutBottom(u.ButtonRow, widget.Tight)
	more := widget.Labelled(MoreID, "Tools", "Turns, Undo, methods, the library and the rest")
	if u.ButtonRight(&buttons, more.As(widget.Chosen)) {
		s.toggle(&s.more)
	}
	if s.isReset(p.Timeline()) {
		u.ScrollingText(r, &s.stepScroll, stepTextID, text.Say(introduction), widget.Small)
		if u.Button(buttons, introButton()) {
			s.views.PlayMorph()
		}
		return
	}
	panel.Transport(u, buttons, p)
	s.strip.Draw(s.env.Kit, r.CutBottom(panel.StripHeightOn(u), widget.Tight), p)
	u.ScrollingText(r, &s.stepScroll, stepTextID, cmp.Or(s.aboutStage(), s.narrator.Words(s.env.Kit, p)), widget.Small)
}

// A moreDrawer holds the controls for which a compact page has no room.
type moreDrawer struct {
	screen *playScreen
	wheels bool
	scroll widget.Scroller
}

func (*moreDrawer) heading() text.Phrase { return "" } // Undo is there
func (*moreDrawer) opened()              {}

func (d *moreDrawer) draw(inside scene.Rect) {
	s, u := d.screen, d.screen.env.UI
	widget.Column(u, inside, &d.scroll, moreListID, func(r *scene.Rect) {
		widget.FlowActions(u, r, append([]widget.Action{s.methods.Action(), s.libraryAction(), s.goalAction()},
			s.textActions()...)...)
		s.pad.DrawCompact(r, s.views)
		d.section(r, "PLAY")
		panel.PaceSlider(u, r.CutTop(u.ButtonRow, 0), s.player)
		if len(s.player.Timeline().Moves) > 0 {
			panel.Scrubber(u, r.CutTop(u.ButtonRow, 0).Inset(widget.Gap, 0), s.player)
		}
		widget.FlowActions(u, r, s.rewriteActions(*r)...)
		d.section(r, "LOOK")
		wheels := widget.Labelled(wheelsID, "Wheels", "The five cycles of a turn").As(widget.Switch(d.wheels))
		toggle := widget.Action{Control: wheels, Do: func() { d.wheels = !d.wheels }}
		widget.FlowActions(u, r, append(s.views.ListSwitches(), toggle)...)
	})
}

func (d *moreDrawer) section(r *scene.Rect, heading text.Phrase) {
	u := d.screen.env.UI
	u.TextTop(r, text.Say(heading), scene.Left, widget.Heading, u.Theme.Soft)
}
