package practice

import (
	"slices"

	"ringcube/internal/picture/scene"
	"ringcube/internal/study/practice"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls round the cube.
const (
	setID     widget.ID = "set"
	setItemID widget.ID = "set.item"
	againID   widget.ID = "again"
	undoID    widget.ID = "undo"
)

const (
	cardShare  = 0.36 // of the page's width
	boardShare = 0.28 // of its height
	padWidth   = 250
	deskHeight = 164
)

func (s *practiceScreen) Bar(r scene.Rect) {
	u := s.env.UI
	u.LabelLeft(&r, text.Say("What to practise"), widget.Body, u.Theme.Soft)
	button := s.setAction(scene.Rect{X: r.X, Y: r.Y, H: r.H})
	if u.Button(r.CutLeft(button.WidthAt(r.H), widget.Pad), button.Control) {
		button.Do()
	}
	u.LabelLeft(&r, s.set.About.String(), widget.Body, u.Theme.Soft)
}

// setAction opens the menu of sets, under r.
func (s *practiceScreen) setAction(r scene.Rect) widget.Action {
	return widget.Action{
		Control: widget.Control{ID: setID, Label: s.set.Name.String(), Icon: widget.Chevron, Style: widget.Chosen},
		Do:      func() { s.env.UI.Popup = func() { s.drawSets(r) } },
	}
}

func (s *practiceScreen) drawSets(under scene.Rect) {
	items := make([]widget.Item, len(practice.Sets))
	for i, set := range practice.Sets {
		known, _ := set.Tally(s.records)
		aside := text.Say("%d of %d known", known, len(set.Cases))
		items[i] = widget.Item{Label: set.Name.String(), Detail: set.About.String(), Aside: aside}
	}
	if picked, ok := s.env.UI.Menu(under, setItemID, items, slices.Index(practice.Sets, s.set)); ok {
		s.set = practice.Sets[picked]
		s.deal()
	}
}

func (s *practiceScreen) Draw(page scene.Rect) {
	u := s.env.UI
	s.keepUp()
	card := page.CutRight(cardShare*page.W, widget.Gap)
	s.drawBoard(card.CutBottom(max(boardShare*card.H, deskHeight), widget.Gap))
	desk := page.CutBottom(deskHeight, widget.Gap)
	s.views.Draw(page)
	s.pad.Draw(desk.CutLeft(padWidth, widget.Gap), s.views)
	s.drawDesk(u.Panel(desk, ""))
	s.drawCard(u.Panel(card, "").Inset(widget.Tight, widget.Tight)) // last, since its buttons change the case
}

// keepUp deals the first case, and notices one that has been solved.
func (s *practiceScreen) keepUp() {
	if s.dealt == nil && !s.dealing.Active() && !s.failed {
		s.deal()
	}
	s.judge()
}

// DrawCompact keeps the cube and the card's buttons in sight, and lets the rest scroll.
func (s *practiceScreen) DrawCompact(page scene.Rect) {
	const columnShare, boardHeight = 0.62, 240
	u := s.env.UI
	s.keepUp()
	column := widget.Sheet(u, widget.CutControls(u, &page, columnShare*page.H))
	s.views.Draw(page)
	if s.dealt == nil {
		s.drawCard(column)
		return
	}
	buttons := column.CutBottom(widget.LargeButton, widget.Tight)
	widget.Column(u, column, &s.scroll, cardID, func(r *scene.Rect) {
		widget.FlowActions(u, r, s.setAction(*r))
		s.drawWords(r)
		s.pad.DrawCompact(r, s.views)
		s.drawDesk(r.CutTop(panel.StripHeightOn(u)+u.ButtonRow+widget.Gap, widget.Gap))
		board := r.CutTop(boardHeight, 0)
		s.drawBoard(board)
		u.Area(board, widget.PreviewID.Target()) // its cases are too small for a finger
	})
	if s.dealt != nil {
		s.drawButtons(buttons)
	}
}

// drawDesk draws the moves: the user's own, or else the answer's.
func (s *practiceScreen) drawDesk(r scene.Rect) {
	u, p := s.env.UI, s.views.Player
	buttons := r.CutBottom(u.ButtonRow, widget.Gap)
	if len(p.Timeline().Moves) == 0 {
		how := text.Say("To solve it here, press these keys, type their letters, or drag the stickers.")
		u.Paragraph(how, r, scene.Left, widget.Body, u.Theme.Soft)
	} else {
		s.strip.Draw(s.env.Kit, scene.Around(r.Centre(), r.W, panel.StripHeightOn(u)), p)
	}
	if !s.trying() {
		panel.Transport(u, buttons.CutLeft(min(panel.TransportWidth(), buttons.W), 0), p)
		return
	}
	if u.ButtonLeft(&buttons, widget.Labelled(undoID, "Undo", "Ctrl+Z").If(p.CanUndo())) {
		p.Undo()
	}
	if u.ButtonLeft(&buttons, widget.Labelled(againID, "Start again", "").If(len(p.Timeline().Moves) > 0)) {
		s.startAgain()
	}
}
