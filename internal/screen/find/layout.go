package find

import (
	"slices"
	"strconv"

	"ringcube/internal/document"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/find"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The screen's own controls.
const (
	effectID     widget.ID = "effect"
	movesID      widget.ID = "allowed"
	searchID     widget.ID = "search"
	exampleID    widget.ID = "example"
	longerID     widget.ID = "longer"
	shorterID    widget.ID = "shorter"
	resultID     widget.ID = "result"
	resultsID    widget.ID = "results"
	playID       widget.ID = "play"
	openInPlayID widget.ID = "open-in-play"
)

const resultsWidth = 330

const syntax text.Phrase = "The effect:  (UL UF DR) cycles pieces  ·  UFR+ and UFR- twist  ·  UF+ flips  ·  " +
	"?UF, ?U, ?corners or ... mean don't care  ·  moves or stickers give a position"

func (s *findScreen) Bar(r scene.Rect) {
	s.reread()
	button := widget.Labelled(searchID, "Search", "Enter").As(widget.Primary).If(!s.faulty())
	if s.search.Active() {
		button = widget.Labelled(searchID, "Stop", "Esc")
	}
	if s.env.UI.Button(r.CutRight(96, widget.BarGap), button) && !s.stop() {
		s.start()
	}
	s.drawField(r, &s.effect)
}

func (s *findScreen) drawField(r scene.Rect, field *widget.Field) {
	if s.env.UI.Field(r, field) {
		s.start()
		if !field.Faulty {
			s.env.UI.Blur()
		}
	}
	s.reread()
}

func (s *findScreen) Draw(page scene.Rect) {
	s.drawQuestion(page.CutTop(88, widget.Gap))
	s.drawResults(page.CutRight(resultsWidth, widget.Gap))
	s.drawTimeline(page.CutBottom(92, widget.Gap))
	s.drawCube(page)
}

// drawQuestion has the moves allowed, the longest length and the examples.
func (s *findScreen) drawQuestion(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, "")
	row := r.CutTop(34, 8)
	for i, example := range slices.Backward(examples) {
		button := widget.Labelled(exampleID, example.name, "").At(i).As(widget.Bare)
		button.Tip = text.Say("%s with %s", example.effect, example.moves)
		asked := example.effect == s.effect.Text && example.moves == s.moves.Text
		if u.Button(row.CutRight(button.Width()-6, 2), button.Styled(widget.Chosen, asked)) {
			s.ask(example.query)
		}
	}
	row.CutRight(14, 0)
	if u.Button(row.CutRight(32, 0), widget.Control{ID: longerID, Label: "+"}.If(s.longest < find.MaxLength)) {
		s.longest++
	}
	u.Caption(strconv.Itoa(s.longest), row.CutRight(34, 0), scene.Centre, widget.Strong, u.Theme.Text)
	if u.Button(row.CutRight(32, 8), widget.Control{ID: shorterID, Icon: widget.Minus}.If(s.longest > 1)) {
		s.longest--
	}
	u.Caption(text.Say("Longest"), row.CutRight(58, 16), scene.Right, widget.Strong, u.Theme.Soft)
	u.Caption(text.Say("Moves allowed"), row.CutLeft(102, 6), scene.Left, widget.Strong, u.Theme.Soft)
	s.drawField(row, &s.moves)

	words, ink := text.Say(syntax), u.Theme.Soft
	if s.remark != "" {
		words = text.Sentence(s.remark)
	}
	if s.faulty() {
		ink = u.Theme.Bad
	}
	u.Caption(words, r, scene.Left, widget.Small, ink)
}

func (s *findScreen) drawResults(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, text.Say("SEQUENCES"))
	words, ink := s.outcome.String(), u.Theme.Soft
	switch {
	case s.search.Active():
		words = text.Say("Trying length %d of %d: %.0f%%", s.news.length, s.longest, 100*s.news.done)
	case s.failed:
		ink = u.Theme.Bad
	case words == "":
		words = text.Say("Press Search to list the shortest sequences with this effect.")
	}
	r.CutTop(u.Paragraph(words, r, scene.Left, widget.Body, ink), 4)
	if meter := r.CutTop(4, 6); s.search.Active() {
		u.Meter(meter, s.news.done)
	}
	u.Scroller(r, &s.scroll, resultsID, func(list scene.Rect) (height float64) {
		for i := range s.news.results {
			height += s.drawResult(scene.Rect{X: list.X, Y: list.Y + height, W: list.W}, i) + 3
		}
		return height
	})
}

func resultWords(result find.Result) string {
	const mostShown = 60
	switch more := len(result.Moves) - mostShown; {
	case more > 0:
		return text.Say("%v and %d more", result.Moves[:mostShown], more)
	case len(result.Moves) == 0:
		return text.Say("No moves at all")
	}
	return result.Moves.String()
}

// drawResult draws one row of the list from the top of r, and returns its height.
func (s *findScreen) drawResult(r scene.Rect, i int) float64 {
	const gutter = 36
	u, result := s.env.UI, s.news.results[i]
	words := resultWords(result)
	r.H = widget.Body.Height(words, r.W-gutter-6) + 12
	row := widget.Control{ID: resultID, Index: i, Style: widget.Bare}
	if u.Button(r, row.Styled(widget.Chosen, i == s.chosen)) {
		s.play(i)
	}
	inside := r.Inset(0, 6)
	u.Paragraph(strconv.Itoa(result.Length), inside.CutLeft(gutter-10, 10), scene.Right, widget.Body, u.Theme.Faint)
	inside.W -= 6
	u.Paragraph(words, inside, scene.Left, widget.Body, u.Theme.Text)
	return r.H
}

func (s *findScreen) drawTimeline(r scene.Rect) {
	u, line := s.env.UI, s.player.Timeline()
	inside := u.Panel(r, "")
	if len(line.Moves) == 0 {
		u.Caption(text.Say("The sequence that you click plays here."), r, scene.Centre, widget.Body, u.Theme.Faint)
		return
	}
	buttons := inside.CutRight(112, 14)
	s.strip.Draw(s.env.Kit, inside, s.player)
	play := widget.Labelled(playID, "Play", "Space")
	if s.player.Playing() {
		play.Label = text.Say("Pause")
	}
	if u.Button(buttons.Cell(0, 1, 0, 2, 4), play) {
		s.player.PlayOrPause()
	}
	if u.Button(buttons.Cell(0, 1, 1, 2, 4), widget.Labelled(openInPlayID, "Open in Play", "")) {
		s.env.Open(&document.Play{Timeline: document.Timeline{Line: line}})
	}
}
