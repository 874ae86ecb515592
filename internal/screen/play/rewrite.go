package play

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/script"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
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
	changeable := len(line.Moves) > 0 && !line.Source.Faulty
	for i, r := range slices.Backward(rewrites) {
		if u.ButtonRight(&row, widget.Labelled(RewriteID, r.label, r.tip).At(i).As(widget.Bare).If(changeable)) {
			s.rewrite(r)
		}
	}
	change := widget.Labelled(ChangeID, "Change move", "Change or delete the lit move; or right-click any move")
	at := row.CutRight(change.WidthAt(row.H), widget.Pad)
	if u.Button(at, change.As(widget.Bare).If(changeable && s.player.Current() >= 0)) {
		s.openChanger(s.player.Current(), at)
	}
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

// openChanger offers every move in place of one, in a card beside r.
func (s *playScreen) openChanger(move int, r scene.Rect) {
	const keyWidth, keyHeight = 38, widget.ButtonRow + widget.Hair
	u, line := s.env.UI, s.player.Timeline()
	if line.Source.Faulty {
		return
	}
	s.player.Show(move)
	pages := len(panel.PadPages)
	columns := len(panel.FaceTurns)
	rows := len(panel.PadRows)
	width := float64(pages)*(float64(columns)*keyWidth+widget.Pad) - widget.Pad
	u.Popup = func() {
		if s.player.Timeline() != line { // a solver has answered
			u.Popup = nil
			return
		}
		card := u.Floating(r, width, widget.ButtonRow+widget.Gap+float64(rows)*keyHeight)
		choose := func(to ...cube.Move) {
			u.Popup = nil
			s.changeMove(move, to...)
		}
		top := card.CutTop(widget.ButtonRow, widget.Gap)
		if u.ButtonRight(&top, widget.Labelled(deleteMoveID, "Delete it", "Delete").As(widget.Keycap)) {
			choose()
		}
		title := text.Say("Change move %d, %v, to", move+1, line.Moves[move].String())
		u.Caption(title, top, scene.Left, widget.Strong, u.Theme.Text)
		for i := range pages * columns * rows {
			page := i / (columns * rows)
			column := i / rows % columns
			row := i % rows
			m := panel.PadPages[page].Moves[column].Times(panel.PadRows[row])
			key := panel.TurnButton(m)
			key.ID = changeToID
			cell := card.Cell(page, pages, 0, 1, widget.Pad).Cell(column, columns, row, rows, widget.Hair)
			if u.Button(cell, key.Styled(widget.Primary, m == line.Moves[move])) {
				choose(m)
			}
		}
	}
}
