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
	playID       widget.ID = "play"
	openInPlayID widget.ID = "open-in-play"
)

const syntax text.Phrase = "The effect:  (UL UF DR) cycles pieces  ·  UFR+ and UFR- twist  ·  UF+ flips  ·  " +
	"?UF, ?U, ?corners or ... mean don't care  ·  moves or stickers give a position"

func (s *findScreen) Bar(r scene.Rect) {
	s.reread()
	s.drawSearchButton(&r)
	r.CutRight(widget.Tight, 0)
	s.drawField(r, &s.effect)
}

func (s *findScreen) drawSearchButton(row *scene.Rect) {
	button := widget.Labelled(searchID, "Search", "Enter").As(widget.Primary).If(!s.faulty())
	action := s.start
	if s.search.Active() {
		button = widget.Labelled(searchID, "Stop", "Esc")
		action = func() { s.stop() }
	}
	button.Alternatives = []text.Phrase{"Search", "Stop"}
	if s.env.UI.ButtonRight(row, button) {
		action()
	}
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
	s.drawQuestion(page.CutTop(widget.PanelHeight(widget.ButtonRow+widget.Gap+widget.TextRow), widget.Gap))
	s.drawResults(page.CutRight(resultsWidth, widget.Gap))
	s.drawTimeline(page.CutBottom(widget.PanelHeight(2*widget.ButtonRow+widget.Tight), widget.Gap))
	s.drawCube(page)
}

// drawQuestion has the moves allowed, the longest length and the examples.
func (s *findScreen) drawQuestion(r scene.Rect) {
	u := s.env.UI
	r = u.Panel(r, "")
	row := r.CutTop(widget.ButtonRow, widget.Gap)
	s.drawExamples(&row)
	row.CutRight(widget.Gap, 0)
	s.drawLongest(&row)
	row.CutRight(widget.Gap, 0)
	u.LabelLeft(&row, text.Say("Moves allowed"), widget.Strong, u.Theme.Soft)
	s.drawField(row, &s.moves)
	s.drawRemark(r)
}

func (s *findScreen) drawExamples(row *scene.Rect) {
	for i, example := range slices.Backward(examples) {
		button := widget.Labelled(exampleID, example.name, "").At(i).As(widget.Bare)
		button.Tip = text.Say("%s with %s", example.effect, example.moves)
		asked := example.effect == s.effect.Text && example.moves == s.moves.Text
		if s.env.UI.Button(row.CutRight(button.WidthAt(row.H), 0), button.Styled(widget.Chosen, asked)) {
			s.ask(example.query)
		}
	}
}

func (s *findScreen) drawLongest(row *scene.Rect) {
	u := s.env.UI
	if u.ButtonRight(row, widget.Control{ID: longerID, Label: "+"}.If(s.longest < find.MaxLength)) {
		s.longest++
	}
	figure := row.CutRight(widget.Strong.Width(strconv.Itoa(find.MaxLength))+widget.Tight, widget.Tight)
	u.Caption(strconv.Itoa(s.longest), figure, scene.Centre, widget.Strong, u.Theme.Text)
	if u.ButtonRight(row, widget.Control{ID: shorterID, Icon: widget.Minus}.If(s.longest > 1)) {
		s.longest--
	}
	row.CutRight(widget.Tight, 0)
	u.LabelRight(row, text.Say("Longest"), widget.Strong, u.Theme.Soft)
}

// drawRemark says what is wrong with the fields or how they were read, or else how to write an effect.
func (s *findScreen) drawRemark(r scene.Rect) {
	u := s.env.UI
	words, ink := text.Say(syntax), u.Theme.Soft
	if s.remark != "" {
		words = text.Sentence(s.remark)
	}
	if s.faulty() {
		ink = u.Theme.Bad
	}
	u.Caption(words, r, scene.Left, widget.Small, ink)
}

func (s *findScreen) drawTimeline(r scene.Rect) {
	u, line := s.env.UI, s.player.Timeline()
	r = u.Panel(r, "")
	if len(line.Moves) == 0 {
		u.Caption(text.Say("The sequence that you click plays here."), r, scene.Centre, widget.Body, u.Theme.Faint)
		return
	}
	play := widget.Labelled(playID, "Play", "Space")
	play.Alternatives = []text.Phrase{"Play", "Pause"}
	if s.player.Playing() {
		play.Label = text.Say("Pause")
	}
	open := widget.Labelled(openInPlayID, "Open in Play", "")
	buttons := r.CutRight(max(play.WidthAt(widget.ButtonRow), open.WidthAt(widget.ButtonRow)), widget.Pad)
	s.strip.Draw(s.env.Kit, r, s.player)
	if u.Button(buttons.CutTop(widget.ButtonRow, widget.Tight), play) {
		s.player.PlayOrPause()
	}
	if u.Button(buttons, open) {
		s.env.Open(&document.Play{Timeline: document.Timeline{Line: line}})
	}
}
