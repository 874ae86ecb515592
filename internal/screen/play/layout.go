package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

func (s *playScreen) Draw(page scene.Rect) {
	s.begun = true
	const drawerShare, narrowestDrawer, widestDrawer = 0.25, 290, 380
	bottom := page.CutBottom(widget.PanelHeight(timelineHeight), widget.Gap)
	s.drawStage(&page)
	if s.drawer == &s.more { // the page has grown
		s.toggle(&s.more)
	}
	open := s.drawer
	var side scene.Rect
	if open != nil {
		side = page.CutRight(min(max(page.W*drawerShare, narrowestDrawer), widestDrawer), widget.Gap)
		s.env.Activity.Margin = side.W + widget.Gap
	}
	s.views.Aside = s.drawPad
	s.views.Wheels = true
	s.drawViews(page)
	if open != nil {
		s.drawDrawer(side)
	}
	s.drawTimeline(bottom)
}

func (s *playScreen) drawViews(r scene.Rect) {
	s.views.Emphasis.Piece = s.drawer == &s.position || s.drawer == &s.goal
	s.showGoal()
	s.views.Draw(r)
}

// showGoal greys what does not matter, and lets clicks choose that while the goal's drawer is open.
func (s *playScreen) showGoal() {
	s.views.Pick = nil
	if s.drawer == &s.goal && !s.env.Classroom {
		s.views.Pick = s.goal.pick
	}
	s.views.Emphasis.Ignored = 0
	s.views.Emphasis.Tinted = s.views.Pick != nil && s.goal.isPieces() && s.goal.answers == nil
	if line := s.player.Timeline(); s.goal.only != "" {
		s.views.Emphasis.Ignored = solve.Ignored(s.goal.wanted, s.player.Frame().State, s.goal.targetFor(line.Colours))
	}
}

func (s *playScreen) drawPad(r scene.Rect) { s.pad.Draw(r, s.views) }

// aboutStage says what the step under way is for, or what the stickers' colours mean. It may have nothing to say.
func (s *playScreen) aboutStage() string {
	if step := s.player.CurrentStep(); step != nil {
		return s.env.Scheme.StepWords(s.player.Timeline(), step)
	}
	if descent, descending := s.player.CurrentDescent(); descending && s.views.Emphasis.Recolour {
		return text.Say(panel.RecolourKey(descent))
	}
	return ""
}

// drawStage cuts a panel for aboutStage off the bottom of the page, for as long as the timeline may need one.
func (s *playScreen) drawStage(page *scene.Rect) {
	plan := &s.player.Timeline().Plan
	if plan.Steps == nil && (plan.Levels == nil || !s.views.Emphasis.Recolour) {
		return
	}
	words := s.aboutStage()
	if words == "" {
		words = text.Say("Every step is done.")
	}
	u := s.env.UI
	r := page.CutBottom(2*widget.Body.Leading()+2*widget.Tight, widget.Gap)
	u.Panel(r, "")
	r = r.Inset(widget.Pad, widget.Tight)
	r = scene.Around(r.Centre(), r.W, min(widget.Body.Height(words, r.W), r.H))
	u.ScrollingText(r, &s.stepScroll, stepTextID, words, widget.Body)
}

var (
	classroomMove  = scene.Font{Size: 38, Weight: scene.Bold}
	classroomWords = scene.Font{Size: 24, Weight: scene.Medium}
)

// Present draws the views with their wheels, the moves, and the move in words that the back row can read.
func (s *playScreen) Present(page scene.Rect) {
	u, p := s.env.UI, s.player
	s.followPreferences()
	r := u.Panel(page.CutBottom(widget.PanelHeight(widget.LargeButton+panel.StripHeight), widget.Gap), "")
	if strip := r.CutBottom(panel.StripHeight, 0); len(p.Timeline().Moves) > 0 {
		s.strip.Draw(s.env.Kit, strip, p)
	}
	s.views.Aside = nil
	s.showGoal()
	s.views.Draw(page)
	leave := widget.Control{
		ID: leaveID, Icon: widget.Shrink, Style: widget.Bare, Tip: text.Say("Leave the classroom (Esc)"),
	}
	if u.ButtonRight(&r, leave) {
		s.env.Classroom = false
	}
	words := text.Say("A scrambles, Enter solves, Space pauses")
	if moves := p.Timeline().Moves; len(moves) > 0 {
		words = s.narrator.Words(s.env.Kit, p)
		if move := p.Current(); move >= 0 {
			at := r.CutLeft(classroomMove.Width("Mw2"), 0) // not prose: as wide as any move
			u.Caption(moves[move].String(), at, scene.Left, classroomMove, u.Theme.Accent)
		}
	}
	u.Caption(words, r, scene.Left, widget.Shrunken(classroomWords, words, r.W), u.Theme.Text)
}
