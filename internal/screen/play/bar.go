package play

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The screen's own controls.
const (
	SolveID    widget.ID = "solve"
	StopID     widget.ID = "solve.stop"
	ResetID    widget.ID = "reset"
	ScrambleID widget.ID = "scramble"
	LibraryID  widget.ID = "library"
	UndoID     widget.ID = "undo"
	RedoID     widget.ID = "redo"
	leaveID    widget.ID = "classroom.leave"
	stepTextID widget.ID = "step.text"
)

func (s *playScreen) Bar(r scene.Rect) {
	u := s.env.UI
	s.followPreferences()
	s.forgetUndoneEntry()
	s.solveButton(&r)
	s.methods.DrawButton(&r)
	widget.ActRight(u, &r, s.resetAction())
	s.scrambleButton(&r)
	widget.ActRight(u, &r, s.libraryAction())
	s.goalButton(&r)
	s.entry.Draw(r)
}

// goalButton names the goal, beside a cross that clears it.
func (s *playScreen) goalButton(bar *scene.Rect) {
	u := s.env.UI
	if !s.goal.isUsual() {
		cross := widget.Control{ID: clearGoalID, Icon: widget.Cross, Style: widget.Chosen}
		cross.Tip = text.Say("Clear the goal, and solve the whole cube again")
		if u.Button(bar.CutRight(bar.H, 1), cross) {
			s.goal.clear()
		}
	}
	widget.ActRight(u, bar, s.goalAction())
}

func (s *playScreen) goalAction() widget.Action {
	goal := widget.Control{ID: GoalID, Label: s.goal.title()}
	goal.Tip = text.Say("Solve only some pieces, to a pattern, or with fewer turns (Ctrl+G)")
	return s.opener(goal.Styled(widget.Chosen, !s.goal.isUsual()), &s.goal)
}

func (s *playScreen) libraryAction() widget.Action {
	return s.opener(widget.Labelled(LibraryID, "Library", "Algorithms and patterns (Ctrl+K)"), &s.library)
}

func (s *playScreen) resetAction() widget.Action {
	return widget.Action{Control: widget.Labelled(ResetID, "Reset", "Back to a solved cube (Ctrl+0)"), Do: s.reset}
}

func (s *playScreen) scrambleButton(bar *scene.Rect) {
	if s.env.UI.ButtonRight(bar, widget.Labelled(ScrambleID, "Scramble", "A uniformly random position (Ctrl+R)")) {
		s.scramble()
	}
}

func (s *playScreen) solveButton(bar *scene.Rect) {
	u := s.env.UI
	solve := widget.Labelled(SolveID, "Solve", "Find a solution and play it (Enter)").As(widget.Primary)
	r := bar.CutRight(max(solve.WidthAt(bar.H), widget.StopWidth()), widget.Tight)
	if s.solver.Running() {
		if u.StopButton(r, StopID) {
			s.solver.Stop()
		}
		return
	}
	if u.Button(r, solve) {
		s.solve()
	}
}
