package play

import (
	"cmp"
	"context"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/script"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls that change the moves.
const (
	RewriteID    widget.ID = "rewrite" // indexed as rewrites is
	ChangeID     widget.ID = "change"
	changeToID   widget.ID = "change.to"
	deleteMoveID widget.ID = "change.delete"
)

// A rewrite is one click that changes all the moves, and leaves the set-up as it is.
type rewrite struct {
	label, tip text.Phrase
	unchanged  text.Phrase // is said if it makes no difference
	do         func([]algebra.Stage) []algebra.Stage
}

var rewrites = []rewrite{
	{
		"Invert", "The moves that undo these: backwards, and each the other way",
		"These moves are their own inverse.", algebra.InvertStages,
	},
	{
		"Mirror", "The same for the other hand: left and right change places",
		"These moves are their own mirror image.", algebra.MirrorStages,
	},
	{
		"Simplify", "Merge the moves that cancel or add up: R R is R2",
		"No moves cancel or add up.", algebra.SimplifyStages,
	},
}

// drawDocumentRow says where the moves start from, beside the ways to change them.
func (s *playScreen) drawDocumentRow(row scene.Rect) {
	u, line := s.env.UI, s.player.Timeline()
	about := s.aboutDocument.of(line)
	actions := s.rewriteActions(scene.Rect{X: row.Right(), Y: row.Y, H: row.H})
	for i := range actions {
		actions[i].Style = widget.Bare
	}
	widget.ActRight(u, &row, actions...)
	row.CutRight(widget.Gap, 0)
	if about.faulty {
		u.Caption(text.Say("The cube stops at a fault in the text, which Edit shows."),
			row, scene.Left, widget.Small, u.Theme.Bad)
		return
	}
	label := text.Phrase("Set-up")
	if line.Kind == player.Solution {
		label = "stage::Scramble"
	}
	u.LabelLeft(&row, text.Say(label), widget.Small, u.Theme.Soft)
	u.Caption(cmp.Or(about.setUp, text.Say("a solved cube")), row, scene.Left, widget.Body, u.Theme.Text)
}

// rewriteActions are the ways to change the moves. The card for changing one opens beside r.
func (s *playScreen) rewriteActions(r scene.Rect) []widget.Action {
	line := s.player.Timeline()
	current := s.player.Current()
	changeable := len(line.Moves) > 0 && !line.Source.Faulty
	change := widget.Labelled(ChangeID, "Change move", "Change or delete the lit move; or right-click any move")
	open := func() { s.openChanger(current, r) }
	actions := []widget.Action{{Control: change.If(changeable && current >= 0), Do: open}}
	for i, each := range rewrites {
		button := widget.Labelled(RewriteID, each.label, each.tip).At(i).If(changeable)
		actions = append(actions, widget.Action{Control: button, Do: func() { s.rewrite(each) }})
	}
	return actions
}

// aboutDocument is what the row says of one timeline, which is too slow to work out on every frame.
type aboutDocument struct {
	line   *player.Timeline
	setUp  string // "" for a solved cube
	faulty bool
}

func (a *aboutDocument) of(line *player.Timeline) *aboutDocument {
	if a.line == line {
		return a
	}
	a.line = line
	_, setUpFault := script.Read(line.Source.SetUp)
	a.faulty = line.Source.Faulty || setUpFault != nil
	a.setUp = strings.Join(strings.Fields(line.SetUpText()), " ")
	return a
}

func (s *playScreen) rewrite(r rewrite) {
	before := s.player.Timeline()
	s.env.Jobs.Hold(func(context.Context) func() { // there may be a million moves
		after := before.WithStages(r.do(before.Stages()))
		if after.Moves.String() == before.Moves.String() {
			return func() { s.env.Notices.Tell(text.Say(r.unchanged)) }
		}
		return func() { s.edit(after, len(after.Moves)) }
	})
}

// edit puts up a changed timeline, which the text in the field no longer describes.
func (s *playScreen) edit(line *player.Timeline, cursor int) {
	s.player.Edit(line, cursor)
	s.edited()
}

func (s *playScreen) edited() {
	s.entry.PassOver(true)
	s.env.Notices.Dismiss()
}

// changeMove puts other moves, or none, in the place of one.
func (s *playScreen) changeMove(move int, to ...cube.Move) {
	line := s.player.Timeline()
	if move >= 0 && !line.Source.Faulty {
		s.edit(line.Spliced(move, move+1, to...), move+len(to))
	}
}
