package loops

import (
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/view"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// Sketch implements screen.Sketcher.
func (s *loopsScreen) Sketch(figure scene.Rect) func(*scene.Rect) {
	s.ask()
	figure = widget.Sheet(s.env.UI, figure)
	if !s.ready {
		return func(*scene.Rect) {}
	}
	defer s.env.Figure()()
	return s.mode.sketch(sketcher{s}, figure)
}

// A sketcher draws each mode as a phone has it. Each returns what draws its words and controls.
type sketcher struct{ *loopsScreen }

func (s sketcher) write(column *scene.Rect, font scene.Font, lines ...string) {
	for _, line := range lines {
		if line != "" {
			s.env.UI.TextTop(column, line, scene.Left, font, s.env.UI.Theme.Text)
		}
	}
}

func (s sketcher) untangled(r scene.Rect) func(*scene.Rect) {
	const cubeShare, cardsShare = 0.5, 0.4 // of the height
	u := s.env.UI
	picture, look := s.advance()
	u.TextTop(&r, s.madeSoFar(), scene.Left, widget.Heading, u.Theme.Soft)
	if s.shown.a.OfCube {
		source := r.CutTop(cubeShare*r.H, widget.Tight)
		frame, look := s.cubeNow(look, picture.Loops)
		view.NewSolid(source.CutLeft(source.W/2, 0), view.Corner).Draw(&u.Scene, frame, &look)
		rings := view.NewRings(source)
		rings.Draw(&u.Scene, frame, &look)
		picture.Origin = placesOn(rings)
	} else {
		picture.Origin = s.drawCardRow(r.CutTop(cardsShare*r.H, widget.Tight), &look).Locate
	}
	picture.Draw(&u.Scene, r, &look)
	return func(column *scene.Rect) {
		widget.FlowActions(u, column, append(s.repeatActions(), s.piecesActions()...)...)
		s.drawUntangler(column.CutTop(u.ButtonRow, 0))
		title, order := s.summary(picture.Loops, 2*column.W)
		s.write(column, widget.Strong, title)
		s.write(column, widget.Body, s.env.Result(order))
		if s.showsPieces() && !s.env.Cue.Veiled {
			s.sums(column)
		}
	}
}

func (s sketcher) sums(column *scene.Rect) {
	u, all := s.env.UI, *column
	for _, line := range s.sumLines() {
		verdict, ink := line.verdict(u.Theme)
		u.TextTop(column, text.Say("%v: %v", line.label, sumOf(line.tally)), scene.Left, widget.Body, u.Theme.Text)
		u.TextTop(column, verdict, scene.Right, widget.Strong, ink)
	}
	all.H = column.Y - all.Y
	s.env.Part("sums", all)
}

func (s sketcher) product(r scene.Rect) func(*scene.Rect) {
	s.advanceDescent()
	ladder, words := s.productLadder()
	if len(ladder.Places) > 0 {
		s.drawLadder(r, strandID, ladder)
	}
	return func(column *scene.Rect) {
		s.descentControls(column)
		s.write(column, widget.Body, words.factors, s.env.Result(words.way), s.env.Result(words.product))
	}
}

func (s sketcher) swaps(r scene.Rect) func(*scene.Rect) {
	u := s.env.UI
	s.advanceDescent()
	title, apart := s.cyclesToSwap()
	for i, way := range waysToSwap {
		ladder := s.ladderOf(apart, way.swaps)
		cell := r.Cell(i, len(waysToSwap), 0, 1, widget.Pad)
		u.TextTop(&cell, s.env.Result(text.Say(way.heading, len(ladder.Rungs))), scene.Left, widget.Small, u.Theme.Soft)
		s.drawLadder(cell, way.id, ladder)
	}
	return func(column *scene.Rect) {
		s.descentControls(column)
		s.write(column, widget.Body, title, s.env.Result(parityOf(s.shown.a.Loops())))
	}
}

func (s sketcher) descentControls(column *scene.Rect) {
	if !s.env.Cue.Veiled {
		row := column.CutTop(s.env.UI.ButtonRow, widget.Tight)
		s.drawDescentControls(&row)
	}
}
