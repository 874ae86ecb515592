package practice

import (
	"math"

	"ringcube/internal/algebra"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/study/practice"
	"ringcube/internal/text"
	"ringcube/internal/ui/primer"
	"ringcube/internal/ui/widget"
)

const boardID widget.ID = "board.case"

// drawBoard draws every case of the set, each in a frame that says how it went the last time.
func (s *practiceScreen) drawBoard(r scene.Rect) {
	const tint = 0.3
	u := s.env.UI
	known, missed := s.set.Tally(s.records)
	heading := widget.HeadingRow(r)
	r = u.Panel(r, text.Say("CASES"))
	u.LabelRight(&heading, text.Say("%d to come back", missed), widget.Small, u.Theme.Bad)
	u.LabelRight(&heading, text.Say("%d known", known), widget.Small, u.Theme.Good)

	cases := len(s.set.Cases)
	rows := max(int(math.Round(math.Sqrt(float64(cases)*r.H/r.W))), 1)
	columns := (cases + rows - 1) / rows
	for i, c := range s.set.Cases {
		cell := r.Cell(i%columns, columns, i/columns, rows, widget.Hair)
		cell = scene.Around(cell.Centre(), min(cell.W, cell.H), min(cell.W, cell.H))
		var ink scene.Colour
		switch {
		case s.records.Known(c):
			ink = u.Theme.Good
		case s.records.Missed(c):
			ink = u.Theme.Bad
		}
		u.Box(cell, widget.SmallRadius, ink.Fade(tint)).Target = boardID.At(i)
		u.Box(cell, widget.SmallRadius, ink).Outline(widget.Hair)
		u.Tip(boardID.At(i), cell, c.Name.String())
		s.drawThumbnail(cell.Inset(widget.Hair, widget.Hair), c)
	}
}

func (s *practiceScreen) drawThumbnail(r scene.Rect, c *practice.Case) {
	if c.Rule != nil {
		primer.Of(s.env.Kit, primer.WhiteFirst).DrawRule(&s.env.UI.Scene, r, c.Rule)
		return
	}
	look := s.env.Look(primer.WhiteFirst)
	look.Ignore(algebra.All &^ s.set.Matter)
	view.DrawTop(&s.env.UI.Scene, r, c.Algorithm.Case(), &look)
}
